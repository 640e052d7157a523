// What a file would do to the workshop, worked out before anything is changed.
import type { Text } from "../../../protocol";
import { canonical, isRecord, type Stored } from "../../../ui/backupFile";
import type { Edition } from "../../editions";
import {
  type CardFields,
  type DeckFields,
  FORMAT,
  migrated,
  newId,
  type Pack,
  SECTIONS,
  type Section,
  type Shelf,
  TAG_FIELDS,
  type Work,
  withEntry,
} from "./work";

export type Take = "both" | "theirs" | "mine";
type Entry = CardFields | DeckFields;

/** An entry of a file that differs from what the workshop has. */
export interface Arrival {
  edition: Edition;
  section: Section;
  id: string;
  entry: Entry;
  mine?: Entry;
  kind: "added" | "changed" | "conflict";
  /** It is the built-in card again. */
  restores: boolean;
  take: Take;
}

/** Whether two entries say the same. A text in one language only stands for both. */
export function isSame(a: Entry, b: Entry) {
  const full = (text?: Text) => [text?.pl || text?.en || "", text?.en || text?.pl || ""];
  const whole = (entry: Partial<CardFields & DeckFields>) => ({
    ...entry,
    name: full(entry.name),
    flavour: full(entry.flavour),
    plan: full(entry.plan),
    starter: Boolean(entry.starter),
  });
  return canonical(whole(a as DeckFields)) === canonical(whole(b as DeckFields));
}

const isText = (text: unknown) =>
  isRecord(text) && typeof text.pl === "string" && typeof text.en === "string";

function isEntry(section: Section, entry: unknown) {
  if (!isRecord(entry) || !isText(entry.name)) return false;
  if (section !== "decks")
    return Array.isArray(entry.tags ?? []) && isText(entry.flavour ?? entry.name);
  return isRecord(entry.cards) && Object.values(entry.cards).every(Number.isInteger);
}

/** A backup's shelves, or why they cannot be read. */
export function shelvesIn(stored: Stored, editions: Edition[]) {
  const old = (key: string) => (stored.get(key) ?? null) as Pack | null;
  try {
    const work = (stored.get("workshop") ?? migrated(old("pack"), old("pack-second"))) as Work;
    if (work.format > FORMAT) return "newer";
    const isWhole = (shelf: Shelf) =>
      SECTIONS.every((name) => Object.values(shelf[name]).every((each) => isEntry(name, each)));
    const shelves = editions.map((each): [Edition, Shelf] => [each, work.editions[each]]);
    return shelves.every(([, shelf]) => isWhole(shelf)) ? shelves : "damaged";
  } catch {
    return "damaged";
  }
}

const isNamedAlike = (a: Entry, b: Entry) =>
  [a.name.pl, a.name.en].some((name) => name && [b.name.pl, b.name.en].includes(name));

/** A conflict keeps both unless it is plainly a new version of the same card. */
export function arrivals(
  edition: Edition,
  file: Partial<Shelf>,
  shelf: Shelf,
  builtIn: { cards: Record<string, unknown>; decks: Record<string, unknown> },
): Arrival[] {
  return SECTIONS.flatMap((section) =>
    Object.entries<Entry>(file[section] ?? {}).flatMap(([id, entry]): Arrival[] => {
      const mine = new Map(Object.entries<Entry>(shelf[section])).get(id);
      if (mine && isSame(mine, entry)) return [];
      const original = section === "drafts" ? undefined : builtIn[section][id];
      const restores = section === "cards" && Boolean(original) && isSame(original as Entry, entry);
      const kind = mine ? "conflict" : original ? "changed" : "added";
      const take = !mine || (section === "cards" && isNamedAlike(mine, entry)) ? "theirs" : "both";
      return [{ edition, section, id, entry, mine, kind, restores, take }];
    }),
  );
}

/** What is kept beside mine gets a new id, and the file's decks and cards follow it there. */
export function withArrivals(shelf: Shelf, arrived: Arrival[], copyOf: (name: string) => string) {
  const twins = arrived.filter(({ section, take }) => take === "both" && section === "cards");
  const moved = new Map(twins.map(({ id }) => [id, newId()]));
  const follow = (entry: Entry): Entry =>
    JSON.parse(JSON.stringify(entry), (field, value) => {
      if (TAG_FIELDS.includes(field)) return moved.get(value) ?? value;
      if (field !== "cards") return value;
      return Object.fromEntries(Object.entries(value).map(([id, n]) => [moved.get(id) ?? id, n]));
    });
  let next = shelf;
  for (const { section, id, entry, mine, restores, take } of arrived) {
    if (take === "mine") continue;
    const value = follow(entry);
    if (take === "both" && mine && isNamedAlike(mine, entry)) {
      const { pl, en } = entry.name;
      value.name = { pl: pl && copyOf(pl), en: en && copyOf(en) };
    }
    const follows = section === "decks" ? undefined : moved.get(id);
    const key = follows ?? (take === "both" ? newId() : id);
    const kept = restores && take === "theirs" ? undefined : value;
    next = { ...next, [section]: withEntry<Entry>(next[section], key, kept) };
  }
  return next;
}
