import { signal } from "@preact/signals";
import type {
  AckFrame,
  EditsFrame,
  ErrorFrame,
  Hello,
  PongFrame,
  StateFrame,
  TableView,
} from "../protocol";
import { urlOf } from "../ui/router";
import { withEdits } from "./edits";

export type ServerFrame = StateFrame | AckFrame | ErrorFrame | PongFrame;

const PING_EVERY_MS = 10_000;
const SILENCE_MS = 4000;
const SILENCE_ON_WAKING_MS = 1000;
const LONGEST_RETRY_MS = 3000;

/** A socket that notices when it has gone quiet, and comes back by itself. */
export class LiveSocket {
  readonly isStalled = signal(false);
  private socket?: WebSocket;
  private table?: TableView;
  private retries = 0;
  private retryTimer?: number;
  private silenceTimer?: number;
  private readonly pingTimer = setInterval(() => this.ping(SILENCE_MS), PING_EVERY_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly code: string,
    private readonly opening: () => [Hello, ...object[]],
    private readonly receive: (frame: ServerFrame) => void,
  ) {
    const options = { signal: this.listening.signal };
    document.addEventListener("visibilitychange", () => this.wake(), options);
    addEventListener("online", () => this.wake(), options);
    this.connect();
  }

  send(frame: object, patience = SILENCE_MS) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(frame));
    this.expectWithin(patience);
  }

  connect() {
    this.hangUp();
    const route = `api/tables/${encodeURIComponent(this.code)}/live`;
    const socket = new WebSocket(urlOf(route).replace(/^http/, "ws"));
    this.socket = socket;
    this.expectWithin(2 * SILENCE_MS);
    socket.onopen = () => {
      const [hello, ...commands] = this.opening();
      for (const frame of [{ ...hello, edits: true }, ...commands]) this.send(frame);
    };
    socket.onmessage = (message) => {
      this.stopExpecting();
      const frame = this.madeWhole(JSON.parse(message.data));
      if (frame.type !== "error") {
        this.retries = 0;
        this.isStalled.value = false;
      }
      this.receive(frame);
    };
    socket.onclose = () => this.retry();
  }

  close() {
    this.hangUp();
    clearInterval(this.pingTimer);
    this.listening.abort();
  }

  /** Each socket gets the table once, and then only what changes. */
  private madeWhole(frame: ServerFrame | EditsFrame): ServerFrame {
    if (frame.type !== "state" && frame.type !== "edits") return frame;
    this.table = frame.type === "state" ? frame.table : withEdits(this.table, frame.edits);
    const table = JSON.parse(JSON.stringify(this.table)); // the next edits need this one untouched
    return { type: "state", table, events: frame.events, chat: frame.chat };
  }

  private ping(patience: number) {
    this.send({ type: "ping" }, patience);
  }

  /** A phone that has slept may hold a socket that is dead without knowing it. */
  private wake() {
    if (document.hidden) return;
    if (this.socket?.readyState !== WebSocket.OPEN) {
      this.connect();
      return;
    }
    this.stopExpecting();
    this.ping(SILENCE_ON_WAKING_MS);
  }

  private expectWithin(patience: number) {
    this.silenceTimer ??= setTimeout(() => this.retry(), patience);
  }

  private stopExpecting() {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = undefined;
  }

  private retry() {
    this.hangUp();
    this.isStalled.value = true;
    const delay = Math.min(200 * 2 ** this.retries++, LONGEST_RETRY_MS);
    this.retryTimer = setTimeout(() => this.connect(), delay);
  }

  private hangUp() {
    clearTimeout(this.retryTimer);
    this.stopExpecting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
