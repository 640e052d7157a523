import { useEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../../games";
import { keepSeat } from "../../../net/tokens";
import type { Result } from "../../../protocol";
import { Bar, type BarButton, Buttons } from "../../../table/Bar";
import type { LiveSession } from "../../../table/liveSession";
import { t } from "../../../ui/i18n";
import { go } from "../../../ui/router";
import { Dialog, SeatName } from "../../../ui/widgets";
import { Chart, LineSample } from "./Chart";

/** The standings and the chart. It follows a rematch as soon as somebody starts one. */
export function GameOver({ session }: { session: LiveSession }) {
  const { table } = session;
  const game = gameOf(table.game);
  const { result, ranks } = table.view as { result: Result; ranks: number[] };
  const { winners, reason } = result;
  const [isOpen, setOpen] = useState(true);
  const rematchOnArrival = useRef(table.rematch);

  const follow = (code: string) => {
    const { token } = session;
    if (token) keepSeat({ code, game: game.id, token });
    go(`${session.mode === "tv" ? "tv" : "t"}/${code}`);
  };
  useEffect(() => {
    if (table.rematch && !rematchOnArrival.current) follow(table.rematch);
  }, [table.rematch]);

  const rematch: BarButton[] = [];
  if (table.my_seats.length || table.rematch) {
    const onClick = () => (table.rematch ? follow(table.rematch) : session.command("rematch"));
    rematch.push({
      name: "rematch",
      label: table.guide ? t("guide-play-on") : t("over-rematch"),
      primary: true,
      onClick,
    });
  }
  const results = { name: "results", label: t("over-results"), onClick: () => setOpen(true) };
  const look = { name: "look", label: t("over-look"), onClick: () => setOpen(false) };
  const replay = {
    name: "replay",
    label: t("replay-title"),
    onClick: () => go(`replay/${table.replay}`),
  };
  const names = winners.map(session.nameOf).join(", ");
  const verdict = t("over-winners", { names, count: winners.length });
  const standings = [...ranks.entries()].sort(([, a], [, b]) => a - b);
  return (
    <>
      <Bar
        session={session}
        title={t("over-title")}
        hint={verdict}
        buttons={[results, ...rematch]}
      />
      {isOpen && (
        <Dialog title={verdict} class="game-over" onClose={() => setOpen(false)}>
          <p>
            {table.guide
              ? t(`${game.id}-guide-${table.guide.says}`)
              : t(`${game.id}-reason-${reason}`)}
          </p>
          <ol class="standings">
            {standings.map(([seat, rank]) => (
              <li key={seat} value={rank}>
                <LineSample seat={seat} /> <SeatName seat={seat} name={session.nameOf(seat)} />
                <span>{game.standing(table, seat)}</span>
              </li>
            ))}
          </ol>
          <Chart title={t(`${game.id}-chart`)} points={game.chart(table, session.log.value)} />
          <Buttons buttons={[look, replay, ...rematch]} />
        </Dialog>
      )}
    </>
  );
}
