import { centreOf, type Stage } from "../../../table/show/stage";

const plaque = (seat: number) => `[data-seat="${seat}"]`;

/** A group or a place, in its duel if it is in one. A closed yard does not show it. */
export const pieceOf = (stage: Stage, number = 0) =>
  stage.find(`[data-duel] [data-piece~="${number}"]`, `[data-piece~="${number}"]`);

export const plaqueOf = (stage: Stage, seat: number) => stage.find(plaque(seat));

export const pieceOrPlaque = (stage: Stage, number: number | undefined, seat: number) =>
  pieceOf(stage, number) ?? plaqueOf(stage, seat);

export const purseOf = (stage: Stage, seat: number) =>
  stage.find(`[data-purse="${seat}"]`, plaque(seat));

export const angerOf = (stage: Stage, seat: number) =>
  stage.find(`[data-anger="${seat}"]`, plaque(seat));

export const yardOf = (stage: Stage, seat: number) =>
  stage.find(`[data-yard="${seat}"]`, plaque(seat));

export const announcedOf = (stage: Stage, id: number) => stage.find(`[data-announced="${id}"]`);

/** Where cards are shown to everybody. */
export const road = (stage: Stage) => centreOf(stage.find("[data-road]"));

/** Where a seat's cards come from. */
export function handOf(stage: Stage, seat: number, isMine: boolean) {
  const card = isMine ? stage.find("[data-hand]") : undefined;
  return centreOf(card?.parentElement ?? plaqueOf(stage, seat));
}
