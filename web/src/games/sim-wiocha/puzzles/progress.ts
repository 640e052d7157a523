// What this browser has solved. Its lists only ever grow, so a backup merges by joining them.
import { keepStorage, recall, remember } from "../../../ui/storage";

const FORMAT = 1;

export interface Progress {
  solved: string[];
  /** Those that were solved without a retry. */
  first_try: string[];
  /** The dates on which that day's puzzle was solved. */
  days: string[];
}

const stored = () => recall<unknown>("puzzles", null);

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;

const hasNewerFormat = (value: unknown) => Number(fieldsOf(value).format) > FORMAT;

/** All that any of them lists. Whatever is damaged counts as nothing. */
function joined(...values: unknown[]): Progress {
  const list = (name: keyof Progress) => {
    const all = values.map((value) => fieldsOf(value)[name]).filter(Array.isArray);
    return [...new Set(all.flat().filter((each) => typeof each === "string"))];
  };
  return { solved: list("solved"), first_try: list("first_try"), days: list("days") };
}

/** Whether a later release wrote it. Then it is neither read nor overwritten. */
export const isNewer = () => hasNewerFormat(stored());

export const progress = () => joined(isNewer() ? null : stored());

/** The two as one, unless either is of a later release. */
export function mergePuzzles(mine: unknown, theirs: unknown) {
  return [mine, theirs].some(hasNewerFormat)
    ? undefined
    : { format: FORMAT, ...joined(mine, theirs) };
}

export function addProgress(more: Partial<Progress>) {
  const both = mergePuzzles(stored(), more);
  if (both) remember("puzzles", both);
  keepStorage();
}
