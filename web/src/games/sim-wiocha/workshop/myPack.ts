import { batch, computed, effect, signal } from "@preact/signals";
import type { Card, Deck, DeckList } from "../../../protocol";
import { folded } from "../../../ui/i18n";
import { preference, recall, remember } from "../../../ui/storage";
import { EDITIONS, type Edition } from "../../editions";

export type CardFields = Required<Omit<Card, "id">>;
export type DeckFields = Omit<Deck, "id">;

/** In the shape of a TOML pack. */
export interface Pack {
  cards: Record<string, CardFields>;
  decks: Record<string, DeckFields>;
}

// The first edition's work stays under the key that it had when there was no other.
const KEYS = { first: "pack", second: "pack-second" };
const stored = (edition: Edition) => recall<Pack>(KEYS[edition], { cards: {}, decks: {} });
const isEmpty = ({ cards, decks }: Pack) => Object.keys({ ...cards, ...decks }).length === 0;

/** What the workshop has made on this device, for each edition. A deck may be unfinished. */
export const packs = { first: signal(stored("first")), second: signal(stored("second")) };
for (const each of EDITIONS) {
  effect(() => remember(KEYS[each], packs[each].value));
  // Or a second tab would save its stale copy over this one's work.
  addEventListener("storage", ({ key }) => {
    if (key === `remiza.${KEYS[each]}`) packs[each].value = stored(each);
  });
}

/** The one that the workshop is open at. Whoever has work in the first finds it where it was. */
export const myEdition = preference<Edition>(
  "workshop-edition",
  isEmpty(packs.first.value) ? "second" : "first",
);

/** The open edition's pack. */
export const myPack = computed(() => ({
  ...packs[myEdition.value].value,
  edition: myEdition.value,
}));

/** An edition's pack without its decks, which may be unfinished. */
export const myCards = (edition = myEdition.value) => ({
  edition,
  cards: packs[edition].value.cards,
});

/** This device's decks of both editions. */
export const myDecks = (): DeckList[] =>
  EDITIONS.flatMap((edition) =>
    Object.entries(packs[edition].value.decks).map(([id, deck]) => ({ ...deck, id, edition })),
  );

/** Adds cards and decks to an edition's pack, and opens the workshop there. */
export function addTo(edition: Edition, { cards, decks }: Pack) {
  const mine = packs[edition].value;
  batch(() => {
    packs[edition].value = {
      cards: { ...mine.cards, ...cards },
      decks: { ...mine.decks, ...decks },
    };
    myEdition.value = edition;
  });
}

/** With no value, the entry is removed. */
export function keep<S extends keyof Pack>(section: S, id: string, value?: Pack[S][string]) {
  const pack = packs[myEdition.value];
  const entries: Record<string, unknown> = { ...pack.value[section], [id]: value };
  if (!value) delete entries[id];
  pack.value = { ...pack.value, [section]: entries };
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
