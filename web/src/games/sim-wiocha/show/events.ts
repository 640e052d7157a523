import type { LogEntry } from "../../../protocol";

/** The fields of model/events.py. Which of them an event has depends on its kind. */
export interface Facts {
  card: string;
  cards: string[];
  foes: string[];
  pieces: number[];
  id: number;
  ability: number;
  aim: "none" | "player" | "card";
  by: string;
  rival: number;
  amount: number;
  total: number;
  cause: string;
  jabol: number;
  debt: number;
  rival_jabol: number;
  rival_debt: number;
  hand_size: number;
  deck_size: number;
  aside_size: number;
  week: number;
  mark: string;
  until: number;
  block: string;
  index: number;
  roll: number;
  hit: boolean;
  stage: string;
  attacker: number;
  defender: number;
  attack: number;
  defence: number;
  needed: number;
  verdict: string;
  outcome: string;
}

/** An event of Sim Wiocha's. The few that have no seat are never asked for one. */
export type GameEvent = LogEntry & { seat: number; data: Facts };

export const END_OF_RAID = -1;

export const gameEvents = (log: LogEntry[]) => log as GameEvent[];

// Long logs are sifted at every beat, so each list is split only once.
const lists = new Map<string, Set<string>>();

/** Whether an event is of one of these kinds, which are separated by spaces. */
export function isAmong(kinds: string, event?: LogEntry) {
  if (!lists.has(kinds)) lists.set(kinds, new Set(kinds.split(" ")));
  return Boolean(event && lists.get(kinds)?.has(event.kind));
}

export const sumOf = (events: GameEvent[]) =>
  events.reduce((sum, { data }) => sum + data.amount, 0);
