import type { Brief } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { useLoaded } from "../../../ui/useLoaded";
import { Icon } from "../../../ui/widgets";
import { puzzleOfTheDay, streakOf, today } from "./calendar";
import { progress } from "./progress";
import { fetchPuzzles, useOpener } from "./shelf";
import { hasWords } from "./words";

/** Today's puzzle, with the streak that hangs on it. */
export function DailyButton({ puzzles }: { puzzles: Brief[] }) {
  const open = useOpener();
  const puzzle = puzzleOfTheDay(puzzles, today());
  if (!puzzle) return null;
  const { days } = progress();
  const streak = streakOf(days, today());
  const isDone = days.includes(today());
  return (
    <button type="button" name="daily" class="daily-puzzle" onClick={() => open(puzzle)}>
      <Icon name={isDone ? "check-mark" : "jigsaw-piece"} />
      <span>
        <small>{t(isDone ? "puzzles-today-done" : "puzzles-today")}</small>
        {local(puzzle.title)}
      </span>
      {streak > 0 && (
        <span class="streak" role="img" aria-label={t("puzzles-streak", { days: streak })}>
          <Icon name="flame" />
          {streak}
        </span>
      )}
    </button>
  );
}

function Teaser() {
  const puzzles = useLoaded(fetchPuzzles, () => {}); // the list's own page says what is wrong
  return (
    <div class="buttons puzzle-teaser">
      {puzzles && <DailyButton puzzles={puzzles} />}
      <a class="button" {...linkTo("puzzles")}>
        {t("puzzles-title")}
      </a>
    </div>
  );
}

/** For the front page. */
export const loadTeaser = () => hasWords.then(() => Teaser);
