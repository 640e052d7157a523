import { useEffect, useState } from "preact/hooks";
import { report } from "../../../net/api";
import type { Brief } from "../../../protocol";
import { Bar, type BarButton, Buttons } from "../../../table/Bar";
import type { LiveSession } from "../../../table/liveSession";
import { local, t } from "../../../ui/i18n";
import { Dialog, Icon } from "../../../ui/widgets";
import { viewOf } from "../moves/lookup";
import { puzzleOfTheDay, streakOf, today } from "./calendar";
import { addProgress, progress } from "./progress";
import { Solution } from "./Solution";
import { retry, toTheList } from "./Strip";
import { fetchPuzzles, nextAfter, useOpener } from "./shelf";

interface Tally {
  done: number;
  all: number;
  /** Zero unless this was today's puzzle. */
  streak: number;
  next?: Brief;
}

async function noteSolved(id: string, isFirstTry: boolean): Promise<Tally> {
  const isClean = isFirstTry && !progress().solved.includes(id);
  addProgress({ solved: [id], first_try: isClean ? [id] : [] });
  const puzzles = await fetchPuzzles();
  const isTodays = puzzleOfTheDay(puzzles, today())?.id === id;
  if (isTodays) addProgress({ days: [today()] });
  const { solved, days } = progress();
  return {
    done: puzzles.filter((each) => solved.includes(each.id)).length,
    all: puzzles.length,
    streak: isTodays ? streakOf(days, today()) : 0,
    next: nextAfter(puzzles, id, [id, ...solved]),
  };
}

function Solved({ session, brief }: { session: LiveSession; brief: Brief }) {
  const { attempt = 1, seat } = session.table;
  const [tally, setTally] = useState<Tally>();
  const [isOpen, setOpen] = useState(true);
  const open = useOpener();
  useEffect(() => {
    if (seat === 0 && !brief.is_own) noteSolved(brief.id, attempt === 1).then(setTally, report);
  }, []);
  const next = tally?.next;
  const buttons = [toTheList()];
  if (next)
    buttons.push({
      name: "next",
      label: t("puzzles-next"),
      primary: true,
      onClick: () => open(next),
    });
  const explanation = brief.puzzle?.explanation;
  const title = t("puzzles-solved");
  return (
    <>
      <Bar session={session} title={title} buttons={buttons} />
      {isOpen && (
        <Dialog title={title} class="puzzle-sheet" onClose={() => setOpen(false)}>
          <p class="puzzle-verdict">
            <Icon name={attempt === 1 ? "round-star" : "check-mark"} />
            <span>
              <b>{local(brief.title)}</b>
              <small>{t("puzzles-attempts", { attempt })}</small>
            </span>
          </p>
          {explanation && <p>{local(explanation)}</p>}
          {tally && (
            <small>
              {t(next ? "puzzles-count" : "puzzles-all-done", { done: tally.done, all: tally.all })}{" "}
              {tally.streak > 0 && t("puzzles-streak", { days: tally.streak })}
            </small>
          )}
          <Buttons buttons={buttons} />
        </Dialog>
      )}
    </>
  );
}

/** The table stays in view, since it shows what went wrong. */
function Failed({ session, brief }: { session: LiveSession; brief: Brief }) {
  const [isOpen, setOpen] = useState(false);
  const show = { name: "solution", label: t("puzzles-show"), onClick: () => setOpen(true) };
  const again: BarButton[] =
    session.table.seat === null
      ? []
      : [
          {
            name: "retry",
            label: t("puzzles-retry"),
            primary: true,
            onClick: () => retry(session),
          },
        ];
  return (
    <>
      <Bar
        session={session}
        title={t("puzzles-failed")}
        hint={t("puzzles-failed-hint")}
        buttons={[brief.puzzle?.solution.length ? show : toTheList(), ...again]}
      />
      {isOpen && (
        <Dialog title={t("puzzles-solution")} class="puzzle-sheet" onClose={() => setOpen(false)}>
          <Solution session={session} />
          <Buttons buttons={[toTheList(), ...again]} />
        </Dialog>
      )}
    </>
  );
}

/** Notes a solved puzzle and leads on to the next, or offers a retry and the solution. */
export function Ending({ session }: { session: LiveSession }) {
  const Verdict = viewOf(session).result?.winners.includes(0) ? Solved : Failed;
  return <Verdict session={session} brief={session.table.scenario as Brief} />;
}
