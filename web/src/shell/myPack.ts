import { effect, signal } from "@preact/signals";
import type { Card, Deck } from "../protocol";
import { recall, remember } from "./storage";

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

export const myCards = () => ({ cards: myPack.value.cards });
