// What the winners of a raid could do, what each would come to, and which to propose.
import type { DuelView, GroupView, PlaceView, RaidView, YardView } from "../../../protocol";
import type { Session } from "../../../table/session";
import type { Move } from "../../../table/traits";
import { t } from "../../../ui/i18n";
import { nameOf, pieceOf, viewOf } from "./lookup";
import { canTouch } from "./plan";

/** A winner's order by its number. An empty move gives the outcome up. */
export type Orders = Record<number, Move>;

export interface Outcome {
  move: Move;
  /** What it would come to, in words. */
  result: string;
  isWaste: boolean;
  worth: number;
}

/** The orders that the viewer could give to a duel's winner, now or once it is fought. */
export function ordersFor(session: Session, raid: RaidView, duel: DuelView): Move[] {
  const view = viewOf(session);
  if (raid.stage !== "pairing") {
    const isOrder = view.prompt === "raid" && raid.stage !== "fight";
    return view.moves.filter((move) => isOrder && move[1] === duel.winner);
  }
  const group = pieceOf(view, duel.attacker) as GroupView;
  const places = view.players[raid.victim]?.places.filter((place) => canTouch(group, place)) ?? [];
  return duel.allows.flatMap((verb) =>
    verb === "demolish" ? places.map(({ id }) => [verb, group.id, id]) : [[verb, group.id]],
  );
}

/** What one order would come to, together with the other winners' `orders`. */
export function outcomeOf(
  session: Session,
  raid: RaidView,
  duel: DuelView,
  move: Move,
  orders: Orders,
): Outcome {
  const view = viewOf(session);
  const victim = view.players[raid.victim] as YardView;
  const [verb, , place] = move;
  const alike = raid.duels.filter(({ winner }) => {
    const given = raid.orders.find((order) => order.group === winner);
    const [outcome, , at] = given ? [given.outcome, 0, given.place] : (orders[winner] ?? []);
    return winner !== duel.winner && outcome === verb && (at || 0) === (place ?? 0);
  });
  const before = alike.reduce((sum, each) => sum + each.effect, 0);
  const outcome = (key: string, worth: number, values = {}) => {
    const result = t(`sim-wiocha-outcome-${key}`, { yard: victim.kind, ...values });
    return { move, result, worth, isWaste: worth < 0 };
  };
  if (verb === "riot") {
    const isCapped = alike.length >= Number(session.table.options.riot_cap ?? Infinity);
    return isCapped ? outcome("capped", -1) : outcome("riot", 100);
  }
  if (verb === "smash") {
    const amount = duel.effect;
    const isRuin = before + amount > victim.jabol;
    return outcome(isRuin ? "debt" : "smash", amount + (isRuin ? 5 : 0), { amount });
  }
  if (verb === "kick") {
    const loser = duel.winner === duel.attacker ? duel.defender : duel.attacker;
    return outcome("kick", duel.defence + 3, { cards: nameOf(session, loser) });
  }
  if (verb !== "demolish") return outcome("nothing", -2);
  const {
    card,
    to_demolish: needed,
    marks,
    income = 0,
  } = pieceOf(view, Number(place)) as PlaceView;
  const help = marks.filter((mark) => mark.kind === "demolition");
  const attack = help.reduce((sum, mark) => sum + (mark.amount ?? 0), before + duel.effect);
  const values = { card: nameOf(session, Number(place)), attack, needed };
  if (attack < needed) return outcome("hopeless", -1, values);
  const worth = card === session.table.scenario?.goal_card ? 200 : 4 + 2 * income;
  return outcome("demolish", before && before >= needed ? 0 : worth, values);
}

/** An order for each winner that the viewer commands: the one `chosen`, or else the best. */
export function proposeOrders(session: Session, raid: RaidView, chosen: Orders = {}): Orders {
  const orders: Orders = {};
  const open = raid.duels.filter((duel) => ordersFor(session, raid, duel).length);
  for (const duel of open) {
    const wish = chosen[duel.winner];
    const offered = [[], ...ordersFor(session, raid, duel)].map(String);
    if (wish && offered.includes(String(wish))) orders[duel.winner] = wish;
  }
  for (const duel of open.filter(({ winner }) => !orders[winner])) {
    const outcomes = ordersFor(session, raid, duel).map((move) =>
      outcomeOf(session, raid, duel, move, orders),
    );
    orders[duel.winner] = outcomes.sort((a, b) => b.worth - a.worth)[0]?.move ?? [];
  }
  return orders;
}

/** The raid goes on by itself after the last order, so "done" only gives some up. */
export function movesOfOrders(orders: Orders): Move[] {
  const given = Object.values(orders).filter((move) => move.length);
  return given.length < Object.keys(orders).length ? [...given, ["done"]] : given;
}

/** Equal for a plan and its fight only if no answer has changed a duel. */
export const scoresOf = (raid: RaidView) =>
  String(raid.duels.map((d) => [d.attacker, d.defender, d.verdict, d.effect, ...d.allows]).sort());
