// The backup files: one of all that this browser holds, and one of the workshop alone.
import { recallAll } from "./storage";

const FORMAT = 1;
// The markers by which a backup is known, whatever it has been renamed to.
const WHOLE = "remiza_browser";
const WORKSHOP = "remiza_workshop";

/** Values by their keys in `storage.ts`. */
export type Stored = Map<string, unknown>;

/** Why a backup cannot be read. Each has an `import-` message. */
export type Unreadable = "damaged" | "newer";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

/** JSON that does not depend on the order of any object's fields. */
export const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(byKey)) : part,
  );

function file(name: string, content: object): [name: string, content: Blob] {
  const day = new Date().toISOString().slice(0, 10);
  return [`${name}-${day}.json`, new Blob([JSON.stringify(content)])];
}

export const wholeBackup = () =>
  file("remiza-backup", { [WHOLE]: { format: FORMAT, stored: Object.fromEntries(recallAll()) } });

/** It has no seat in it, and so can be given to a friend. */
export const workshopBackup = (work: object) => file("remiza", { [WORKSHOP]: work });

/** What a backup of either kind holds, why it cannot be read, or nothing if it is not a backup. */
export function readBackup(text: string): Stored | Unreadable | undefined {
  const marker = [WHOLE, WORKSHOP].find((each) => text.slice(0, 100).includes(`"${each}"`));
  if (!marker) return undefined;
  try {
    const content = JSON.parse(text)[marker];
    if (!Number.isInteger(content.format)) return "damaged";
    if (marker === WORKSHOP) return new Map([["workshop", content]]);
    if (content.format > FORMAT) return "newer";
    return isRecord(content.stored) ? new Map(Object.entries(content.stored)) : "damaged";
  } catch {
    return "damaged";
  }
}
