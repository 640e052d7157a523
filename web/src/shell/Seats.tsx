import { useState } from "preact/hooks";
import type { Deck, GameInfo } from "../protocol";
import { Select } from "./fields";
import { local, t } from "./i18n";
import type { Session } from "./session";
import { SeatName } from "./widgets";

interface SeatsProps {
  session: Session;
  info: GameInfo;
}

function Seat({ session, info, index }: SeatsProps & { index: number }) {
  const { table, isHost } = session;
  const seat = table.seats[index];
  const decks = info.decks as Deck[];
  const who = seat?.name ?? t("lobby-empty-seat");
  const isMine = table.my_seats.includes(index);
  const notes = [
    isMine && t("lobby-you"),
    index === table.host && t("lobby-host"),
    seat?.away && t("people-away"),
    seat?.bot && t("bot-label", { level: t(`bot-${seat.bot}`) }),
  ];
  const tool = (label: string, sign: string, enabled: boolean, type: string, to?: number) => (
    <button
      type="button"
      class="plain"
      aria-label={label}
      disabled={!enabled}
      onClick={() => session.command(type, { target: index, to })}
    >
      {sign}
    </button>
  );
  return (
    <li>
      <span class="who">
        <SeatName seat={index} name={who} /> <small>{notes.filter(Boolean).join(", ")}</small>
      </span>
      {isHost && tool(t("lobby-up", { who }), "↑", index > 0, "move-seat", index - 1)}
      {isHost &&
        tool(t("lobby-down", { who }), "↓", index < table.seats.length - 1, "move-seat", index + 1)}
      {(isHost || isMine) &&
        tool(t("lobby-remove", { who }), "×", index !== table.host, "remove-seat")}
      {seat?.deck && (
        <div class="deck">
          <select
            aria-label={t("lobby-deck", { who })}
            value={seat.deck}
            disabled={!isHost && !isMine}
            onChange={(e) =>
              session.command("deck", { target: index, deck: e.currentTarget.value })
            }
          >
            {decks.map((deck) => (
              <option key={deck.id} value={deck.id}>
                {local(deck.name)}
                {deck.starter && ` (${t("lobby-starter")})`}
              </option>
            ))}
          </select>
          <small>{local(decks.find((deck) => deck.id === seat.deck)?.plan)}</small>
        </div>
      )}
    </li>
  );
}

export function Seats({ session, info }: SeatsProps) {
  const [level, setLevel] = useState("normal");
  const { seats } = session.table;
  return (
    <>
      <ol class="seats">
        {seats.map((_, index) => (
          <Seat key={index} session={session} info={info} index={index} />
        ))}
      </ol>
      {session.isHost && seats.length < info.max_players && (
        <div class="add-bot">
          <Select
            label={t("lobby-bot-level")}
            value={level}
            choices={info.bots.map((bot) => ({ value: bot, label: t(`bot-${bot}`) }))}
            onChange={setLevel}
          />
          <button type="button" onClick={() => session.command("add-seat", { player: level })}>
            {t("lobby-add-bot")}
          </button>
        </div>
      )}
    </>
  );
}
