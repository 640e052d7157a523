import type { Face, LogEntry, TableView } from "../../protocol";
import type { SoundName } from "./sounds";
import type { Stage } from "./stage";

/** One moment of the show. All its parts happen at its start, and then it holds for `ms`. */
export interface Beat {
  ms: number;
  /** The game's view from now on. The last beat's is replaced by the server's own. */
  view?: unknown;
  /** The log runs up to this event. */
  event?: LogEntry;
  sound?: SoundName;
  /** Called once `view` is on the screen. It only decorates, and may never be called. */
  draw?(stage: Stage): void;
}

/** What it takes to put a table's seats and cards in words. */
export interface Names {
  table: TableView;
  nameOf(seat: number): string;
  face(card: string): Face;
  cardName(card: string): string;
}

/** What happened between two of the server's views. */
export interface Scene<View = unknown> {
  before: View;
  after: View;
  events: LogEntry[];
  /** The log up to `before`. */
  earlier: LogEntry[];
  names: Names;
}
