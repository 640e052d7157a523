// The one store of this device's work. Every change goes through `change`, and so can be undone.
import { batch, computed, signal } from "@preact/signals";
import type { DeckList } from "../../../protocol";
import { keepStorage, preference, recall, remember } from "../../../ui/storage";
import { EDITIONS, type Edition } from "../../editions";
import {
  cardsUsed,
  migrated,
  type Pack,
  type Section,
  type Shelf,
  type Work,
  withEntry,
} from "./work";

export type { CardFields, DeckFields, Pack } from "./work";

const KEY = "workshop";
const MOST_UNDONE = 200;

const stored = () =>
  recall<Work | null>(KEY, null) ?? migrated(recall("pack", null), recall("pack-second", null));

const current = signal(stored());
/** All that the workshop has made on this device. */
export const work = computed(() => current.value);
/** False once the browser has refused to store it. */
export const isStored = signal(true);

/** The edition that the workshop is open at. Whoever has work in the first finds it there. */
export const myEdition = preference<Edition>(
  "workshop-edition",
  Object.values(work.value.editions.first).some((entries) => Object.keys(entries).length)
    ? "first"
    : "second",
);

/** What can be undone, oldest first. Each has the work as it was before. */
export const steps = signal<{ before: Work; edition: Edition; run?: string }[]>([]);

// Or a second tab would save its stale copy over this one's work.
addEventListener("storage", ({ key }) => {
  if (key !== `remiza.${KEY}`) return;
  current.value = stored();
  steps.value = [];
});

function store(next: Work) {
  current.value = next;
  isStored.value = remember(KEY, next);
  keepStorage();
}

/** One step to undo. Changes that follow one another with the same `run`, like typing, are one. */
export function change(editions: Partial<Work["editions"]>, run?: string) {
  const before = work.value;
  batch(() => {
    if (!run || steps.value[steps.value.length - 1]?.run !== run) {
      steps.value = [...steps.value, { before, edition: myEdition.value, run }].slice(-MOST_UNDONE);
    }
    store({ ...before, editions: { ...before.editions, ...editions } });
  });
}

/** Takes back the last step, and opens the edition in which it was made. */
export function undo() {
  const last = steps.value[steps.value.length - 1];
  if (!last) return;
  batch(() => {
    steps.value = steps.value.slice(0, -1);
    myEdition.value = last.edition;
    store(last.before);
  });
}

/** The open edition's work. */
export const shelf = computed(() => work.value.editions[myEdition.value]);

/** Changes some sections of the open edition's work, in one step. */
export const changeShelf = (sections: Partial<Shelf>, run?: string) =>
  change({ [myEdition.value]: { ...shelf.value, ...sections } }, run);

/** Sets an entry of the open edition. With no value, it is removed. */
export const keep = <S extends Section>(
  section: S,
  id: string,
  value?: Shelf[S][string],
  run?: string,
) => changeShelf({ [section]: withEntry<unknown>(shelf.value[section], id, value) }, run);

/** An edition's cards and decks, as the server takes them. */
export function packOf(edition: Edition) {
  const { cards, decks } = work.value.editions[edition];
  return { edition, cards, decks };
}

/** The open edition's pack. */
export const myPack = computed(() => packOf(myEdition.value));

/** An edition's pack without its decks, which may be unfinished. */
export const myCards = (edition = myEdition.value) => ({ edition, cards: packOf(edition).cards });

/** This device's decks of both editions. */
export const myDecks = (): DeckList[] =>
  EDITIONS.flatMap((edition) =>
    Object.entries(packOf(edition).decks).map(([id, deck]) => ({ ...deck, id, edition })),
  );

/** One of `myDecks` as it is now, with the new and changed cards that it uses. */
export function deckWithCards(edition: Edition, id: string) {
  const { cards, decks } = packOf(edition);
  const fields = decks[id];
  if (!fields) return undefined;
  const deck: DeckList = { ...fields, id, edition };
  return { deck, cards: cardsUsed(Object.keys(deck.cards), cards) };
}

/** Adds cards and decks to an edition's pack, and opens the workshop there. */
export function addTo(edition: Edition, { cards, decks }: Pack) {
  const mine = work.value.editions[edition];
  const added = { cards: { ...mine.cards, ...cards }, decks: { ...mine.decks, ...decks } };
  batch(() => {
    change({ [edition]: { ...mine, ...added } });
    myEdition.value = edition;
  });
}
