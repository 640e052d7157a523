// Turns the server's moves into taps. It knows the shape of each move, and no rules.
import type { SimWiochaView } from "../../../protocol";
import type { Move } from "../../../table/traits";

/** Something on the table that can be tapped. A group is one spot, with all that it carries. */
export type Spot = `hand:${string}` | `piece:${number}` | `seat:${number}`;

/** A move as taps: on its subject, perhaps on a button, and then on its target if it has one. */
export interface Intent {
  move: Move;
  verb: string;
  /** Intents with the same action differ only in their target. */
  action: string;
  subject?: Spot;
  target?: Spot;
  /** The property that acts, when the subject is its holder. */
  gear?: string;
}

const ON_A_PIECE = [
  ...["collect", "split", "recall", "join", "hire", "attack"],
  ...["use", "move", "hold_back", "bring_in"],
];

/** The groups of every yard. */
export const groupsOf = (view: SimWiochaView) => view.players.flatMap((yard) => yard.groups);

/** The number of the piece or the seat at a spot. */
export const numberAt = (spot: Spot) => Number(spot.split(":")[1]);

/** The taps that make each move on offer. */
export function intentsOf(view: SimWiochaView): Intent[] {
  const within = new Map<number, number>();
  const gears = new Map<number, string>();
  for (const group of groupsOf(view)) {
    for (const { id, gear } of group.members) {
      within.set(id, group.id);
      if (gear) within.set(gear.id, group.id);
      if (gear) gears.set(gear.id, gear.card);
    }
  }
  const spotOf = (id?: number): Spot | undefined => {
    if (id === undefined) return undefined;
    return id < view.players.length ? `seat:${id}` : `piece:${within.get(id) ?? id}`;
  };

  return view.moves.map((move) => {
    const verb = String(move[0]);
    const [, first] = move;
    if (verb === "choose") {
      const target = spotOf(view.choice?.targets[first as number]);
      return { move, verb, action: move.join(" "), target };
    }
    const stem = move.slice(0, verb === "raid" ? 1 : verb === "use" ? 3 : 2);
    const target = spotOf(move[stem.length] as number | undefined);
    const intent = { move, verb, action: stem.join(" "), target };
    if (typeof first === "string") return { ...intent, subject: `hand:${first}` };
    if (!ON_A_PIECE.includes(verb)) return intent;
    return { ...intent, subject: spotOf(first), gear: gears.get(first as number) };
  });
}
