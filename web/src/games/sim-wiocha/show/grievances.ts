import { END_OF_RAID, type GameEvent, isAmong } from "./events";

/** Who did it, and by what. `kind` ends the key of the words for it. */
export interface Culprit {
  kind: "raided" | "raiding" | "card" | "own" | "news" | "counter" | "earlier" | "none";
  rival?: number;
  card?: string;
}

/** One raid or card, and all that it cost the viewer. */
export interface Grievance {
  culprit: Culprit;
  /** Where in the log it was last added to. */
  at: number;
  harms: GameEvent[];
}

const ACTS = "organise improve give play use collect hire recall join split move raid end_turn";
const LOSSES = "removed gear_lost transferred pay smash diverted income_lost debt anger discarded";

/** Where the log stood when the seat last did something of its own accord. */
export function lastActOf(log: GameEvent[], me: number) {
  let index = log.length;
  while (index > 0 && !(log[index - 1]?.seat === me && isAmong(ACTS, log[index - 1]))) index--;
  return index;
}

function isHarm(event: GameEvent, { kind }: Culprit) {
  if (kind === "own") return isAmong("anger debt removed gear_lost discarded", event);
  if (isAmong("marked exposed", event)) return event.data.until !== END_OF_RAID;
  return isAmong(LOSSES, event) || isAmong("demolished cancelled fizzled", event);
}

/** What was done to a seat from a place in the log onwards, in order and by culprit. */
export function grievancesOf(log: GameEvent[], me: number, from: number): Grievance[] {
  const found = new Map<Culprit, Grievance>();
  const aimedAtMe = new Set<number>();
  const headlines = new Set<string>();
  let raid: Culprit | undefined;
  let acting: Culprit | undefined;
  let nobody: Culprit = { kind: "none" };
  let start = from; // no raid, card or headline outlasts its week
  while (start > 0 && log[start]?.kind !== "week") start--;
  for (let at = start; at < log.length; at++) {
    const event = log[at] as GameEvent;
    const { kind, seat, data, step } = event;
    const before = log[at - 1];
    const blame = (culprit: Culprit, ...harms: GameEvent[]) => {
      const earlier = found.get(culprit)?.harms ?? [];
      if (at >= from) found.set(culprit, { culprit, at, harms: [...earlier, ...harms] });
    };
    const isNewMove = step !== before?.step && !isAmong("chose picked", event);
    if (isNewMove || isAmong("window turn income upkeep duel raid_stage", event))
      acting = undefined;
    if (isAmong("turn triggered resolved", event)) nobody = { kind: "none" };

    if (kind === "headline") headlines.add(data.card);
    else if (isAmong("play use", event) && data.rival === me) aimedAtMe.add(data.id);
    else if (kind === "raid" && seat === me) raid = { kind: "raiding", rival: data.rival };
    else if (kind === "raid")
      raid = data.rival === me ? { kind: "raided", rival: seat } : undefined;
    else if (kind === "raid_over") {
      if (raid?.kind === "raided") blame(raid);
      raid = undefined;
    } else if (isAmong("resolved triggered", event)) {
      const whose = headlines.has(data.card) ? "news" : seat === me ? "own" : "card";
      acting = { kind: whose, rival: seat, card: data.card };
      if (whose === "card" && aimedAtMe.has(data.id) && !raid) blame(acting);
    } else if (seat === me && kind === "cancelled") {
      if (acting) found.delete(acting);
      blame({ kind: "counter", rival: data.rival, card: data.by }, event);
    } else if (seat === me && isAmong("income_lost diverted", event) && !data.card) {
      nobody = { kind: "earlier" };
      blame(nobody, event);
    } else if (seat === me && !(kind === "removed" && before?.kind === "demolished")) {
      const culprit = (kind === "fizzled" ? undefined : (acting ?? raid)) ?? nobody;
      if (isHarm(event, culprit)) blame(culprit, event);
    }
  }
  return [...found.values()];
}
