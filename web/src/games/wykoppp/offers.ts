import type { WykopppView } from "../../protocol";
import type { Session } from "../../table/session";
import type { Move } from "../../table/traits";

export type Request = "remove" | "ban" | "modernise";

/** What the parts of the board share. */
export interface Offers {
  session: Session;
  view: WykopppView;
  /** The request to the admins whose target is being picked. */
  request?: Request;
  /** The handler that makes a move, if the server offers it. */
  offer(...move: Move): (() => void) | undefined;
}

/** Indexes the view's moves, so that each control can ask for its own. */
export function offersOf(session: Session, request?: Request): Offers {
  const view = session.table.view as WykopppView;
  const offered = new Set(view.moves.map(String));
  const offer = (...move: Move) =>
    offered.has(String(move)) ? () => session.play(move) : undefined;
  return { session, view, request, offer };
}
