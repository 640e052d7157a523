import { batch, signal } from "@preact/signals";
import { withEdits } from "../net/edits";
import type { Face, PartyTable, Replay, TableView } from "../protocol";
import { isRenaming, Session } from "./session";
import type { TraitsOf } from "./traits";

interface Position {
  view: unknown;
  hands: string[][];
}

/** A finished game, shown one stored view at a time. */
export class ReplaySession extends Session {
  readonly index = signal(0);
  readonly last: number;
  private readonly positions: Position[];

  constructor(
    readonly replay: Replay,
    traitsOf: TraitsOf,
  ) {
    super("replay", traitsOf);
    let position: unknown;
    this.positions = replay.moments.map(({ edits }) => {
      position = withEdits(position, edits);
      return position as Position;
    });
    this.last = this.positions.length - 1;
    this.faces.value = new Map((replay.cards as Face[]).map((face) => [face.id, face]));
    this.renamings = replay.moments.flatMap(({ events }) => events.filter(isRenaming));
    this.show(0);
  }

  /** Jumps to a moment. */
  show(wanted: number) {
    const index = Math.max(0, Math.min(wanted, this.last));
    batch(() => {
      this.queue.push({ table: this.turnTo(index), events: [], beats: [] });
      this.queue.skip();
      this.history = this.replay.moments.slice(0, index + 1).flatMap((moment) => moment.events);
      this.log.value = this.history;
    });
  }

  /** Plays out the next moment. */
  advance() {
    const index = this.index.value + 1;
    const events = this.replay.moments[index]?.events;
    this.queue.skip();
    if (events) batch(() => this.present(this.turnTo(index), events));
  }

  private turnTo(index: number) {
    const { game, names, options, texts, applause = {} } = this.replay;
    const { view, hands } = this.positions[index] as Position;
    const seats = names.map((name) => ({
      name,
      bot: null,
      deck: null,
      own_deck: null,
      away: false,
      covered: false,
    }));
    const table: Partial<TableView> = {
      game,
      options,
      seats,
      view,
      step: index,
      status: "playing",
      seat: null,
      my_seats: [],
      awaited_seats: [],
      party: texts && ({ texts, applause } as PartyTable),
    };
    this.index.value = index;
    this.hands.value = hands;
    return table as TableView;
  }
}
