// Which finds are worth their room on the screen. The rest are folded away.
import type { FindView, WykopppView } from "../../protocol";

export interface OwnedFind extends FindView {
  owner: number;
}

const FRESH = 4;
const MOST_ON_TV = { front: 4, all: 8 };

/** Everybody's finds, the newest first. */
export const findsIn = (view: WykopppView): OwnedFind[] =>
  view.players
    .flatMap((player, owner) => player.finds.map((find) => ({ ...find, owner })))
    .sort((a, b) => b.id - a.id);

const isTouched = (find: FindView) => find.votes !== 0 || find.comments > 0;

/** The finds with votes or comments, those that are `pinned`, and the newest few. */
export function worthShowing(finds: OwnedFind[], pinned: number[]) {
  return finds.filter((find, age) => age < FRESH || isTouched(find) || pinned.includes(find.id));
}

/** One player's untouched finds are all alike to the rules, so the oldest stands for them all. */
export function standIns(finds: OwnedFind[]) {
  const untouched = finds.filter((find) => !isTouched(find));
  return [...new Map(untouched.map((find) => [find.owner, find.id])).values()];
}

/** As many as a room can read, the best first, and always the one in the `news`. */
export function forTv(finds: OwnedFind[], news?: number) {
  const byMerit = (a: OwnedFind, b: OwnedFind) => b.votes - a.votes || b.worth - a.worth;
  const best = (front: boolean, most: number) =>
    finds
      .filter((find) => find.front === front)
      .sort((a, b) => Number(b.id === news) - Number(a.id === news) || byMerit(a, b))
      .slice(0, most);
  const front = best(true, MOST_ON_TV.front);
  const chosen = [...front, ...best(false, MOST_ON_TV.all - front.length)];
  return chosen.sort((a, b) => byMerit(a, b) || b.id - a.id);
}
