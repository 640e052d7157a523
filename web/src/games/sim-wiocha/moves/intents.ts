// Turns the server's moves into taps. It knows the shape of each move, and no rules.
import type { GroupView, Member, SimWiochaView } from "../../../protocol";
import type { Move } from "../../../table/traits";

/** Something on the table that can be tapped. */
export type Spot = `hand:${string}` | `piece:${number}` | `seat:${number}`;

/** A move as taps: on its subject, perhaps on a button, and then on its target if it has one. */
export interface Intent {
  move: Move;
  verb: string;
  /** Intents with the same action differ only in their target. */
  action: string;
  subjects: Spot[];
  targets: Spot[];
  /** The property that acts, when the subject is its holder. */
  gear?: string;
}

const ON_A_GROUP = ["collect", "split", "recall", "join", "hire", "attack"];
const ON_A_CARD = ["use", "move", "hold_back", "bring_in"];
const TO_A_MEMBER = ["give", "move"];
/** A tap on their target is enough. The others first need their button, since they can clash. */
export const DIRECT = ["give", "play", "join", "hire", "attack"];

/** The groups of every yard. */
export const groupsOf = (view: SimWiochaView) => view.players.flatMap((yard) => yard.groups);

const spotsOf = (group: GroupView): Spot[] => group.members.map((m) => `piece:${m.id}` as const);

/** The taps that make each move on offer. */
export function intentsOf(view: SimWiochaView): Intent[] {
  const groups = new Map(groupsOf(view).map((group) => [group.id, group]));
  const holders = new Map<number, Member>();
  for (const member of groupsOf(view).flatMap((group) => group.members)) {
    if (member.gear) holders.set(member.gear.id, member);
  }
  const whole = (id: number): Spot[] => {
    const group = groups.get(id);
    if (group) return spotsOf(group);
    return [id < view.players.length ? `seat:${id}` : `piece:${id}`];
  };

  return view.moves.map((move) => {
    const verb = String(move[0]);
    const [, first] = move;
    if (verb === "choose") {
      const picked = view.choice?.targets[first as number];
      const targets = picked === undefined ? [] : whole(picked);
      return { move, verb, action: move.join(" "), subjects: [], targets };
    }
    const stem = move.slice(0, verb === "raid" ? 1 : verb === "use" ? 3 : 2);
    const target = move[stem.length] as number | undefined;
    const holder = ON_A_CARD.includes(verb) ? holders.get(first as number) : undefined;
    let subjects: Spot[] = [];
    if (typeof first === "string") subjects = [`hand:${first}`];
    else if (ON_A_CARD.includes(verb)) subjects = [`piece:${holder?.id ?? (first as number)}`];
    else if (ON_A_GROUP.includes(verb)) subjects = whole(first as number);
    let targets: Spot[] = [];
    if (target !== undefined)
      targets = TO_A_MEMBER.includes(verb) ? [`piece:${target}`] : whole(target);
    return { move, verb, action: stem.join(" "), subjects, targets, gear: holder?.gear?.card };
  });
}
