import { batch, signal } from "@preact/signals";
import type { ErrorFrame, Face, LogEntry, Problem, StateFrame, TableView } from "../protocol";
import { api, explain } from "./api";
import type { Move } from "./game";
import { language, local } from "./i18n";
import { LiveSocket, type ServerFrame } from "./socket";
import { forgetSeat, tokenFor } from "./storage";
import { toast } from "./Toast";

interface Command {
  type: string;
  id: string;
  moves?: Move[];
}

// crypto.randomUUID is missing on plain HTTP, which is how a party on a LAN plays.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** One table, as this browser sees it. */
export class Session {
  readonly state = signal<TableView | undefined>(undefined);
  readonly log = signal<LogEntry[]>([]);
  readonly faces = signal<Map<string, Face> | undefined>(undefined);
  readonly failure = signal<Problem | undefined>(undefined);
  readonly isBusy = signal(false);
  readonly socket: LiveSocket;
  /** The server's clock less this device's, in seconds. */
  clockOffset = 0;
  /** Sent again after a reconnection. Their ids make that safe. */
  private readonly unanswered = new Map<string, Command>();
  private isLoadingFaces = false;

  constructor(readonly code: string) {
    this.socket = new LiveSocket(
      code,
      () => [
        {
          type: "hello",
          token: tokenFor(code),
          since: this.state.value?.step,
          lang: language.value,
        },
        ...this.unanswered.values(),
      ],
      (frame) => this.receive(frame),
    );
  }

  /** Only for components that are shown once the first state has come. */
  get table() {
    return this.state.value as TableView;
  }

  get isHost() {
    return this.table.my_seats.includes(this.table.host);
  }

  nameOf = (seat: number) => this.table.seats[seat]?.name ?? "";

  face = (card: string) => this.faces.value?.get(card) as Face;

  cardName = (card: string) => local(this.face(card)?.name);

  command(type: string, fields: object = {}) {
    const command = { type, id: newId(), ...fields };
    this.unanswered.set(command.id, command);
    this.isBusy.value = true;
    this.socket.send(command);
  }

  /** A second tap before the first is answered does nothing. */
  play(...moves: Move[]) {
    if (!this.isBusy.value) this.command("moves", { step: this.table.step, moves });
  }

  undo() {
    if (!this.isBusy.value) this.command("undo", { step: this.table.step });
  }

  private receive(frame: ServerFrame) {
    if (frame.type === "state") this.update(frame);
    else if (frame.type === "ack") this.settle(frame.id);
    else if (frame.type === "error") this.refused(frame);
  }

  private update({ table, events }: StateFrame) {
    if (table.countdown) this.clockOffset = table.countdown.now - Date.now() / 1000;
    batch(() => {
      this.state.value = table;
      if (events.length) this.log.value = [...this.log.value, ...events];
    });
    if (table.status !== "lobby" && !this.faces.value && !this.isLoadingFaces) this.loadFaces();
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
    if (problem.code === "wrong-token") {
      forgetSeat(this.code);
      this.socket.connect();
    } else if (!command && !this.state.value) {
      this.failure.value = problem;
      this.socket.close();
    } else if (command?.moves?.[0]?.[0] !== "pass" || this.table.awaited) {
      toast(explain(problem)); // but a pass that came too late has done what it meant to
    }
  }
}
