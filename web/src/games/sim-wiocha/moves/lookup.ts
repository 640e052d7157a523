import type { Face, Gear, Mark, SimWiochaView } from "../../../protocol";
import { groupsOf, type Spot } from "./intents";

export interface Piece {
  card: string;
  gear?: Gear | null;
  exhausted?: boolean;
  marks?: Mark[];
  attack?: number;
  defence?: number;
  to_demolish?: number;
}

/** Giving income exhausts a place every week, which matters only if it has another use. */
export const showsExhausted = (piece: Piece, face: Face) =>
  Boolean(piece.exhausted) && (face.type !== "place" || face.abilities.length > 0);

/** The card at a spot, if it is still there. */
export function pieceAt(view: SimWiochaView, spot: Spot | undefined): Piece | undefined {
  const [kind, name = ""] = spot?.split(":") ?? [];
  if (kind === "hand") return view.hand.find((each) => each.card === name);
  if (kind !== "piece") return undefined;
  for (const group of groupsOf(view)) {
    const member = group.members.find((each) => each.id === Number(name));
    if (member) return { ...group, ...member };
  }
  const others = [...view.players.flatMap((yard) => yard.places), ...view.announced];
  return others.find((each) => each.id === Number(name));
}
