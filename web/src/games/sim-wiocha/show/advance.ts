import type { DuelView, GroupView, Mark, SimWiochaView, YardView } from "../../../protocol";
import type { Facts, GameEvent } from "./events";

type View = SimWiochaView;
/** Changes a private copy of the view. What an event does not say is taken from `after`. */
type Change = (view: View, yard: YardView, facts: Facts, seat: number, after: View) => void;

const holds = (group: GroupView, numbers: number[]) =>
  group.members.some(({ id, gear }) => numbers.includes(id) || numbers.includes(gear?.id ?? 0));

/** The group that has this card, as a member or as property. */
export const groupOf = (view: View, card: number) =>
  view.players.flatMap((yard) => yard.groups).find((group) => card && holds(group, [card]));

function dropFromHand(view: View, seat: number, cards: string[]) {
  for (const card of seat === view.seat ? cards : []) {
    const index = view.hand.findIndex((each) => each.card === card);
    if (index >= 0) view.hand.splice(index, 1);
  }
}

/** Shows the named pieces as they will end up, with any newcomers last. */
const adopt: Change = (_, yard, { pieces }, seat, after) => {
  const { groups, places } = copyOf(after.players[seat] as YardView);
  const merged = <T extends { id: number }>(now: T[], then: T[], isNamed: (each: T) => boolean) => [
    ...now.flatMap((old) => (isNamed(old) ? (then.find(({ id }) => id === old.id) ?? []) : old)),
    ...then.filter((each) => isNamed(each) && !now.some(({ id }) => id === each.id)),
  ];
  yard.groups = merged(yard.groups, groups, (group) => holds(group, pieces));
  yard.places = merged(yard.places, places, (place) => pieces.includes(place.id));
};

const spend: Change = (view, yard, facts, seat, after) => {
  adopt(view, yard, facts, seat, after);
  dropFromHand(view, seat, [facts.card]);
};

const takeOut: Change = (view, yard, { pieces }) => {
  const stays = (id: number) => !pieces.includes(id);
  yard.groups = yard.groups.filter(({ id }) => stays(id));
  yard.places = yard.places.filter(({ id }) => stays(id));
  for (const group of yard.groups) if (!stays(group.job)) group.job = 0;
  const { raid } = view;
  if (!raid) return;
  raid.duels = raid.duels.filter(({ attacker, defender }) => stays(attacker) && stays(defender));
  raid.orders = raid.orders.filter(({ group, place }) => stays(group) && stays(place ?? 0));
  raid.sieges = raid.sieges.filter(({ place }) => stays(place));
};

/** The server's word on a duel if its numbers are these, and otherwise only who is ahead. */
function duelAt(after: View, duel: Pick<DuelView, "attacker" | "defender" | "attack" | "defence">) {
  const { attacker, defender, attack, defence } = duel;
  const known = after.raid?.duels.find((each) => each.attacker === attacker);
  if (known?.defender === defender && known.attack === attack && known.defence === defence) {
    return { ...known };
  }
  const lead = Math.sign(attack - defence) + 1;
  const winner = [defender, 0, attacker][lead] ?? 0;
  const verdict = ["lost", "tie", "won"][lead] ?? "";
  const effect = Math.abs(attack - defence);
  return { attacker, defender, attack, defence, winner, verdict, effect, allows: [] };
}

const pair: Change = (view, _, { attacker, defender = 0 }, __, after) => {
  if (!view.raid) return;
  const attack = groupOf(view, attacker)?.attack ?? 0;
  const defence = groupOf(view, defender)?.defence ?? 0;
  const others = view.raid.duels.filter((duel) => duel.attacker !== attacker);
  view.raid.duels = [...others, duelAt(after, { attacker, defender, attack, defence })];
};

const fight: Change = (view, _, facts, seat, after) => {
  const duel = view.raid?.duels.find(({ attacker }) => attacker === facts.attacker);
  if (duel) Object.assign(duel, duelAt(after, facts), { verdict: facts.verdict });
  const loser = { won: facts.defender, lost: facts.attacker }[facts.verdict];
  groupOf(view, loser ?? 0)?.marks.push({ kind: "beaten", until: seat });
};

const announce: Change = (view, _, { id, card, ability, aim, rival, pieces }, seat, after) => {
  const piece = groupOf(view, pieces.at(-1) ?? 0)?.id ?? pieces.at(-1) ?? null;
  const target = { none: null, player: rival, card: piece }[aim];
  const known = after.announced.find((each) => each.id === id);
  const last = aim === "card" && !pieces.length ? view.announced.at(-1)?.id : undefined;
  const guess = { id, seat, card, ability, source: 0, orgs: [], target: last ?? target };
  view.announced.push(known ?? guess);
};

