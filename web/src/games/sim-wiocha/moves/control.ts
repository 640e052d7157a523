import type { GroupView, RaidView, SimWiochaView, YardView } from "../../../protocol";
import type { Session } from "../../../table/session";
import type { Move } from "../../../table/traits";
import { type Intent, intentsOf, numberAt, type Spot } from "./intents";
import { ownerOf, pieceOf, viewOf } from "./lookup";
import { movesOfOrders, type Orders, proposeOrders, scoresOf } from "./orders";
import * as plans from "./plan";

/** A tap on their target is enough. The others first need their button, since they can clash. */
const DIRECT = ["give", "play", "join", "hire", "attack"];

/** What has been tapped, and not yet sent. */
export interface Selection {
  spot?: Spot;
  /** Which card of the hand was tapped. */
  index?: number;
  /** The action whose button was pressed, and which now waits for a target. */
  action?: string;
  /** A group that was aimed at, in which the move could mean either of two cards. */
  within?: Spot;
  enlarged?: Spot;
  /** The rival whose yard was opened by a tap. */
  opened?: number;
  /** The raid being planned. Without `pairs`, it is as proposed. */
  plan?: { victim: number; pairs?: plans.Pair[] };
  orders?: Orders;
  /** The winner whose orders are listed. */
  ordering?: number;
  /** The cards of the hand that are to be set aside, by their index. */
  picks?: number[];
  /** The key of a message that says why the last tap did nothing. */
  refusal?: string;
}

/** The rest of what one confirmation promised, to be sent when the game asks for it. */
export type Errand = { setAside: string[] } | { orders: Orders; scores: string };

/** What the player has picked so far, and what a tap on anything would do next. */
export class Control {
  readonly view: SimWiochaView;
  /** The viewer's yard, for as long as they are in the game. */
  readonly mine?: YardView;
  readonly intents: Intent[];
  /** What the selected card can do. */
  readonly options: Intent[];
  /** The moves that one more tap, on a target, would make. */
  readonly aimed: Intent[];
  /** The raid to draw: the plan while there is one, or else the server's. */
  readonly raid: RaidView | null;
  /** The plan's pairs, while a raid is being planned. */
  readonly pairs?: plans.Pair[];
  readonly orders: Orders;
  /** The picks, while cards are being set aside. */
  readonly picks?: number[];
  private readonly lit: Set<Spot | undefined>;
  private readonly targets: Set<Spot | undefined>;

  constructor(
    readonly session: Session,
    readonly selection: Selection,
    readonly select: (selection: Selection) => void,
    private readonly promise: (errand: Errand) => void,
    /** An errand is answering the game's question, so the player is not asked. */
    readonly isSpokenFor: boolean,
  ) {
    const view = viewOf(session);
    this.view = view;
    const yard = view.players[view.seat ?? -1];
    this.mine = yard?.out ? undefined : yard;
    const offered = isSpokenFor ? [] : intentsOf(view);
    const isAsked = offered.length > 0 && view.active === view.seat;
    const isPairing = isAsked && view.prompt === "raid" && view.raid?.stage === "pairing";
    const victim = isPairing ? view.raid?.victim : isAsked ? selection.plan?.victim : undefined;
    this.raid = view.raid;
    if (victim !== undefined) {
      this.pairs = selection.plan?.pairs ?? plans.propose(view, victim);
      this.raid = plans.forecast(view, victim, this.pairs);
    }
    const commands = this.raid && offered.length && (this.pairs || this.raid.stage !== "pairing");
    this.orders = commands ? proposeOrders(session, this.raid as RaidView, selection.orders) : {};
    if (isAsked) this.picks = selection.picks ?? (view.prompt === "set_aside" ? [] : undefined);

    const isModal = this.pairs || this.picks;
    this.intents = offered.filter((intent) => !(isModal && intent.subject));
    this.options = this.intents.filter(({ subject }) => subject && subject === selection.spot);
    this.aimed = this.findAimed();
    this.targets = new Set(this.pairs ? this.planTargets() : this.aimed.map((each) => each.target));
    const raiders = this.pairs ? plans.raidersOf(view) : [];
    this.lit = new Set(this.intents.map((intent) => intent.subject));
    for (const { id } of raiders) this.lit.add(`piece:${id}`);
  }

  private findAimed() {
    const aiming = (intents: Intent[]) => intents.filter((intent) => intent.target);
    const { action } = this.selection;
    if (this.view.choice) return aiming(this.intents);
    if (action) return aiming(this.intents.filter((intent) => intent.action === action));
    const direct = aiming(this.options.filter(({ verb }) => DIRECT.includes(verb)));
    const uses = aiming(this.options.filter(({ verb }) => verb === "use"));
    return direct.length || new Set(uses.map((use) => use.action)).size > 1 ? direct : uses;
  }

  /** The selected group, if the plan can send it elsewhere. */
  get raider() {
    const raiders = this.pairs ? plans.raidersOf(this.view) : [];
    return raiders.find(({ id }) => this.selection.spot === `piece:${id}`);
  }

  /** The rivals who can be raided now. */
  get victims() {
    return this.intents.filter(({ verb }) => verb === "raid").map(({ move }) => Number(move[1]));
  }

