import "./results.css";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../../games";
import { reviewButton } from "../../../games/reviewButton";
import type { Result } from "../../../protocol";
import { Bar, type BarButton, Buttons } from "../../../table/Bar";
import type { LiveSession } from "../../../table/liveSession";
import { t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { go } from "../../../ui/router";
import { Dialog } from "../../../ui/widgets";
import { Report } from "./Report";
import { useRematch } from "./rematch";

/** The verdict, the story of the game, and the way to another. */
export function GameOver({ session, children }: RenderableProps<{ session: LiveSession }>) {
  const { table } = session;
  const game = gameOf(table.game);
  const { result } = table.view as { result: Result };
  const { winners, reason } = result;
  const [isOpen, setOpen] = useState(!table.party); // a party ends on a page of its own
  const playAgain = useRematch(session);

  const rematch: BarButton[] = [];
  if (table.scenario) {
    // A rematch would be a plain game, without the scenario's position or cards.
    rematch.push({ name: "home", label: t("table-home"), primary: true, onClick: () => go("") });
  } else if (table.my_seats.length || table.rematch) {
    rematch.push({
      name: "rematch",
      label: table.guide ? t("guide-play-on") : t("over-rematch"),
      primary: true,
      onClick: playAgain,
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
          <p class="masthead">
            {t(`${game.id}-masthead`)} <small>{game.progress(table)}</small>
          </p>
          <div class="lede">
            <span>
              {winners.map((seat) => (
                <Portrait key={seat} seat={seat} />
              ))}
            </span>
            <p>
              {table.guide
                ? t(`${game.id}-guide-${table.guide.says}`)
                : t(`${game.id}-reason-${reason}`)}
            </p>
          </div>
          {children}
          <Report session={session} />
          {session.mode !== "tv" && (
            <Buttons buttons={[look, replay, ...reviewButton(session), ...rematch]} />
          )}
        </Dialog>
      )}
    </>
  );
}
