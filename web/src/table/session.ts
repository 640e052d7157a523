import { batch, computed, signal } from "@preact/signals";
import type { ChatLine, Face, LogEntry, TableView } from "../protocol";
import { local } from "../ui/i18n";
import type { Beat } from "./show/beat";
import { BeatQueue } from "./show/queue";
import { playSound, soundChoice, wakeSound } from "./show/sounds";
import { Stage } from "./show/stage";
import type { Move, TraitsOf } from "./traits";

const MOST_EVENTS = 120; // more than one move tells, so the page has been away
const SKIPPING_KEYS = ["Enter", " ", "Escape"];
const REWINDS = ["undo", "restart"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the event gives its seat another name. */
export const isRenaming = ({ kind }: LogEntry) => kind === "seat_taken" || kind === "seat_renamed";

/** What a board is drawn from: a live table, or a moment of a replay. */
export class Session {
  /** The table as shown, which is behind the server's while beats play. */
  readonly state = signal<TableView | undefined>(undefined);
  readonly log = signal<LogEntry[]>([]);
  /** What has been said. A replay keeps none of it. */
  readonly chat = signal<ChatLine[]>([]);
  readonly faces = signal<Map<string, Face> | undefined>(undefined);
  /** Everybody's cards, in a replay. */
  readonly hands = signal<string[][] | undefined>(undefined);
  /** The move that a hint suggests. */
  readonly advice = signal<Move | undefined>(undefined);
  /** The classes that a review puts on the board, by what each marks. */
  readonly marks = signal(new Map<string | undefined, string>());
  /** The server's clock less this device's, in seconds. */
  clockOffset = 0;
  /** Whether beats are playing. */
  readonly isShowing = signal(false);
  protected readonly queue = new BeatQueue({
    show: (table, events) =>
      batch(() => {
        this.state.value = table;
        if (events.length) this.log.value = [...this.log.value, ...events];
      }),
    perform: (beat, speed) => this.perform(beat, speed),
    clear: () => {
      cancelAnimationFrame(this.drawing);
      this.stage.clear();
    },
    setPlaying: (isPlaying) => {
      this.isShowing.value = isPlaying;
      document.documentElement.toggleAttribute("data-showing", isPlaying);
      if (!isPlaying) this.stage.release();
    },
  });
  /** Every event that has come, shown or not. */
  protected history: LogEntry[] = [];
  /** The events at which a seat's name changed, each with the name before. */
  protected renamings: LogEntry[] = [];
  private readonly stage = new Stage();
  private readonly listening = new AbortController();
  private drawing = 0;

  constructor(
    readonly mode: "seat" | "tv" | "replay",
    private readonly traitsOf: TraitsOf,
  ) {
    const options = { signal: this.listening.signal, capture: true };
    const skip = () => this.queue.skip();
    const skipAtTable = ({ target }: Event) => {
      if (!(target as Element).closest("dialog, input, .top, .chronicle, .scrubber")) skip();
    };
    addEventListener("pointerdown", skipAtTable, options);
    addEventListener(
      "keydown",
      (key) => SKIPPING_KEYS.includes(key.key) && skipAtTable(key),
      options,
    );
    addEventListener("visibilitychange", skip, options);
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeSound, options);
    if (mode === "tv") wakeSound();
  }

  /** Ends the show, and stops listening to the page. */
  close() {
    this.listening.abort();
    this.queue.skip();
  }

  /** Takes the next table, and plays out the events that led to it. */
  protected present(table: TableView, events: LogEntry[], within?: number) {
    let beats: Beat[] = [];
    try {
      if (!table.skipping) beats = this.beatsFor(table, events);
    } finally {
      // A fault in the show must not cost the player the table.
      const isStill =
        stillness.matches || table.skipping || events.some(({ kind }) => REWINDS.includes(kind));
      this.history = [...this.history, ...events];
      this.renamings.push(...events.filter(isRenaming));
      this.queue.push({ table, events, beats: isStill ? [] : beats, within });
      if (isStill) this.queue.skip();
      if (isStill) this.sound([...beats].sort((a, b) => b.ms - a.ms).find((beat) => beat.sound));
    }
  }

  private beatsFor({ game, view: after }: TableView, events: LogEntry[]) {
    const before = this.queue.latest?.view;
    const isWorthShowing = events.length > 0 && events.length <= MOST_EVENTS && !document.hidden;
    if (!before || !isWorthShowing || !this.faces.value) return [];
    return (
      this.traitsOf(game).beats?.({ before, after, events, earlier: this.history, names: this }) ??
      []
    );
  }

  private sound(beat?: Beat) {
    if (beat?.sound && this.isAudible) playSound(beat.sound);
  }

  private perform(beat: Beat, speed: number) {
    this.sound(beat);
    // By the next frame the board has been drawn again, and has not yet been painted.
    cancelAnimationFrame(this.drawing);
    this.drawing = requestAnimationFrame(() => {
      this.stage.begin(speed);
      beat.draw?.(this.stage);
    });
  }

  /** Whether people on other devices are playing too, who may well be in the same room. */
  get isAtParty() {
    const { seats, my_seats } = this.table;
    const isOther = seats.some(({ name, bot }, seat) => name && !bot && !my_seats.includes(seat));
    return this.mode === "seat" && isOther;
  }

  /** Until its owner says otherwise, a phone at a party leaves the noise to the TV. */
  get isAudible() {
    return soundChoice.value ?? !this.isAtParty;
  }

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

  // Apart from the table, so that what only names people is not drawn again at every beat.
  private readonly names = computed(() => this.table.seats.map(({ name }) => name).join("\n"));
  nameOf = (seat: number) => this.names.value.split("\n")[seat] ?? "";
  /** The seat's name at that step, if it has changed since. It may be a bot's that made way. */
  formerName(seat: number, step: number) {
    const next = this.renamings.find((event) => event.seat === seat && event.step > step);
    return next && String(next.data.name);
  }
  face = (card: string) => this.faces.value?.get(card) as Face;
  cardName = (card: string) => local(this.face(card)?.name);

  // Only a live table can be changed.
  command(_type: string, _fields: object = {}) {}
  play(..._moves: Move[]) {}
  undo() {}
}
