import type { LogEntry, TableView } from "../../protocol";
import type { Beat } from "./beat";

/** What the queue drives. */
export interface Screen {
  /** Puts a table on the screen, and adds to the log. */
  show(table: TableView, events: LogEntry[]): void;
  /** Draws and sounds a beat, so many times faster than it was written. */
  perform(beat: Beat, speed: number): void;
  /** Ends whatever is being drawn. */
  clear(): void;
  setPlaying(isPlaying: boolean): void;
}

/** A table from the server, with what led to it. */
export interface Arrival {
  table: TableView;
  events: LogEntry[];
  beats: Beat[];
  /** In how many milliseconds the player's time to answer starts to run. */
  within?: number;
}

interface Step {
  table: TableView;
  events: LogEntry[];
  beat?: Beat;
  isPassing?: boolean;
}

const FASTEST = 3;
const LAG_THAT_DOUBLES_SPEED_MS = 2500;
const LONGEST_LAG_MS = 7000;
const LONGEST_SHOW_MS = 25_000;

const lengthOf = (steps: Step[]) => steps.reduce((sum, step) => sum + (step.beat?.ms ?? 0), 0);

/** A table that the server has left behind, at which nothing can be done. */
function passing(table: TableView, view = table.view): TableView {
  const idle = { awaited: false, awaited_seats: [], can_undo: false, countdown: null };
  return { ...table, ...idle, view: view && { ...(view as object), moves: [] } };
}

function stepsOf(before: TableView, { table, events, beats }: Arrival) {
  const steps: Step[] = [];
  let shown = passing(before);
  let view = before.view;
  let told = 0;
  for (const beat of beats) {
    if (beat.view && beat === beats.at(-1)) {
      return [...steps, { table, events: events.slice(told), beat }];
    }
    // An unchanged view keeps its table, and so is not drawn again.
    if (beat.view && beat.view !== view) shown = passing(before, beat.view);
    view = beat.view ?? view;
    const upTo = Math.max(told, beat.event ? events.indexOf(beat.event) + 1 : 0);
    steps.push({ table: shown, isPassing: true, events: events.slice(told, upTo), beat });
    told = upTo;
  }
  return [...steps, { table, events: events.slice(told) }];
}

/** Plays arrivals out in order, beat by beat, and always ends on the server's latest table. */
export class BeatQueue {
  /** The server's latest table, which the screen may not have reached. */
  latest?: TableView;
  private steps: Step[] = [];
  private speed = 1;
  private timer?: ReturnType<typeof setTimeout>;
  private heldUntil = 0;
  private dueAt = Infinity;

  constructor(private readonly screen: Screen) {}

  push(arrival: Arrival) {
    const steps = stepsOf(this.latest ?? arrival.table, arrival);
    const lag = lengthOf(this.steps);
    if (lag > LONGEST_LAG_MS) this.skip();
    else this.speed = Math.max(this.speed, Math.min(1 + lag / LAG_THAT_DOUBLES_SPEED_MS, FASTEST));
    const isCaughtUp = !this.steps.length;
    this.latest = arrival.table;
    this.steps.push(...steps);
    this.dueAt = performance.now() + (arrival.within ?? Infinity);
    if (lengthOf(steps) > LONGEST_SHOW_MS) this.skip();
    else if (isCaughtUp && !arrival.beats.length) this.showThrough(this.steps.length);
    else if (this.timer === undefined || this.isHeldTooLong()) this.advance();
  }

  /** Goes straight to the latest table. */
  skip() {
    this.showThrough(this.steps.length);
    this.screen.clear();
    this.rest();
  }

  /** The least speed at which the last step is reached in time, if the next starts at `start`. */
  private speedNeeded(start: number) {
    const ahead = lengthOf(this.steps.slice(0, -1));
    return ahead && ahead / Math.max(this.dueAt - start, 0);
  }

  private isHeldTooLong() {
    return this.heldUntil > this.dueAt || this.speedNeeded(this.heldUntil) > FASTEST;
  }

  private advance() {
    clearTimeout(this.timer);
    if (this.speedNeeded(performance.now()) > FASTEST) {
      this.screen.clear();
      this.showThrough(this.steps.length - 1);
    }
    const speed = Math.max(this.speed, this.speedNeeded(performance.now()));
    const next = this.steps.findIndex((step) => step.beat);
    const beat = this.steps[next]?.beat;
    this.showThrough(beat ? next + 1 : this.steps.length);
    if (!beat) return this.rest();
    this.screen.setPlaying(true);
    this.heldUntil = performance.now() + beat.ms / speed;
    this.timer = setTimeout(() => this.advance(), beat.ms / speed);
    this.screen.perform(beat, speed);
  }

  private showThrough(count: number) {
    const steps = this.steps.splice(0, count);
    const { table, isPassing } = steps.at(-1) ?? {};
    const events = steps.flatMap((step) => step.events);
    if (table) this.screen.show(this.steps.length && !isPassing ? passing(table) : table, events);
  }

  private rest() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.speed = 1;
    this.screen.setPlaying(false);
  }
}
