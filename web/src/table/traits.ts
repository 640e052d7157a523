import type { LogEntry, TableView } from "../protocol";
import type { Values } from "../ui/i18n";
import type { Beat, Scene } from "./show/beat";

/** A verb and its arguments, as the server offers it. */
export type Move = (string | number)[];

/** A line of the log: its sentences' events, and the index of the event that began it. */
export interface Line {
  at: number;
  told: LogEntry[];
}

/** What a session and its log need to know of a game. They are handed it, and import no game. */
export interface GameTraits {
  /** The verb of a move that means the same whatever the others have just done. */
  chore?: string;
  /** How a scene is played out. Without beats, the server's view is shown at once. */
  beats?(scene: Scene): Beat[];
  /** The view with its seat's secrets taken out, if it can have any. */
  conceal?(table: TableView): unknown;
  /** Gathers events into lines. Without it, each event has its own. */
  story?(log: LogEntry[]): Line[];
  /** The kinds of event that stand out in the log. Any other is a plain line. */
  logStyles: Record<string, "chapter" | "divider" | "highlight">;
  /** Values that every sentence about a seat may use. */
  seatWords?(table: TableView, seat: number): Values;
}

/** Finds a game's traits by its id, which a session learns only from the server. */
export type TraitsOf = (game: string) => GameTraits;
