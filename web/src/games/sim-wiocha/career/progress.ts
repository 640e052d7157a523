// A career as data, and every change to it. Nothing here touches storage or the server.
import type { Brief } from "../../../protocol";
import { isRecord } from "../../../ui/backupFile";

export const FORMAT = 1;

export type Choice = { take: string } | { drop: string };

/** How one chapter has gone. */
export interface Result {
  /** The games that were begun, up to the first win. */
  attempts: number;
  /** The week of that win. */
  won_in?: number;
  choice?: Choice;
}

export interface Progress {
  format: typeof FORMAT;
  /** When the run began, in milliseconds. It tells one run from another. */
  run: number;
  /** By the chapter's id. */
  chapters: Record<string, Result>;
  /** The tables whose results have yet to be counted, the latest last. */
  tables: { code: string; chapter: string }[];
  /** How many wins the token on the map has caught up with. */
  travelled: number;
  /** For each earlier run that reached the end, the games that it took. */
  finished: number[];
}

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;
const isName = (value: unknown): value is string =>
  typeof value === "string" && /^[\w-]+$/.test(value);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const fieldsOf = (value: unknown) => (isRecord(value) ? value : {});

function readResult(stored: unknown): Result {
  const { attempts, won_in, choice } = fieldsOf(stored);
  const { take, drop } = fieldsOf(choice);
  const result = { attempts: isCount(attempts) && attempts ? attempts : 1 };
  if (!isCount(won_in) || !won_in) return result;
  return {
    ...result,
    won_in,
    ...(isName(take) ? { choice: { take } } : isName(drop) && { choice: { drop } }),
  };
}

/** Whatever is sound in a stored value. There is none for one that a later version wrote. */
export function readProgress(stored: unknown): Progress | undefined {
  const { format, run, chapters, tables, travelled, finished } = fieldsOf(stored);
  if (isCount(format) && format > FORMAT) return undefined;
  return {
    format: FORMAT,
    run: isCount(run) ? run : 0,
    chapters: Object.fromEntries(
      Object.entries(fieldsOf(chapters)).map(([id, result]) => [id, readResult(result)]),
    ),
    tables: listOf(tables).flatMap((table) => {
      const { code, chapter } = fieldsOf(table);
      return isName(code) && isName(chapter) ? [{ code, chapter }] : [];
    }),
    travelled: isCount(travelled) ? travelled : 0,
    finished: listOf(finished).filter(isCount),
  };
}

export const isWon = ({ chapters }: Progress, id: string) => Boolean(chapters[id]?.won_in);

/** How many chapters lie behind the player. */
export function reached(progress: Progress, chapters: Brief[]) {
  const next = chapters.findIndex(({ id }) => !isWon(progress, id));
  return next < 0 ? chapters.length : next;
}

/** The chapter whose reward is still to be chosen. The last has no deck to go into. */
export const owedBy = (progress: Progress, chapters: Brief[]) =>
  chapters.slice(0, -1).find(({ id }) => isWon(progress, id) && !progress.chapters[id]?.choice);

export const tableAt = ({ tables }: Progress, id: string) =>
  tables.filter(({ chapter }) => chapter === id).at(-1)?.code;

/** The first chapter's deck, after every choice. A card that the game does not have is left out. */
export function deckOf(progress: Progress, chapters: Brief[], cards: { has(id: string): boolean }) {
  const deck = new Map(Object.entries(chapters[0]?.deck ?? {}));
  for (const { id } of chapters) {
    const choice = progress.chapters[id]?.choice;
    if (!choice) continue;
    const [card, change] = "take" in choice ? [choice.take, 1] : [choice.drop, -1];
    const copies = (deck.get(card) ?? 0) + change;
    if (copies > 0 && cards.has(card)) deck.set(card, copies);
    else deck.delete(card);
  }
  return Object.fromEntries(deck);
}

export function tallyOf(progress: Progress) {
  const results = Object.values(progress.chapters);
  const wins = results.filter(({ won_in }) => won_in);
  return {
    wins: wins.length,
    games: results.reduce((sum, { attempts }) => sum + attempts, 0),
    stars: wins.filter(({ attempts }) => attempts === 1).length,
    weeks: wins.reduce((sum, { won_in = 0 }) => sum + won_in, 0),
  };
}

const withResult = (progress: Progress, id: string, result: Result): Progress => ({
  ...progress,
  chapters: { ...progress.chapters, [id]: result },
});

export function withTable(progress: Progress, chapter: string, code: string): Progress {
  const run = progress.run || Date.now();
  const begun = { ...progress, run, tables: [...progress.tables, { code, chapter }] };
  if (isWon(progress, chapter)) return begun;
  return withResult(begun, chapter, { attempts: (progress.chapters[chapter]?.attempts ?? 0) + 1 });
}

/** Counts a table's result, once. Without `won_in` it was lost, or is gone. */
export function withEnding(progress: Progress, code: string, won_in?: number): Progress {
  const { chapter } = progress.tables.find((table) => table.code === code) ?? {};
  if (!chapter) return progress;
  const ended = { ...progress, tables: progress.tables.filter((table) => table.code !== code) };
  if (!won_in || isWon(progress, chapter)) return ended;
  return withResult(ended, chapter, { attempts: 1, ...progress.chapters[chapter], won_in });
}

/** Only a win that has no choice yet takes one. */
export function withChoice(progress: Progress, chapter: string, choice: Choice): Progress {
  const result = progress.chapters[chapter];
  return result?.won_in && !result.choice
    ? withResult(progress, chapter, { ...result, choice })
    : progress;
}

export function withNewRun(progress: Progress, chapters: Brief[]): Progress {
  const isDone = reached(progress, chapters) === chapters.length;
  const finished = [...progress.finished, ...(isDone ? [tallyOf(progress).games] : [])];
  return { format: FORMAT, run: Date.now(), chapters: {}, tables: [], travelled: 0, finished };
}

/** Two copies of one run, as one that has the wins of both. Different runs do not merge. */
export function mergeCareers(ours: unknown, theirs: unknown): Progress | undefined {
  const [mine, other] = [readProgress(ours), readProgress(theirs)];
  if (!mine || !other || mine.run !== other.run) return undefined;
  const worth = (result?: Result) =>
    result?.choice ? Infinity : result?.won_in ? Number.MAX_SAFE_INTEGER : (result?.attempts ?? 0);
  const further = Object.entries(other.chapters).filter(
    ([id, result]) => worth(result) > worth(mine.chapters[id]),
  );
  // A table of theirs matters only where they have got further than we have.
  const tables = other.tables.filter(({ chapter }) => further.some(([id]) => id === chapter));
  return {
    ...mine,
    chapters: { ...mine.chapters, ...Object.fromEntries(further) },
    tables: [
      ...mine.tables,
      ...tables.filter(({ code }) => !mine.tables.some((own) => own.code === code)),
    ],
    travelled: Math.max(mine.travelled, other.travelled),
  };
}