const withdraw: Change = (view, _, { id }) => {
  view.announced = view.announced.filter((each) => each.id !== id);
};

const leave: Change = (view, yard, _, seat, after) => {
  Object.assign(yard, copyOf(after.players[seat]));
  if (seat === view.seat) view.hand = [];
  if (seat === view.active || seat === view.raid?.victim) view.raid = null;
  view.announced = [];
};

const CHANGES: Record<string, Change> = {
  week: (view, _, { week }) => Object.assign(view, { week }),
  headline: (view, _, __, ___, { news }) => Object.assign(view, { news, editing: null }),
  turn(view, yard, _, seat) {
    Object.assign(view, { active: seat, editing: null, picks: [] });
    for (const piece of [...yard.groups, ...yard.places]) piece.exhausted = false;
    for (const each of view.players.flatMap((one) => [one, ...one.groups, ...one.places])) {
      each.marks = each.marks.filter(({ until }) => until !== seat);
    }
  },
  drawn(view, _, __, seat, after) {
    if (seat === view.seat) view.hand = [...after.hand];
  },
  discarded: (view, _, { cards }, seat) => dropFromHand(view, seat, cards),
  set_aside: (view, _, __, seat) => dropFromHand(view, seat, view.picks.splice(0)),
  anger(_, yard, { total, cause }) {
    Object.assign(yard, { anger: total }, cause === "debt" && { debt: 0, anger_due: 0 });
  },
  calm: (_, yard, { total }) => Object.assign(yard, { anger: total }),
  diverted(view, _, { rival, rival_jabol, rival_debt }) {
    Object.assign(view.players[rival] ?? {}, { jabol: rival_jabol, debt: rival_debt });
  },
  organise: spend,
  improve: spend,
  give: spend,
  collect: adopt,
  join: adopt,
  split: adopt,
  hire: adopt,
  recall: adopt,
  move: adopt,
  removed: takeOut,
  gear_lost(_, yard, { pieces }) {
    for (const member of yard.groups.flatMap((group) => group.members)) {
      if (member.gear?.id === pieces[0]) member.gear = null;
    }
  },
  transferred(view, yard, facts, seat, after) {
    takeOut(view, yard, facts, seat, after);
    adopt(view, view.players[facts.rival] as YardView, facts, facts.rival, after);
  },
  marked(view, yard, { pieces: [id], mark, amount, until }, _, after) {
    const piece = [...yard.groups, ...yard.places].find((each) => each.id === id);
    piece?.marks.push({ kind: mark, amount, until } as Mark);
    const raised = (number: number) => Math.max(number + amount, 0);
    if (piece && "to_demolish" in piece) {
      if (mark === "resistance") piece.to_demolish = raised(piece.to_demolish);
    } else if (piece && mark === "strength") {
      for (const stat of ["strength", "attack", "defence"] as const)
        piece[stat] = raised(piece[stat]);
      for (const duel of view.raid?.duels ?? []) {
        const attack = duel.attacker === id ? raised(duel.attack) : duel.attack;
        const defence = duel.defender === id ? raised(duel.defence) : duel.defence;
        Object.assign(duel, duelAt(after, { ...duel, attack, defence }));
      }
    }
  },
  play(view, yard, facts, seat, after) {
    announce(view, yard, facts, seat, after);
    dropFromHand(view, seat, [facts.card]);
  },
  use: announce,
  resolved: withdraw,
  fizzled: withdraw,
  cancelled: withdraw,
  raid(view, _, { rival: victim }) {
    const lists = { duels: [], orders: [], sieges: [], held_back: [], brought_in: [] };
    view.raid = { ...lists, victim, stage: "pairing", all_paired: false };
  },
  raid_stage: (view, _, { stage }) => Object.assign(view.raid ?? {}, { stage }),
  pair,
  unopposed: pair,
  duel: fight,
  walkover: fight,
  raid_over: (view) => Object.assign(view, { raid: null }),
  out: leave,
  resign: leave,
};

const TOTALS = ["jabol", "debt", "hand_size", "deck_size", "aside_size"] as const;

// `structuredClone` is newer than the oldest phones and TVs.
const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data));

/** The view some events later. It is only on the way to `after`, and so need not be exact. */
export function advanced(before: View, events: GameEvent[], after: View): View {
  if (!events.length) return before;
  const view = { ...copyOf({ ...before, moves: [] }), choice: null };
  for (const { kind, seat, data } of events) {
    const yard = view.players[seat] as YardView;
    for (const total of TOTALS) if (total in data) yard[total] = data[total];
    CHANGES[kind]?.(view, yard, data, seat, after);
  }
  if (view.announced.length) return { ...view, prompt: "window", decider: null };
  return { ...view, prompt: view.raid ? "raid" : "deeds", decider: view.active };
}
