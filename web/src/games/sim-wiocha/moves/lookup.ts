import type { Face, Gear, Mark, SimWiochaView } from "../../../protocol";
import type { Session } from "../../../table/session";
import { hasMessage, local, signed, t } from "../../../ui/i18n";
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

/** A mark in words. One that the catalogues do not know goes by its name in packs. */
export function markText({ kind, amount = 0 }: Mark) {
  const key = `sim-wiocha-mark-${kind}`;
  return hasMessage(key) ? t(key, { amount, signed: signed(amount) }) : kind;
}

/** One answer to the open choice: an option's words, or a target and the seat that has it. */
export function answerAt(session: Session, index: number): { text: string; seat?: number } {
  const view = session.table.view as SimWiochaView;
  if (!view.choice) return { text: "" };
  const { card, block, targets } = view.choice;
  const target = targets[index];
  if (target === undefined) return { text: local(session.face(card).options?.[block]?.[index]) };
  if (target < view.players.length) return { text: session.nameOf(target) };
  const seat = view.players.findIndex(({ groups, places }) =>
    [...groups, ...places].some((piece) => piece.id === target),
  );
  const group = groupsOf(view).find((each) => each.id === target);
  const cards = group?.members ?? [pieceAt(view, `piece:${target}`)];
  const text = cards.map((each) => session.cardName(each?.card ?? "")).join(" + ");
  return seat < 0 ? { text } : { text, seat };
}
