// A raid before it is sent: who would meet whom, and how that would end by the view's numbers.
import type { DuelView, GroupView, RaidView, SimWiochaView } from "../../../protocol";
import type { Move } from "../../../table/traits";
import { hasMark, type Piece } from "./lookup";

/** An attacker, and its defender. With none, it goes in unopposed. */
export type Pair = [attacker: GroupView, defender?: GroupView];

/** The groups that stand in a raid's way. */
export const defendersOf = (view: SimWiochaView, seat: number) =>
  view.players[seat]?.groups.filter((group) => !group.job && !hasMark(group, "away")) ?? [];

/** The active player's groups that can still be sent. */
export const raidersOf = (view: SimWiochaView) =>
  defendersOf(view, view.active).filter((group) => !group.exhausted && !hasMark(group, "beaten"));

/** The defenders who are in none of these duels. */
export const freeDefenders = (view: SimWiochaView, victim: number, duels: DuelView[] = []) =>
  defendersOf(view, victim).filter(({ id }) => !duels.some((duel) => duel.defender === id));

export const canTouch = (attacker: GroupView, piece: Piece) =>
  (attacker.reach ?? 0) >= (piece.protection ?? 0);

function verdictOf([attacker, defender]: Pair) {
  if (defender && !canTouch(attacker, defender)) return "void";
  if (defender && defender.defence >= attacker.attack)
    return defender.defence > attacker.attack ? "lost" : "tie";
  return hasMark(attacker, "foiled") ? "foiled" : "won";
}

function duelOf(pair: Pair): DuelView {
  const [{ id: attacker, attack }, { id: defender = 0, defence = 0 } = {}] = pair;
  const verdict = verdictOf(pair);
  const winner = verdict === "won" ? attacker : verdict === "lost" ? defender : 0;
  const effect = winner ? Math.abs(attack - defence) : 0;
  return { attacker, defender, attack, defence, winner, effect, verdict, allows: [] };
}

/** The raid as the server would show it with these pairs sent in. */
export function forecast(view: SimWiochaView, victim: number, pairs: Pair[]): RaidView {
  const opposed = [...(view.raid?.duels ?? []), ...pairs.filter((pair) => pair[1]).map(duelOf)];
  const all_paired = !freeDefenders(view, victim, opposed).length;
  const unopposed = all_paired ? pairs.filter((pair) => !pair[1]).map(duelOf) : [];
  const { places = [] } = view.players[victim] ?? {};
  const duels = [...opposed, ...unopposed].map((duel) => {
    const group = view.players[view.active]?.groups.find(({ id }) => id === duel.attacker);
    const allows = [
      "smash",
      duel.defender ? "kick" : "",
      all_paired && duel.effect >= (view.riot_lead ?? 0) ? "riot" : "",
      all_paired && group && places.some((place) => canTouch(group, place)) ? "demolish" : "",
    ];
    return { ...duel, allows: duel.verdict === "won" ? allows.filter(Boolean) : [] };
  });
  const untouched = { orders: [], sieges: [], held_back: [], brought_in: [] };
  return { victim, stage: "pairing", duels, all_paired, ...untouched };
}

/** A rough worth, for choosing between plans: riots first, and no group thrown away. */
function worthOf({ duels }: RaidView) {
  let worth = 0;
  for (const { verdict, effect, defender, allows } of duels) {
    if (verdict === "lost") worth -= 6;
    if (verdict === "won") worth += allows.includes("riot") ? 10 : (defender ? 3 : 0) + effect / 3;
  }
  return worth;
}

/** Only duels that are won, each by the weakest group that wins it. */
function safePairs(raiders: GroupView[], defenders: GroupView[]) {
  const left = [...raiders].reverse();
  return defenders.flatMap((defender): Pair[] => {
    const index = left.findIndex((group) => verdictOf([group, defender]) === "won");
    return index < 0 ? [] : [[left.splice(index, 1)[0] as GroupView, defender]];
  });
}

/** Every defender tied up. Attackers change places for as long as that helps. */
function fullPairs(raiders: GroupView[], defenders: GroupView[], worth: (of: Pair[]) => number) {
  const pairsOf = (order: GroupView[]) =>
    order
      .map((group, index): Pair => [group, defenders[index]])
      .filter(([group, defender]) => defender || group.attack > (group.income ?? 0));
  let [best, most, isBetter] = [raiders, worth(pairsOf(raiders)), true];
  while (isBetter) {
    isBetter = false;
    for (const one of defenders.keys()) {
      for (let other = one + 1; other < best.length; other++) {
        const order = best.map(
          (each, at) => best[at === one ? other : at === other ? one : at] ?? each,
        );
        const found = worth(pairsOf(order));
        if (found > most + 0.01) [best, most, isBetter] = [order, found, true];
      }
    }
  }
  return pairsOf(best);
}

/** The pairing to start from. Where nothing can be won, it is the least bad single duel. */
export function propose(view: SimWiochaView, victim: number): Pair[] {
  const raiders = raidersOf(view).sort((a, b) => b.attack - a.attack);
  const defenders = freeDefenders(view, victim, view.raid?.duels);
  defenders.sort((a, b) => b.defence - a.defence);
  const worth = (pairs: Pair[]) => worthOf(forecast(view, victim, pairs));
  const plans = [safePairs(raiders, defenders)];
  if (raiders.length >= defenders.length) plans.push(fullPairs(raiders, defenders, worth));
  if (raiders[0]) plans.push([[raiders[0], defenders[defenders.length - 1]]]);
  const possible = plans.filter((pairs) => pairs.length || view.raid?.duels.length);
  return possible.sort((a, b) => worth(b) - worth(a))[0] ?? [];
}

/** The rival against whom the proposed pairing does best; of equals, the angriest. */
export function bestVictim(view: SimWiochaView, seats: number[]) {
  const promise = (seat: number) =>
    worthOf(forecast(view, seat, propose(view, seat))) + (view.players[seat]?.anger ?? 0) / 10;
  const promises = seats.map(promise);
  return seats[promises.indexOf(Math.max(...promises))];
}

/** Sends `attacker` at `defender`. Whoever had that defender takes the attacker's old one. */
export function repaired(pairs: Pair[], attacker: GroupView, defender?: GroupView): Pair[] {
  const old = pairs.find(([group]) => group.id === attacker.id);
  const others = pairs
    .filter((pair) => pair !== old)
    .map((pair): Pair => (defender && pair[1]?.id === defender.id ? [pair[0], old?.[1]] : pair));
  return [...others, [attacker, defender]];
}

/** The moves that make a forecast real, from wherever the server's raid stands. */
export function movesOf(view: SimWiochaView, plan: RaidView): Move[] {
  const attacks = plan.duels
    .slice(view.raid?.duels.length ?? 0)
    .map(({ attacker, defender }) => ["attack", attacker, ...(defender ? [defender] : [])]);
  return [...(view.raid ? [] : [["raid", plan.victim]]), ...attacks, ["done"]];
}
