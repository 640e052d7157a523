// The shape of what the workshop keeps, in the browser and in a backup.
import type { Card, Deck } from "../../../protocol";
import type { Edition } from "../../editions";

export type CardFields = Required<Omit<Card, "id">>;
export type DeckFields = Omit<Deck, "id">;

/** In the shape of a TOML pack. A deck may be unfinished. */
export interface Pack {
  cards: Record<string, CardFields>;
  decks: Record<string, DeckFields>;
}

/** One edition's work. A draft is a card in the editor, under the id that it will be saved as. */
export interface Shelf extends Pack {
  drafts: Record<string, CardFields>;
}

export type Section = keyof Shelf;
export const SECTIONS: Section[] = ["cards", "decks", "drafts"];

/** Format 1 was a bare pack for each edition, under a key of its own. */
export const FORMAT = 2;

export interface Work {
  format: number;
  editions: Record<Edition, Shelf>;
}

// Format 1's editor filled the Polish name in, so a card named only in English kept this one.
const PLACEHOLDERS = ["New card", "Nowa karta"];

function shelfFrom(pack: Partial<Pack> | null): Shelf {
  const cards = Object.entries(pack?.cards ?? {}).map(([id, card]) => {
    const { pl, en } = card.name;
    return [id, en && PLACEHOLDERS.includes(pl) ? { ...card, name: { pl: "", en } } : card];
  });
  return { cards: Object.fromEntries(cards), decks: pack?.decks ?? {}, drafts: {} };
}

/** From format 1. Ids stay, since decks and downloaded files hold them. */
export const migrated = (first: Pack | null, second: Pack | null): Work => ({
  format: FORMAT,
  editions: { first: shelfFrom(first), second: shelfFrom(second) },
});

/** Random, so that two people's work never shares one. No spreadsheet takes it for a number. */
export function newId() {
  const letters = "bcdfghjkmnpqrstvwxz";
  const luck = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(luck, (byte) => letters[byte % letters.length]).join("");
}

/** The fields, at any depth of a card, that hold a tag or another card's id. */
export const TAG_FIELDS = ["tag", "limit_per", "trade", "works_at"];

/** The tags and ids by which a card picks out others. */
export function mentions(card: CardFields) {
  const found: string[] = [];
  JSON.stringify(card, (field, value) => {
    if (value && TAG_FIELDS.includes(field)) found.push(value);
    return value;
  });
  return found;
}

/** The cards, looking for another tag wherever they looked for that one. */
export const retagged = (cards: Pack["cards"], old: string, tag: string): Pack["cards"] =>
  JSON.parse(JSON.stringify(cards), (field, value) =>
    value === old && TAG_FIELDS.includes(field) ? tag : value,
  );

/** Those of `cards` that have these ids, and those that they name in turn. */
export function cardsUsed(ids: string[], cards: Pack["cards"]): Pack["cards"] {
  const own = new Map(Object.entries(cards));
  const used = new Map<string, CardFields>();
  const waiting = new Set(ids);
  for (const id of waiting) {
    const card = own.get(id);
    if (!card) continue;
    used.set(id, card);
    for (const other of mentions(card)) waiting.add(other);
  }
  return Object.fromEntries(used);
}

/** A copy with that entry set, or with no value, removed. */
export function withEntry<T>(entries: Record<string, T>, id: string, value?: T) {
  const { [id]: _, ...others } = entries;
  return value === undefined ? others : { ...entries, [id]: value };
}
