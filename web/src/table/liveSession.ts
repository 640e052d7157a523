import { batch, signal } from "@preact/signals";
import { api, explain, explainLoss, report } from "../net/api";
import { LiveSocket, type ServerFrame } from "../net/socket";
import { forgetSeat, keepSeat, tokenFor } from "../net/tokens";
import type {
  Advice,
  ErrorFrame,
  Face,
  LogEntry,
  Problem,
  StateFrame,
  TableView,
} from "../protocol";
import { language, t } from "../ui/i18n";
import { toast } from "../ui/Toast";
import { Session } from "./session";
import { SharedDevice } from "./sharedDevice";
import type { Move, TraitsOf } from "./traits";

interface Command {
  type: string;
  id: string;
  seat?: number | null;
  moves?: Move[];
}

const PASSING_TROUBLES = ["store-unavailable", "server-full"];

// crypto.randomUUID is missing on plain HTTP, which is how a party on a LAN plays.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** In milliseconds. It is all that the show may take, if this device is to answer. */
function timeBeforeCountdown({ countdown, awaited_seats }: TableView) {
  if (!countdown || !awaited_seats.length) return undefined;
  return Math.max(countdown.opened_at - countdown.now, 0) * 1000;
}

/** One table, as this browser sees it. */
export class LiveSession extends Session {
  readonly failure = signal<Problem | undefined>(undefined);
  /** Why this device has lost its seat, until that has been read. */
  readonly loss = signal("");
  readonly isBusy = signal(false);
  readonly sharing: SharedDevice;
  readonly socket: LiveSocket;
  /** When this device last sent a command, in milliseconds. */
  actedAt = 0;
  /** Sent again after a reconnection. Their ids make that safe. */
  private readonly unanswered = new Map<string, Command>();
  /** The token with which the socket was opened. */
  private greetedWith?: string;
  private isLoadingFaces = false;
  private isArriving = true;
  /** What has happened, undrawn, while a game is being skipped. */
  private skipped: LogEntry[] = [];

  constructor(
    readonly code: string,
    mode: "seat" | "tv",
    traitsOf: TraitsOf,
  ) {
    super(mode, traitsOf);
    this.sharing = new SharedDevice(traitsOf, (seat) => this.look(seat));
    this.socket = new LiveSocket(
      code,
      () => {
        this.isArriving = true;
        this.skipped = []; // they are sent again
        this.greetedWith = this.token;
        const since = this.queue.latest?.step;
        const hello = { type: "hello", token: this.token, since, lang: language.value } as const;
        return [hello, ...this.unanswered.values()];
      },
      (frame) => this.receive(frame),
    );
  }

  override close() {
    super.close();
    this.socket.close();
  }

  get token() {
    return this.mode === "tv" ? undefined : tokenFor(this.code);
  }

  override get table() {
    return this.sharing.shown(super.table);
  }

  override get hasBar() {
    return super.hasBar && !this.sharing.isConcealed(super.table);
  }

  override command(type: string, fields: object = {}) {
    const seat = this.table.status === "lobby" ? undefined : this.state.value?.seat;
    const command = { type, id: newId(), seat, ...fields };
    this.unanswered.set(command.id, command);
    this.isBusy.value = true;
    this.actedAt = Date.now();
    this.socket.send(command);
  }

  /** A second tap before the first is answered does nothing. */
  override play(...moves: Move[]) {
    if (!this.isBusy.value) this.command("moves", { step: this.table.step, moves });
  }

  override undo() {
    if (!this.isBusy.value) this.command("undo", { step: this.table.step });
  }

  async askForHint() {
    const asked = this.state.value;
    const route = `tables/${this.code}/hint?seat=${asked?.seat}`;
    const advice = await api<Advice>(route, undefined, this.token).catch(report);
    if (advice && this.state.value === asked) this.advice.value = advice.move;
  }

