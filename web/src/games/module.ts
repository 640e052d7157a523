import type { ComponentChildren, ComponentType } from "preact";
import type { Brief, Deck, DeckList, Face, TableView } from "../protocol";
import type { LiveSession } from "../table/liveSession";
import type { Session } from "../table/session";
import type { GameTraits, Move } from "../table/traits";
import type { Stored, Unreadable } from "../ui/backupFile";
import type { Edition } from "./editions";
import type { Ending } from "./ending";

export type OwnDecks = Record<string, Omit<Deck, "id">>;

/** What a backup would do to a workshop. */
export interface WorkRestore {
  /** The keys in storage that it answers for. */
  keys: string[];
  isEmpty: boolean;
  /** Shows what arrives, and takes the person's choices. */
  List: ComponentType;
  /** What to store, by those choices. */
  changes(): Stored;
}

/** For a game whose cards and decks can be changed. */
export interface WorkshopModule {
  restore(backup: Stored): Promise<WorkRestore | Unreadable>;
  /** The lobby's panel for a table's pack. */
  PackPanel: ComponentType<{ session: LiveSession }>;
  /** Some cards, large enough to read. */
  CardList: ComponentType<{ faces: Face[] }>;
  /** The decks that were made on this device, each with its edition. */
  ownDecks(): DeckList[];
  /** One of them as it is now, with the new and changed cards that it uses. */
  deckWithCards(edition: Edition, id: string): { deck: DeckList; cards: object } | undefined;
  /** All of an edition's new and changed cards, as a pack. */
  ownCards(edition: Edition): object;
}

export interface DeckShelfProps {
  decks: Deck[];
  faces: Face[];
  chosen?: string | null;
  onPick(deck: string): void;
}

/** What a table that began from a scenario shows besides the board. */
export interface ScenarioParts {
  /** Above the board, while the game is on. */
  Strip?: ComponentType<{ session: LiveSession }>;
  /** In place of the usual results. Its children are their story of the game. */
  Ending?: ComponentType<{ session: LiveSession; children?: ComponentChildren }>;
  /** At the top of the usual results. */
  Epilogue?: ComponentType<{ session: LiveSession }>;
}

/** What a game gives to the pages. */
export interface GameModule extends GameTraits {
  id: string;
  icon: string;
  /** What the front page sets up: the bots for a quick game, and any new table's options. */
  quickStart: { bots: number; options: Record<string, unknown> };
  /** Other options for a table of friends, and the id of the lesson in them. */
  forFriends?: { options: Record<string, unknown>; lesson: string };
  /** What a lobby shows besides the seats, the options and the settings. */
  LobbyPanel?: ComponentType<{ session: LiveSession }>;
  /** The options that a lobby shows at once. Whatever else the server lists is folded away. */
  mainOptions: string[];
  /** Whether an option means nothing with the table's other options, and so is left out. */
  ignores?(table: TableView, option: string): boolean;
  hasWindows: boolean;
  /** What heads its table in place of its plain title. */
  Logo?: ComponentType;
  Board: ComponentType<{ session: Session }>;
  /** The browser of a game's cards, if it has any. */
  Gallery?: ComponentType<{ faces: Face[]; decks: Deck[] }>;
  /** Its ready-made decks with their plans, to choose among. */
  DeckShelf?: ComponentType<DeckShelfProps>;
  workshop?: WorkshopModule;
  /** Its own pages, by the first part of their address; `name` is the second. Each is loaded only
   * when it is opened, so that a table's first load stays small. */
  pages?: Record<string, () => Promise<ComponentType<{ name: string }>>>;
  /** By the scenario's kind, or `own` for a user's file that is no puzzle. They are loaded in the same way. */
  scenarios?: Partial<Record<Brief["kind"] | "own", () => Promise<ScenarioParts>>>;
  /** What leads the front page's "Play alone", one row each. They are loaded in the same way. */
  teasers?: (() => Promise<ComponentType>)[];
  /** Joins a backup's value of a key in storage to this browser's, if it can do so unasked. */
  merges?: Record<string, () => Promise<(mine: unknown, theirs: unknown) => unknown>>;
  /** Its table is light, and so takes the colours for paper. */
  isOnPaper?: boolean;
  /** Whose decision the game waits for, where that may not be the active seat. */
  decider?(table: TableView): number | null;
  describeMove(session: Session, move: Move): string;
  /** How much there is to play through with these seats and options, in bots' games. `pause` is how
   * many times longer than its setting a bot waits on average, for the beats. */
  length(table: TableView): { moves: number; windows: number; pause?: number };
  progress(table: TableView): string;
  isOut(table: TableView, seat: number): boolean;
  /** How a game that is over went, from its table and its log. */
  ending(session: Session): Ending;
}

/** The classes that give a table's page its game's colours. */
export const tableClass = (game: GameModule) =>
  `table ${game.id}${game.isOnPaper ? " on-paper" : ""}`;
