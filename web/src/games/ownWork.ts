// Taking this device's decks and cards to a lobby.
import { api } from "../net/api";
import type { Carried, DeckList, TableView } from "../protocol";
import { t } from "../ui/i18n";
import { recall, remember } from "../ui/storage";
import type { Edition } from "./editions";
import type { WorkshopModule } from "./module";

/** A lobby, as one who sits in it last saw it. */
export interface Sitting {
  table: TableView;
  token?: string;
}

/** Changes with its content. crypto.subtle is missing on plain HTTP, so it is FNV-1a. */
export function stampOf(content: object) {
  let hash = 0x811c9dc5;
  for (const sign of JSON.stringify(content)) {
    hash = Math.imul(hash ^ (sign.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** Changes whenever the table's cards do, for routes whose answers depend on them. */
export const cardsVersion = ({ pack, edition, seats }: TableView) =>
  [pack?.id ?? edition, ...seats.map(({ brought }) => brought?.is_allowed && brought.digest)]
    .filter(Boolean)
    .join("-");

/** Whether a table plays with any cards but the built-in ones. */
export const hasOwnCards = ({ pack, seats }: TableView) =>
  Boolean(pack) || seats.some(({ brought }) => brought?.is_allowed && brought.cards.length);

/** What a workshop holds now. */
export type OwnWork = Pick<WorkshopModule, "deckWithCards" | "ownCards">;
export type Bundle = NonNullable<ReturnType<WorkshopModule["deckWithCards"]>>;

/** Names the workshop's deck that a seat's was made from, and the form that it had then. */
export const deckStamp = (bundle: Bundle) =>
  `${bundle.deck.edition} ${bundle.deck.id} ${stampOf(bundle)}`;

/** The deck that a stamp names, as it is now. */
export function deckStamped(stamp: string, workshop: OwnWork) {
  const [edition, id] = stamp.split(" ");
  return id ? workshop.deckWithCards(edition as Edition, id) : undefined;
}

// The codes of the lobbies that have some of this device's work, the latest first.
const LOBBIES = "workshop-lobbies";
const MOST_LOBBIES = 5;
export const lobbiesWithWork = () => recall<string[]>(LOBBIES, []);
const otherLobbies = (code: string) => lobbiesWithWork().filter((each) => each !== code);
export const forgetLobby = (code: string) => remember(LOBBIES, otherLobbies(code));
export const noteLobby = (code: string) =>
  remember(LOBBIES, [code, ...otherLobbies(code)].slice(0, MOST_LOBBIES));

/** Where the server works out a deck for a table of the other edition, and from what. */
export const carrying = ({ code }: TableView, { deck, cards }: Bundle) => ({
  route: `workshop/tables/${code}/carry-deck`,
  job: { source: { edition: deck.edition, cards }, deck },
});

/** Picks a deck for a seat, with its cards. One of the other edition is carried over first. */
export async function bringDeck({ table, token }: Sitting, target: number, bundle: Bundle) {
  const { route, job } = carrying(table, bundle);
  const { deck, cards }: { deck: DeckList; cards: object } =
    bundle.deck.edition === table.edition ? bundle : await api<Carried>(route, job);
  const offer = { deck, cards, target, stamp: deckStamp(bundle) };
  return api<TableView>(`workshop/tables/${table.code}/bring`, offer, token);
}

/** An empty file unloads the table's pack. */
export const loadPack = ({ table, token }: Sitting, file: string, content: Blob) =>
  api<TableView>(`tables/${table.code}/pack?file=${encodeURIComponent(file)}`, content, token);

// By the id of each pack that this device has made from its workshop, what that then held.
const LOADED = "loaded-packs";
const MOST_LOADED = 20;
const loadedPacks = () => recall<[id: string, stamp: string][]>(LOADED, []);

/** What the workshop held when this device made the table's pack from it, if it did. */
export const packStamp = ({ pack }: TableView) =>
  loadedPacks().find(([id]) => id === pack?.id)?.[1];

/** Makes the workshop's cards the table's pack. */
export async function loadOwnCards(sitting: Sitting, cards: object) {
  const file = new Blob([JSON.stringify(cards)]);
  const table = await loadPack(sitting, `${t("workshop-title")}.json`, file);
  const others = loadedPacks().filter(([id]) => id !== table.pack?.id);
  remember(LOADED, [[table.pack?.id, stampOf(cards)], ...others].slice(0, MOST_LOADED));
  return table;
}