  private planTargets(): Spot[] {
    const { view, raid } = this;
    if (!raid || !this.raider) return [];
    const present = raid.duels.find((duel) => duel.attacker === this.raider?.id)?.defender;
    const free = plans.freeDefenders(view, raid.victim, view.raid?.duels);
    return free.filter(({ id }) => id !== present).map(({ id }) => `piece:${id}` as const);
  }

  get isAiming() {
    return this.targets.size > 0;
  }

  isTarget = (spot: Spot) => this.targets.has(spot);

  markAt = (spot: Spot) => this.session.marks.value.get(spot);

  /** Whether it must not be hidden in a stack or a closed yard. */
  standsOut = (spot: Spot) => this.isTarget(spot) || Boolean(this.markAt(spot));

  isLit = (spot: Spot) => !this.isAiming && this.lit.has(spot);

  holdsTarget(seat: number) {
    const { groups, places } = this.view.players[seat] as YardView;
    return [...groups, ...places].some((piece) => this.isTarget(`piece:${piece.id}`));
  }

  /** The move that a hint suggests. */
  get advised() {
    const advice = this.session.advice.value;
    return advice && intentsOf({ ...this.view, moves: [advice] })[0];
  }

  offers = (action: string) => this.intents.some((intent) => intent.action === action);

  /** Changes part of the selection, and lets go of whatever card was in it. */
  change(part: Selection = {}) {
    const { opened, plan, orders, picks } = this.selection;
    this.select({ opened, plan, orders, picks, ...part });
  }

  /** Takes back the last step: the selected card, or else all that is unsent. */
  cancel = () => {
    const { spot, action, refusal } = this.selection;
    if ((spot && !this.picks) || action || refusal) this.change();
    else this.select({});
  };

  enlarge = (spot?: Spot) => this.select({ ...this.selection, enlarged: spot });

  play(...moves: Move[]) {
    this.select({});
    this.session.play(...moves);
  }

  /** Presses an action's button. */
  start(action: string) {
    const intent = this.intents.find((each) => each.action === action);
    const { spot, index } = this.selection;
    if (intent?.target && intent.verb !== "choose") this.change({ spot, index, action });
    else if (intent) this.play(intent.move);
  }

  /** Opens the plan of a raid on the yard that was opened, or else on the most promising. */
  planRaid(seat = this.selection.opened) {
    const { victims, view } = this;
    const victim = victims.includes(seat ?? -1) ? seat : plans.bestVictim(view, victims);
    if (victim === undefined) {
      const reason = plans.raidersOf(view).length ? "raided-everybody" : "nobody-ready";
      this.change({ refusal: `sim-wiocha-why-${reason}` });
    } else if (this.session.table.guide) this.play(["raid", victim]);
    else this.select({ plan: { victim } });
  }

  /** Changes the plan's pairs. */
  repair(pairs: plans.Pair[]) {
    if (this.raid) this.change({ plan: { victim: this.raid.victim, pairs } });
  }

  charge() {
    const plan = this.raid as RaidView;
    this.promise({ orders: this.orders, scores: scoresOf(plan) });
    this.play(...plans.movesOf(this.view, plan));
  }

  giveOrders = () => this.play(...movesOfOrders(this.orders));

  endTurn() {
    const setAside = (this.picks ?? []).map((index) => this.view.hand[index]?.card ?? "");
    if (this.view.prompt === "set_aside") {
      this.play(...setAside.map((card) => ["set_aside", card]), ["done"]);
    } else {
      this.promise({ setAside });
      this.play(["end_turn"]);
    }
  }

  /** Whether the server already holds that card of the hand as picked, as it does after a hint. */
  isSent(index: number) {
    const { hand, picks } = this.view;
    const card = hand[index]?.card;
    const copy = hand.slice(0, index).filter((each) => each.card === card).length;
    return copy < picks.filter((each) => each === card).length;
  }

  private tapTarget(spot: Spot) {
    const { raider, pairs, view } = this;
    const [first, second] = this.aimed.filter((intent) => intent.target === spot);
    if (raider && pairs)
      this.repair(plans.repaired(pairs, raider, pieceOf(view, numberAt(spot)) as GroupView));
    else if (second && second.verb !== "give") this.select({ ...this.selection, within: spot });
    else if (first) this.play(first.move);
  }

  private tapSeat(seat: number) {
    const { selection } = this;
    if (selection.plan && this.victims.includes(seat)) this.planRaid(seat);
    else this.select({ ...selection, opened: selection.opened === seat ? undefined : seat });
  }

  tap(spot: Spot, index?: number) {
    const { selection, picks, view } = this;
    const isMine = index !== undefined || ownerOf(view, numberAt(spot)) === view.seat;
    if (this.isTarget(spot)) this.tapTarget(spot);
    else if (spot.startsWith("seat:")) this.tapSeat(numberAt(spot));
    else if (picks && index !== undefined && !this.isSent(index)) {
      const others = picks.filter((each) => each !== index);
      this.change({ spot, index, picks: picks.includes(index) ? others : [...picks, index] });
    } else if (view.choice || !isMine || (spot === selection.spot && index === selection.index))
      this.enlarge(spot);
    else this.change({ spot, index });
  }
}
