// What a backup would do to this browser's storage, worked out before anything is changed.
import type { GameModule } from "../../../games/module";
import type { MyTable } from "../../../net/tokens";
import { canonical, type Stored } from "../../../ui/backupFile";

/** Something that both sides hold, and differently. */
export interface Clash {
  key: string;
  /** Under the key `tables`, the table whose seat it is about. */
  code?: string;
  mine: unknown;
  theirs: unknown;
}

export interface Merge {
  /** What is stored without asking. */
  added: Stored;
  /** The codes of the tables at which this browser gains a seat. */
  seats: string[];
  clashes: Clash[];
}

/** The name in a token's seat, null if the server refuses the token, or nothing if it cannot say. */
export type SeatCheck = (table: MyTable) => Promise<string | null | undefined>;

// The page's own notes, which mean nothing to a person. Lists are joined, and otherwise ours stay.
const isNote = (key: string) =>
  /^(lost-tables|loaded-packs|dismissed|workshop-.*|party-.*)$/.test(key);

export const isWorthNaming = (key: string) => key !== "tables" && !isNote(key);

const tablesIn = (stored: Stored, key = "tables") => (stored.get(key) ?? []) as MyTable[];

const joined = (mine: unknown[], theirs: unknown[]) => [
  ...new Map([...mine, ...theirs].map((each) => [canonical(each), each])).values(),
];

/** A browser has one token for a table. Of two, a dead one gives way, and otherwise we ask. */
async function mergeSeats(mine: Stored, theirs: Stored, check: SeatCheck, merge: Merge) {
  const held = new Map(tablesIn(mine).map((table) => [table.code, table]));
  const lost = tablesIn(mine, "lost-tables");
  for (const table of tablesIn(theirs)) {
    const { code, token } = table;
    const own = held.get(code);
    if (own?.token === token) continue;
    const isDoubtful = own || lost.some((each) => each.code === code && each.token === token);
    const [ours, other] = await Promise.all([own && check(own), isDoubtful ? check(table) : ""]);
    if (other === null) continue;
    if (own && ours !== null) {
      merge.clashes.push({ key: "tables", code, mine: ours, theirs: other });
    } else {
      held.set(code, table);
      merge.seats.push(code);
    }
  }
  if (merge.seats.length) merge.added.set("tables", [...held.values()]);
}

export async function mergeOf(
  mine: Stored,
  theirs: Stored,
  check: SeatCheck,
  merges: GameModule["merges"] = {},
) {
  const merge: Merge = { added: new Map(), seats: [], clashes: [] };
  await mergeSeats(mine, theirs, check, merge);
  for (const [key, value] of theirs) {
    const own = mine.get(key);
    if (key === "tables" || canonical(own) === canonical(value)) continue;
    const [, load] = Object.entries(merges).find(([each]) => each === key) ?? [];
    const both = own && (await load?.())?.(own, value);
    if (both) {
      if (canonical(both) !== canonical(own)) merge.added.set(key, both);
    } else if (own === undefined || own === null || own === "") merge.added.set(key, value);
    else if (isNote(key)) {
      if (Array.isArray(own) && Array.isArray(value)) merge.added.set(key, joined(own, value));
    } else if (value !== null && value !== "")
      merge.clashes.push({ key, mine: own, theirs: value });
  }
  return merge;
}

/** All that is to be stored, once the person has taken the file's side in some of the clashes. */
export function outcome(mine: Stored, theirs: Stored, merge: Merge, taken: Clash[]): Stored {
  const changes = new Map(merge.added);
  for (const { key, code } of taken) {
    if (!code) {
      changes.set(key, theirs.get(key));
      continue;
    }
    const seat = tablesIn(theirs).find((table) => table.code === code);
    const tables = tablesIn(changes.has(key) ? changes : mine);
    changes.set(
      key,
      tables.map((table) => (table.code === code ? seat : table)),
    );
  }
  return changes;
}
