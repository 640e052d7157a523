import { useEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { CarryOver, editionName } from "../../games/editions";
import type { DeckShelfProps } from "../../games/module";
import { type Bundle, bringDeck, cardsVersion, carrying } from "../../games/ownWork";
import { api, report, useApi } from "../../net/api";
import type { Deck, Face, GameInfo, TableView } from "../../protocol";
import { botLabel, botName } from "../../table/bots";
import type { LiveSession } from "../../table/liveSession";
import { Select } from "../../ui/fields";
import { local, t } from "../../ui/i18n";
import { Portrait } from "../../ui/Portrait";
import { Dialog, SeatName, SureButton } from "../../ui/widgets";
import { RenameButton } from "../common/RenameButton";
import { DeckNotes } from "./Brought";

interface SeatsProps {
  session: LiveSession;
  info: GameInfo;
}

const OWN = "own:"; // no ready-made deck's id has a colon

/** Every ready-made deck with its plan. The cards for their covers are fetched only now. */
function Comparison({
  session,
  who,
  ...shelf
}: { session: LiveSession; who: string; onClose(): void } & Omit<DeckShelfProps, "faces">) {
  const { DeckShelf } = gameOf(session.table.game);
  const faces = useApi<Face[]>(`tables/${session.table.code}/cards`) ?? [];
  return (
    <Dialog title={t("lobby-compare-title", { who })} class="comparison" onClose={shelf.onClose}>
      {DeckShelf && <DeckShelf {...shelf} faces={faces} />}
    </Dialog>
  );
}

function DeckPicker({
  session,
  decks,
  index,
}: {
  session: LiveSession;
  decks: Deck[];
  index: number;
}) {
  const { table, isHost } = session;
  const seat = table.seats[index];
  const own = seat?.own_deck as Deck | null;
  const canPick = isHost || table.my_seats.includes(index);
  const { workshop } = gameOf(table.game);
  const mine = workshop?.ownDecks() ?? [];
  const [foreign, setForeign] = useState<Bundle>();
  const [isComparing, setComparing] = useState(false);
  const who = seat?.name ?? t("lobby-empty-seat");
  const choose = (deck: string) => session.command("deck", { target: index, deck });
  const bring = (bundle: Bundle) => bringDeck(session, index, bundle).catch(report);
  const switchTo = (bundle: Bundle) => {
    const { token } = session;
    const change = { options: { edition: bundle.deck.edition } };
    api<TableView>(`tables/${table.code}/configure`, change, token)
      .then((switched) => bringDeck({ table: switched, token }, index, bundle))
      .catch(report);
  };
  const pick = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }) => {
    const deck = mine.find((_, number) => OWN + number === select.value);
    const bundle = deck && workshop?.deckWithCards(deck.edition ?? "first", deck.id);
    if (!bundle) choose(select.value);
    else if (deck.edition === table.edition) bring(bundle);
    else setForeign(bundle);
    select.value = seat?.deck ?? ""; // until the server agrees
  };
  return (
    <div class="deck">
      <select
        aria-label={t("lobby-deck", { who })}
        value={seat?.deck ?? ""}
        disabled={!canPick}
        onChange={pick}
      >
        {own && <option value="">{local(own.name)}</option>}
        {decks.map((deck) => (
          <option key={deck.id} value={deck.id}>
            {local(deck.name)}
            {deck.starter && ` (${t("lobby-starter")})`}
          </option>
        ))}
        {canPick && mine.length > 0 && (
          <optgroup label={t("workshop-my-decks")}>
            {mine.map((deck, number) => (
              <option key={number} value={OWN + number}>
                {local(deck.name)}
                {deck.edition !== table.edition &&
                  ` (${editionName(table.game, deck.edition ?? "first")})`}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      {canPick && (
        <button type="button" name="compare" onClick={() => setComparing(true)}>
          {t("lobby-compare")}
        </button>
      )}
      {isComparing && (
        <Comparison
          session={session}
          who={who}
          decks={decks}
          chosen={seat?.deck}
          onPick={(deck) => {
            choose(deck);
            setComparing(false);
          }}
          onClose={() => setComparing(false)}
        />
      )}
      <small>
        {own ? t("lobby-own-deck") : local(decks.find((deck) => deck.id === seat?.deck)?.plan)}
      </small>
      <DeckNotes session={session} index={index} />
      {foreign && (
        <CarryOver
          {...carrying(table, foreign)}
          deck={foreign.deck}
          onCarry={() => bring(foreign)}
          onSwitch={isHost && !table.pack ? () => switchTo(foreign) : undefined}
          onClose={() => setForeign(undefined)}
        />
      )}
    </div>
  );
}

function Seat({ session, decks, index }: { session: LiveSession; decks: Deck[]; index: number }) {
  const { table, isHost } = session;
  const seat = table.seats[index];
  const who = seat?.name ?? t("lobby-empty-seat");
  const isMine = table.my_seats.includes(index);
  const isPerson = Boolean(seat?.name) && !seat?.bot;
  const character = seat?.bot?.split(":")[1];
  const notes = [
    isMine && t("lobby-you"),
    index === table.host && t("lobby-host"),
    seat?.away && t("people-away"),
    seat?.bot && botLabel(seat.bot),
  ];
  const tool = (label: string, sign: string, enabled: boolean, type: string, to?: number) => (
    <button
      type="button"
      class="plain"
      aria-label={label}
      data-meaning={who}
      disabled={!enabled}
      onClick={() => session.command(type, { target: index, to })}
    >
      {sign}
    </button>
  );
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // On a phone, a guest's own seat and deck can be far down the list.
    if (isMine && !isHost) row.current?.scrollIntoView({ block: "nearest" });
  }, [isMine, decks.length]);
  return (
    <li ref={row}>
      <Portrait seat={index} />
      <span class="who">
        <SeatName seat={index} name={who} /> <small>{notes.filter(Boolean).join(", ")}</small>
      </span>
      {isPerson && (isHost || isMine) && <RenameButton session={session} seat={index} />}
      {isHost && tool(t("lobby-up", { who }), "↑", index > 0, "move-seat", index - 1)}
      {isHost &&
        tool(t("lobby-down", { who }), "↓", index < table.seats.length - 1, "move-seat", index + 1)}
      {(isHost || isMine) &&
        (isPerson && index !== table.host ? (
          <SureButton
            key={who}
            name="remove"
            sign="×"
            label={t("lobby-remove", { who })}
            sure={t("lobby-remove", { who })}
            onClick={() => session.command("remove-seat", { target: index })}
          />
        ) : (
          tool(t("lobby-remove", { who }), "×", index !== table.host, "remove-seat")
        ))}
      {character && <i>{t(`bot-character-${character}-about`)}</i>}
      {decks.length > 0 && <DeckPicker session={session} decks={decks} index={index} />}
    </li>
  );
}

function AddBot({ session, info }: SeatsProps) {
  const [level, setLevel] = useState("normal");
  const [character, setCharacter] = useState("");
  const hasCharacter = info.characters.length > 0 && level !== "random";
  const player = botName(level, hasCharacter ? character : undefined);
  return (
    <div class="add-bot">
      <Select
        label={t("lobby-bot-level")}
        value={level}
        choices={info.bots.map((bot) => ({ value: bot, label: t(`bot-${bot}`) }))}
        onChange={setLevel}
      />
      {hasCharacter && (
        <>
          <Select
            label={t("lobby-bot-character")}
            value={character}
            choices={["", ...info.characters].map((value) => ({
              value,
              label: t(`bot-character-${value || "none"}`),
            }))}
            onChange={setCharacter}
          />
          <small aria-live="polite">{t(`bot-character-${character || "none"}-about`)}</small>
        </>
      )}
      <button type="button" onClick={() => session.command("add-seat", { player })}>
        {t("lobby-add-bot")}
      </button>
    </div>
  );
}

/** Who sits where and with which deck, and the host's tools to change that. */
export function Seats({ session, info }: SeatsProps) {
  const { seats, code } = session.table;
  const decks = useApi<Deck[]>(`tables/${code}/decks?cards=${cardsVersion(session.table)}`) ?? [];
  return (
    <>
      <ol class="seats">
        {seats.map((_, index) => (
          <Seat key={index} session={session} decks={decks} index={index} />
        ))}
      </ol>
      {session.isHost && seats.length < info.max_players && (
        <AddBot session={session} info={info} />
      )}
    </>
  );
}