  /** Goes on with another token. */
  sitDown(token: string) {
    keepSeat({ code: this.code, game: this.table.game, token });
    this.loss.value = "";
    this.socket.connect();
  }

  private look(seat: number) {
    this.socket.send({ type: "look", seat });
  }

  private receive(frame: ServerFrame) {
    if (frame.type === "state") this.update(frame);
    else if (frame.type === "ack") this.settle(frame.id);
    else if (frame.type === "error") this.refused(frame);
  }

  /** A skipped game's frames come faster than a TV can draw them, and only the last one matters. */
  private isPassedOver({ table, chat }: StateFrame) {
    const shown = this.queue.latest;
    if (!table.skipping || !shown?.skipping || chat.length || this.isArriving) return false;
    return (["status", "rematch", "paused"] as const).every((key) => table[key] === shown[key]);
  }

  private update(frame: StateFrame) {
    this.skipped = this.skipped.concat(frame.events);
    if (this.isPassedOver(frame)) return;
    const { table, chat } = frame;
    const events = this.skipped.splice(0);
    this.noteLostSeats(table);
    if (table.countdown) this.clockOffset = table.countdown.now - Date.now() / 1000;
    const said = chat.filter((line) => line.number > (this.chat.value.at(-1)?.number ?? 0));
    batch(() => {
      this.present(table, events, timeBeforeCountdown(table));
      this.advice.value = undefined;
      if (said.length) this.chat.value = [...this.chat.value, ...said];
    });
    this.sharing.follow(table);
    if (this.isArriving && !document.hidden && table.status === "playing") {
      for (const seat of table.my_seats) {
        if (table.seats[seat]?.covered) this.command("back", { seat });
      }
    }
    this.isArriving = false;
    if (table.status !== "lobby" && !this.faces.value && !this.isLoadingFaces) this.loadFaces();
  }

  private noteLostSeats({ my_seats, seats }: TableView) {
    const before = this.queue.latest;
    if (!before || this.isArriving || my_seats.length >= before.my_seats.length) return;
    if (!my_seats.length) return this.socket.connect(); // and the refusal says why
    const kept = my_seats.map((seat) => seats[seat]?.name);
    const names = before.my_seats.map((seat) => before.seats[seat]?.name);
    toast(t("people-lost-one", { who: names.filter((name) => !kept.includes(name)).join(", ") }));
  }

  private async loadFaces() {
    this.isLoadingFaces = true;
    try {
      const faces = await api<Face[]>(`tables/${this.code}/cards`);
      this.faces.value = new Map(faces.map((face) => [face.id, face]));
    } catch {
      this.socket.connect(); // the next state asks again
    }
    this.isLoadingFaces = false;
  }

  private settle(id: string | null) {
    const command = this.unanswered.get(id ?? "");
    this.unanswered.delete(id ?? "");
    this.isBusy.value = this.unanswered.size > 0;
    return command;
  }

  private refused(problem: ErrorFrame) {
    const command = this.settle(problem.id);
    const verb = command?.moves?.[0]?.[0];
    if (problem.code === "wrong-token") {
      forgetSeat(this.code, this.greetedWith);
      this.unanswered.clear();
      this.isBusy.value = false;
      if (!this.token && problem.details.why !== "left") this.loss.value = explainLoss(problem);
      this.socket.connect();
    } else if (!command && PASSING_TROUBLES.includes(problem.code)) {
      toast(explain(problem)); // the server hangs up, and the socket tries again
    } else if (!command && !this.state.value) {
      this.failure.value = problem;
      this.socket.close();
    } else if (problem.code === "stale-step" && verb && verb === this.traits.chore) {
      this.command("moves", {
        seat: command?.seat,
        step: problem.details.step,
        moves: command?.moves,
      });
    } else if (verb !== "pass" || this.table.awaited) {
      toast(explain(problem)); // but a pass that came too late has done what it meant to
    }
  }
}
