// A file's shelves beside this device's own.
import { api } from "../../../net/api";
import type { Catalogue } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { EDITIONS, type Edition } from "../../editions";
import { type Arrival, arrivals, withArrivals } from "./importing";
import { work } from "./myPack";
import { ROUTE } from "./review";
import type { Shelf, Work } from "./work";

export async function compare([edition, file]: [Edition, Partial<Shelf>]) {
  // With no connection a backup still loads, though a changed built-in card is listed as added.
  const known = await api<Catalogue>(`${ROUTE}?edition=${edition}`).catch(() => undefined);
  const decks = Object.fromEntries(known?.decks.map((deck) => [deck.id, deck]) ?? []);
  return arrivals(edition, file, work.value.editions[edition], {
    cards: known?.cards ?? {},
    decks,
  });
}

/** The shelves that these choices change, as they would then be. */
export function loadedShelves(chosen: Arrival[]): Partial<Work["editions"]> {
  const copyOf = (name: string) => t("workshop-copy-of", { name });
  const loaded = EDITIONS.flatMap((edition) => {
    const own = chosen.filter((each) => each.edition === edition && each.take !== "mine");
    return own.length ? [[edition, withArrivals(work.value.editions[edition], own, copyOf)]] : [];
  });
  return Object.fromEntries(loaded);
}
