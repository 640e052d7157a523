import { effect, signal } from "@preact/signals";
import type { Card, Deck } from "../../../protocol";
import { folded } from "../../../ui/i18n";
import { recall, remember } from "../../../ui/storage";

export type CardFields = Required<Omit<Card, "id">>;
export type DeckFields = Omit<Deck, "id">;

/** In the shape of a TOML pack. */
export interface Pack {
  cards: Record<string, CardFields>;
  decks: Record<string, DeckFields>;
}

const stored = () => recall<Pack>("pack", { cards: {}, decks: {} });

/** What the workshop has made on this device. A deck here may be unfinished. */
export const myPack = signal(stored());
effect(() => remember("pack", myPack.value));
// Or a second tab would save its stale copy over this one's work.
addEventListener("storage", ({ key }) => {
  if (key === "remiza.pack") myPack.value = stored();
});

/** This device's pack without its decks, which may be unfinished. */
export const myCards = () => ({ cards: myPack.value.cards });

/** With no value, the entry is removed. */
export function keep<S extends keyof Pack>(section: S, id: string, value?: Pack[S][string]) {
  const entries: Record<string, unknown> = { ...myPack.value[section], [id]: value };
  if (!value) delete entries[id];
  myPack.value = { ...myPack.value, [section]: entries };
}

/** An id made from a name, and numbered if it is taken. */
export function freeId(name: string, taken: string[]) {
  const stem =
    folded(name)
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 50) ?? "x";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}
