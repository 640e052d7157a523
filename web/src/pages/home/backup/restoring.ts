// From a picked file to a plan that the person can look over.
import { games } from "../../../games";
import type { WorkRestore } from "../../../games/module";
import { api, Refused } from "../../../net/api";
import type { TableView } from "../../../protocol";
import { readBackup, type Stored } from "../../../ui/backupFile";
import { t } from "../../../ui/i18n";
import { recallAll, rememberAll } from "../../../ui/storage";
import { type Clash, type Merge, mergeOf, outcome, type SeatCheck } from "./merging";
import { isSound } from "./shapes";

// Browsers store about five million characters, and the widest take three bytes each.
const MOST_MEGABYTES = 16;

export interface Plan extends Merge {
  work?: WorkRestore;
  /** Stores all of it, or nothing if the browser has no room. */
  apply(taken: Clash[]): boolean;
}

const askServer: SeatCheck = ({ code, token }) =>
  api<TableView>(`tables/${code}`, undefined, token).then(
    ({ seats, my_seats }) => my_seats.map((seat) => seats[seat]?.name).join(", "),
    (fault) =>
      fault instanceof Refused && fault.problem.code === "wrong-token" ? null : undefined,
  );

/** A plan, or a sentence that says why there is none. */
export async function planFor(file: File): Promise<Plan | string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return t("backup-too-large", { most: MOST_MEGABYTES });
  const whole = readBackup(await file.text());
  if (!whole) return t("backup-not-one", { file: file.name });
  if (typeof whole === "string") return t(`import-${whole}`);
  if (![...whole].every(([key, value]) => isSound(key, value))) return t("import-damaged");
  const work = await games.find((game) => game.workshop)?.workshop?.restore(whole);
  if (typeof work === "string") return t(`import-${work}`);
  const theirs: Stored = new Map([...whole].filter(([key]) => !work?.keys.includes(key)));
  const mine = recallAll();
  const merges = Object.assign({}, ...games.map((game) => game.merges));
  const merge = await mergeOf(mine, theirs, askServer, merges);
  return {
    ...merge,
    work: work?.isEmpty ? undefined : work,
    apply: (taken) =>
      rememberAll(new Map([...outcome(mine, theirs, merge, taken), ...(work?.changes() ?? [])])),
  };
}
