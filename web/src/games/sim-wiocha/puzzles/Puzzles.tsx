import { useEffect, useState } from "preact/hooks";
import { reasonFor } from "../../../net/api";
import type { Brief } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { useLoaded } from "../../../ui/useLoaded";
import { classes, Faults, Icon, LanguageSwitch, Notice } from "../../../ui/widgets";
import { DailyButton } from "./Daily";
import { isNewer, progress } from "./progress";
import { fetchPuzzles, useOpener } from "./shelf";
import { hasWords } from "./words";

const GRADES = ["easy", "middling", "hard"];

function Grade({ puzzles, grade }: { puzzles: Brief[]; grade: number }) {
  const open = useOpener();
  const { solved, first_try } = progress();
  const next = puzzles.find(({ id }) => !solved.includes(id));
  const size = Math.ceil(puzzles.length / GRADES.length);
  return (
    <section class="panel pinned">
      <h2>{t(`puzzles-grade-${GRADES[grade]}`)}</h2>
      <ol>
        {puzzles.slice(grade * size, (grade + 1) * size).map((puzzle, index) => {
          const isClean = first_try.includes(puzzle.id);
          const isSolved = solved.includes(puzzle.id);
          return (
            <li key={puzzle.id}>
              <button
                type="button"
                name={puzzle.id}
                class={classes(isSolved && "solved", puzzle === next && "primary")}
                onClick={() => open(puzzle)}
              >
                <span class="number">{grade * size + index + 1}</span>
                <span>{local(puzzle.title)}</span>
                {isSolved && (
                  <span role="img" aria-label={t(isClean ? "puzzles-first-try" : "puzzles-solved")}>
                    <Icon name={isClean ? "round-star" : "check-mark"} />
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Puzzles() {
  const [trouble, setTrouble] = useState("");
  const puzzles = useLoaded(fetchPuzzles, (fault) => setTrouble(reasonFor(fault)));
  const title = t("puzzles-title");
  useEffect(() => {
    document.title = `${title} · Remiza`;
  }, [title]);
  if (!puzzles) return trouble ? <Notice>{trouble}</Notice> : null;
  const { solved } = progress();
  const done = puzzles.filter(({ id }) => solved.includes(id)).length;
  return (
    <div class="puzzles outdoors">
      <header>
        <a class="button" {...linkTo("")}>
          ‹ Remiza
        </a>
        <h1>{title}</h1>
        <LanguageSwitch />
      </header>
      <main class="notice-board">
        <section class="panel pinned puzzle-lead">
          <p>{t("puzzles-about")}</p>
          <DailyButton puzzles={puzzles} />
          <label>
            <progress value={done} max={puzzles.length} />
            {t("puzzles-count", { done, all: puzzles.length })}
          </label>
          <Faults text={isNewer() ? t("puzzles-newer") : ""} />
        </section>
        {GRADES.map((name, grade) => (
          <Grade key={name} puzzles={puzzles} grade={grade} />
        ))}
      </main>
    </div>
  );
}

/** The list of puzzles, with what is solved. */
export const loadPage = () => hasWords.then(() => Puzzles);
