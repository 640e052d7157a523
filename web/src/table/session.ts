import { signal } from "@preact/signals";
import type { Face, LogEntry, TableView } from "../protocol";
import { local } from "../ui/i18n";
import type { Move, TraitsOf } from "./traits";

/** What a board is drawn from: a live table, or a moment of a replay. */
export class Session {
  readonly state = signal<TableView | undefined>(undefined);
  readonly log = signal<LogEntry[]>([]);
  readonly faces = signal<Map<string, Face> | undefined>(undefined);
  /** Everybody's cards, in a replay. */
  readonly hands = signal<string[][] | undefined>(undefined);
  /** The move that a hint suggests. */
  readonly advice = signal<Move | undefined>(undefined);
  /** The server's clock less this device's, in seconds. */
  clockOffset = 0;

  constructor(
    readonly mode: "seat" | "tv" | "replay",
    private readonly traitsOf: TraitsOf,
  ) {}

  /** Only for components that are shown once the first state has come. */
  get table() {
    return this.state.value as TableView;
  }

  get traits() {
    return this.traitsOf(this.table.game);
  }

  get isHost() {
    return this.table.my_seats.includes(this.table.host);
  }

  /** Whether the game draws the bar, or something else has taken its place. */
  get hasBar() {
    return this.mode !== "replay" && this.table.status === "playing";
  }

  nameOf = (seat: number) => this.table.seats[seat]?.name ?? "";
  face = (card: string) => this.faces.value?.get(card) as Face;
  cardName = (card: string) => local(this.face(card)?.name);

  // Only a live table can be changed.
  command(_type: string, _fields: object = {}) {}
  play(..._moves: Move[]) {}
  undo() {}
}
