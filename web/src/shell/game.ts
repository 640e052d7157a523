import type { ComponentType } from "preact";
import type { LogEntry, TableView } from "../protocol";
import type { Values } from "./i18n";
import type { Session } from "./session";

export type Move = (string | number)[];

/** A rule option in the lobby. Its label is the message `<game>-option-<name>`. */
export type OptionField = { name: string; advanced?: boolean } & (
  | { kind: "number"; min: number; max: number }
  | { kind: "switch" }
  | { kind: "override" }
  | { kind: "choice"; choices: string[] }
);

/** What a game gives to the shell. */
export interface GameModule {
  id: string;
  icon: string;
  /** The table that "Play against bots" sets up. */
  quickStart: { bots: number; options: Record<string, unknown> };
  options: OptionField[];
  hasWindows: boolean;
  Board: ComponentType<{ session: Session }>;
  progress(table: TableView): string;
  isOut(table: TableView, seat: number): boolean;
  /** Every seat, best first. */
  standings(table: TableView): { seat: number; detail: string }[];
  /** Each seat's figure at each point of the game. */
  chart(table: TableView, log: LogEntry[]): number[][];
  /** Values that every sentence about a seat may use. */
  seatWords?(table: TableView, seat: number): Values;
}
