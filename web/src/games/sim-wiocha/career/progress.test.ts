import { expect, test } from "vitest";
import type { Brief } from "../../../protocol";
import {
  deckOf,
  mergeCareers,
  owedBy,
  type Progress,
  reached,
  readProgress,
  tableAt,
  tallyOf,
  withChoice,
  withEnding,
  withNewRun,
  withTable,
} from "./progress";

const CHAPTERS = [{ id: "a", deck: { pole: 2, zule: 1 } }, { id: "b" }, { id: "c" }] as Brief[];
const CARDS = new Set(["pole", "zule", "burek"]);
const FRESH = readProgress({ run: 1 }) as Progress;

const played = (before: Progress, chapter: string, wonIn?: number) =>
  withEnding(withTable(before, chapter, "CODE"), "CODE", wonIn);

test("a win is owed one choice, whatever is tapped or replayed afterwards", () => {
  const lost = played(FRESH, "a");
  expect(withChoice(lost, "a", { take: "burek" })).toBe(lost);
  const won = played(lost, "a", 6);
  expect([reached(won, CHAPTERS), owedBy(won, CHAPTERS)?.id]).toEqual([1, "a"]);
  const chosen = withChoice(won, "a", { take: "burek" });
  const later = withChoice(played(chosen, "a", 3), "a", { drop: "pole" });
  expect(later).toEqual(chosen);
  expect(owedBy(later, CHAPTERS)).toBeUndefined();
  expect(tallyOf(later)).toEqual({ wins: 1, games: 2, stars: 0, weeks: 6 });
});

test("either of two open tables can win a chapter, but not one from another run", () => {
  const two = withTable(withTable(FRESH, "a", "OLD"), "a", "NEW");
  expect(tableAt(two, "a")).toBe("NEW");
  expect(reached(withEnding(two, "OLD", 4), CHAPTERS)).toBe(1);
  expect(reached(withEnding(withNewRun(two, CHAPTERS), "OLD", 4), CHAPTERS)).toBe(0);
});

test("the deck follows the choices, and never has a card that the game lacks", () => {
  const won = played(played(FRESH, "a", 1), "b", 1);
  const deckAfter = (take: string, drop: string) =>
    deckOf(withChoice(withChoice(won, "a", { take }), "b", { drop }), CHAPTERS, CARDS);
  expect(deckAfter("burek", "zule")).toEqual({ pole: 2, burek: 1 });
  expect(deckAfter("unicorn", "burek")).toEqual({ pole: 2, zule: 1 });
});

test("what is sound in a damaged career is kept, and a newer one is not read", () => {
  const damaged = {
    format: 1,
    chapters: { a: { attempts: "x", won_in: 4, choice: { take: 7 } }, b: null },
    tables: [null, { code: "../x", chapter: "b" }, { code: "ABC", chapter: "b" }],
    finished: 3,
  };
  expect(readProgress(damaged)).toEqual({
    ...FRESH,
    run: 0,
    chapters: { a: { attempts: 1, won_in: 4 }, b: { attempts: 1 } },
    tables: [{ code: "ABC", chapter: "b" }],
  });
  for (const junk of [null, 7, "x", []]) expect(readProgress(junk)?.chapters).toEqual({});
  expect(readProgress({ format: 2 })).toBeUndefined();
});

test("two copies of a run merge into the further one, and two runs do not merge", () => {
  const behind = withChoice(played(FRESH, "a", 5), "a", { take: "burek" });
  const ahead = withTable(played(behind, "b", 7), "c", "OPEN");
  expect(mergeCareers(behind, ahead)).toEqual(ahead);
  expect(mergeCareers(ahead, behind)).toEqual(ahead);
  const otherwise = withChoice(played(FRESH, "a", 5), "a", { drop: "pole" });
  expect(mergeCareers(behind, otherwise)).toEqual(behind);
  expect(mergeCareers(behind, { ...ahead, run: 2 })).toBeUndefined();
  expect(mergeCareers(behind, { ...ahead, format: 2 })).toBeUndefined();
});
