// What the rivals say, and how they look. Both follow from the log alone, so a reload changes neither.
import type { Rival, SimWiochaView, Text } from "../../../protocol";
import { type GameEvent, isAmong } from "../show/events";

export type Mood = "smug" | "angry" | "beaten";

export interface Taunt {
  /** The place in the log of the event that it answers. */
  index: number;
  seat: number;
  line: Text;
  mood: Mood;
}

/** A rival's seat, and a key of their `taunts`. */
type Cue = [seat: number, key: string];

const PLAYER = 0;
const MOST_IN_A_TURN = 2;
const EVENTS_BETWEEN = 6;
const WEEKS_BETWEEN_ALIKE = 2;
const SETBACKS = ["raided", "angered", "loses", "foiled"];
const ANGRY_FROM = 3;

/** Who might answer an event, the likeliest first. `raider` is whose raid is on. */
function cuesOf(event: GameEvent, seats: number[], active: number, raider?: number): Cue[] {
  const { kind, seat, data } = event;
  const everybody = (key: string, first: number) =>
    [first, ...seats.filter((each) => each !== first)].map((each): Cue => [each, key]);
  if (isAmong("play use organise improve give", event)) {
    const isAnswer = seat === PLAYER && raider && isAmong("play use", event);
    return [...everybody(data.card, seat), ...(isAnswer ? [[raider, "foiled"] as Cue] : [])];
  }
  if (kind === "raid" && seat === PLAYER) return [[data.rival, "raided"]];
  if (kind === "raid" && data.rival === PLAYER) return [[seat, "raids"]];
  if (kind === "anger") return seat === PLAYER ? everybody("gloats", active) : [[seat, "angered"]];
  if (kind === "cancelled" && data.rival === PLAYER) return [[seat, "foiled"]];
  return isAmong("removed demolished transferred", event) ? [[seat, "loses"]] : [];
}

/** One of some lines. It is the same for as long as `salt`, which is the table's code. */
export function lineOf(lines: Text[] | undefined, salt: string) {
  const number = [...salt].reduce((sum, sign) => sum + sign.charCodeAt(0), 0);
  return lines?.[number % lines.length];
}

/** All that has been said so far, and the seats that have had a setback in this turn. */
export function listen(log: GameEvent[], rivals: Rival[], salt: string) {
  const seats = rivals.map((_, index) => index + 1);
  const said: Taunt[] = [];
  const upset = new Set<number>();
  const weekOf = new Map<string, number>();
  let [week, active, saidThisTurn] = [0, PLAYER, 0];
  let raider: number | undefined;
  log.forEach((event, index) => {
    if (event.kind === "week") week += 1;
    if (event.kind === "turn") {
      [active, saidThisTurn] = [event.seat, 0];
      upset.clear();
    }
    if (isAmong("raid raid_over", event)) raider = event.kind === "raid" ? event.seat : undefined;
    for (const [seat, key] of cuesOf(event, seats, active, raider)) {
      const isSetback = SETBACKS.includes(key);
      if (isSetback) upset.add(seat);
      // A line for one card may never get another chance, so it need not wait.
      const pause = key === event.data.card ? 1 : EVENTS_BETWEEN;
      const isTooSoon =
        saidThisTurn >= MOST_IN_A_TURN ||
        index - (said.at(-1)?.index ?? -Infinity) < pause ||
        week - (weekOf.get(key) ?? -Infinity) < WEEKS_BETWEEN_ALIKE;
      const [, lines = []] =
        Object.entries(rivals[seat - 1]?.taunts ?? {}).find(([each]) => each === key) ?? [];
      const fresh = lines.filter((line) => !said.some((old) => old.line.pl === line.pl));
      const line = isTooSoon ? undefined : lineOf(fresh, salt);
      if (!line) continue;
      said.push({ index, seat, line, mood: isSetback ? "angry" : "smug" });
      weekOf.set(key, week);
      saidThisTurn += 1;
    }
  });
  return { said, upset };
}

export function moodOf({ players, result }: SimWiochaView, seat: number, isUpset = false): Mood {
  if (players[seat]?.out) return "beaten";
  if (result) {
    const hasLost = result.winners.includes(PLAYER) && !result.winners.includes(seat);
    return hasLost ? "beaten" : "smug";
  }
  return isUpset || (players[seat]?.anger ?? 0) >= ANGRY_FROM ? "angry" : "smug";
}
