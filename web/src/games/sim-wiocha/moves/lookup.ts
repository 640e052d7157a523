// Finding things in a view, and naming them.
import type { Face, GroupView, Mark, PlaceView, SimWiochaView } from "../../../protocol";
import type { Session } from "../../../table/session";
import { hasMessage, local, signed, t } from "../../../ui/i18n";
import { groupsOf, numberAt, type Spot } from "./intents";

export type Piece = GroupView | PlaceView;

/** The view of a Sim Wiocha table. */
export const viewOf = (session: Session) => session.table.view as SimWiochaView;

export const isGroup = (piece: Piece): piece is GroupView => "members" in piece;

export const hasMark = (piece: Piece, kind: Mark["kind"]) =>
  piece.marks.some((mark) => mark.kind === kind);

/** Giving income exhausts a place every week, which matters only if it has another use. */
export const showsExhausted = (piece: Piece, face: Face) =>
  piece.exhausted && (face.type !== "place" || face.abilities.length > 0);

/** The seat whose yard has that group or place, or -1. */
export const ownerOf = (view: SimWiochaView, id: number) =>
  view.players.findIndex(({ groups, places }) =>
    [...groups, ...places].some((piece) => piece.id === id),
  );

/** The group or the place with that number, if it is still there. */
export function pieceOf(view: SimWiochaView, id: number): Piece | undefined {
  const { groups = [], places = [] } = view.players[ownerOf(view, id)] ?? {};
  return [...groups, ...places].find((piece) => piece.id === id);
}

/** The card with that number: a member, its property, a place or an announced card. */
export function cardOf(view: SimWiochaView, id: number) {
  const members = groupsOf(view).flatMap((group) => group.members);
  const places = view.players.flatMap((yard) => yard.places);
  const all = [...members, ...members.map((each) => each.gear), ...places, ...view.announced];
  return all.find((each) => each?.id === id)?.card;
}

/** The cards at a spot, the main one first. It has none once it is gone. */
export function cardsAt(view: SimWiochaView, spot: Spot | undefined): string[] {
  if (!spot || spot.startsWith("seat:")) return [];
  if (spot.startsWith("hand:"))
    return view.hand.some(({ card }) => spot === `hand:${card}`) ? [spot.slice(5)] : [];
  const piece = pieceOf(view, numberAt(spot));
  if (piece && isGroup(piece))
    return piece.members.flatMap(({ card, gear }) => (gear ? [card, gear.card] : [card]));
  const card = cardOf(view, numberAt(spot));
  return card ? [card] : [];
}

/** The name of a seat, a group or a card, by its number. */
export function nameOf(session: Session, id: number) {
  const view = viewOf(session);
  if (id < view.players.length) return session.nameOf(id);
  const members = groupsOf(view).find((group) => group.id === id)?.members;
  const cards = members?.map((member) => member.card) ?? [cardOf(view, id) ?? ""];
  return cards.map(session.cardName).join(" + ");
}

/** Whether the viewer's yard has that place or person already, so that a copy would improve it. */
export function isSpare(session: Session, card: string) {
  const view = viewOf(session);
  const { groups = [], places = [] } = view.players[view.seat ?? -1] ?? {};
  const inPlay = [...groups.flatMap((group) => group.members), ...places];
  return session.face(card).type !== "crowd" && inPlay.some((each) => each.card === card);
}

/** A mark in words. One that the catalogues do not know goes by its name in packs. */
export function markText({ kind, amount = 0 }: Mark) {
  const key = `sim-wiocha-mark-${kind}`;
  return hasMessage(key) ? t(key, { amount, signed: signed(amount) }) : kind;
}

/** One answer to the open question: its words, and the seat that has it if it is a piece. */
export function answerAt(session: Session, index: number): { text: string; seat?: number } {
  const view = viewOf(session);
  if (!view.choice) return { text: session.cardName(view.editing?.offers[index] ?? "") };
  const { card, block, targets } = view.choice;
  const target = targets[index];
  if (target === undefined) return { text: local(session.face(card).options?.[block]?.[index]) };
  const [text, seat] = [nameOf(session, target), ownerOf(view, target)];
  return seat < 0 ? { text } : { text, seat };
}
