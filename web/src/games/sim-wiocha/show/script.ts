import type { SimWiochaView } from "../../../protocol";
import type { Beat, Names, Scene } from "../../../table/show/beat";
import type { SoundName } from "../../../table/show/sounds";
import type { Stage } from "../../../table/show/stage";
import { advanced, groupOf } from "./advance";
import { type GameEvent, gameEvents } from "./events";

type Draw = (stage: Stage) => void;

/** Writes the beats for an event, and for any that it takes with it. */
export type Writer = (script: Script, event: GameEvent) => void;

/** A scene's beats in the making. It reads the events in order, and keeps the view in step. */
export class Script {
  readonly beats: Beat[] = [];
  readonly names: Names;
  private readonly events: GameEvent[];
  private shown: SimWiochaView;
  private read = 0;
  private landed = 0;

  constructor(private readonly scene: Scene<SimWiochaView>) {
    this.events = gameEvents(scene.events);
    this.names = scene.names;
    this.shown = scene.before;
  }

  /** The view without the events that are being written. */
  get view() {
    return this.shown;
  }

  /** The whole log, as far as it has been read. */
  get log() {
    return gameEvents([...this.scene.earlier, ...this.events.slice(0, this.read)]);
  }

  write(writers: Record<string, Writer>) {
    for (let event = this.peek(); event; event = this.peek()) {
      const writer = writers[event.kind];
      if (writer) this.catchUp();
      this.read++;
      writer?.(this, event);
    }
    return this.beats;
  }

  peek(ahead = 0) {
    return this.events[this.read + ahead];
  }

  /** Takes the events that come next, for as long as they belong with the one being written. */
  take(belongs: (event: GameEvent) => boolean) {
    const from = this.read;
    for (let event = this.peek(); event && belongs(event); event = this.peek()) this.read++;
    return this.events.slice(from, this.read);
  }

  /** The number by which the board knows the piece that has a card. */
  pieceWith = (card = 0) => groupOf(this.shown, card)?.id ?? card;

  isMine = (seat: number) => seat === this.scene.after.seat;

  /** A beat that leads up to the events, before they have changed anything. `land` must follow. */
  windUp(ms: number, sound: SoundName | undefined, draw: Draw) {
    this.beats.push({ ms, sound, draw, view: this.shown, event: this.events[this.landed - 1] });
  }

  /** The beat on which the events change the table. */
  land(ms = 0, sound?: SoundName, draw?: Draw) {
    this.catchUp();
    this.beats.push({ ms, sound, draw, view: this.shown, event: this.events[this.read - 1] });
  }

  private catchUp() {
    this.shown = advanced(this.shown, this.events.slice(this.landed, this.read), this.scene.after);
    this.landed = this.read;
  }
}
