// The workshop's part in restoring a backup of the whole browser.
import { signal } from "@preact/signals";
import type { Stored, Unreadable } from "../../../ui/backupFile";
import { EDITIONS } from "../../editions";
import type { WorkRestore } from "../../module";
import { compare, loadedShelves } from "./comparing";
import { ArrivalList } from "./ImportPreview";
import { type Arrival, shelvesIn } from "./importing";
import { work } from "./myPack";

/** Whatever differs is kept on both sides, unless the person says otherwise. */
export async function restore(stored: Stored): Promise<WorkRestore | Unreadable> {
  const shelves = shelvesIn(stored, EDITIONS);
  if (typeof shelves === "string") return shelves;
  const found = (await Promise.all(shelves.map(compare))).flat();
  const chosen = signal(
    found.map((each): Arrival => (each.mine ? { ...each, take: "both" } : each)),
  );
  const choose = (all: Arrival[]) => {
    chosen.value = all;
  };
  return {
    keys: ["workshop", "pack", "pack-second"],
    isEmpty: !found.length,
    List: () => <ArrivalList all={chosen.value} onChange={choose} />,
    changes() {
      const editions = { ...work.value.editions, ...loadedShelves(chosen.value) };
      return new Map(found.length ? [["workshop", { ...work.value, editions }]] : []);
    },
  };
}
