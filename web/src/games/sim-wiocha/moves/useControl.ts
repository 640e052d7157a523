// How a board keeps its `Control` from one drawing to the next.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { LiveSession } from "../../../table/liveSession";
import type { Session } from "../../../table/session";
import type { Move } from "../../../table/traits";
import { Control, type Errand, type Selection } from "./control";
import { viewOf } from "./lookup";
import { movesOfOrders, proposeOrders, scoresOf } from "./orders";

/** The errand's moves, if the game now asks just what the player has already answered. */
function movesFor(session: Session, errand?: Errand): Move[] | undefined {
  const { prompt, raid, moves, over_limit, hand } = viewOf(session);
  if (!errand || !moves.length || session.table.guide) return undefined;
  if ("setAside" in errand) {
    const copies = (cards: string[], card: string) => cards.filter((each) => each === card).length;
    const [held, picks] = [hand.map(({ card }) => card), errand.setAside];
    const areHeld = picks.every((card) => copies(picks, card) <= copies(held, card));
    if (prompt !== "set_aside" || over_limit > picks.length || !areHeld) return undefined;
    return [...picks.map((card) => ["set_aside", card]), ["done"]];
  }
  if (prompt !== "raid" || raid?.stage !== "outcomes" || scoresOf(raid) !== errand.scores)
    return undefined;
  const orders = proposeOrders(session, raid, errand.orders);
  const isAsPlanned = JSON.stringify(orders) === JSON.stringify(errand.orders);
  return isAsPlanned ? movesOfOrders(orders) : undefined;
}

/** An errand is tried once, and only in the turn in which it was given. */
function useErrand(session: Session, turn: string) {
  const [held, hold] = useState<{ turn: string; errand: Errand; sentAt?: number }>();
  const { step } = session.table;
  const isBusy = Boolean((session as Partial<LiveSession>).isBusy?.value);
  const isDue =
    held?.turn === turn && (held.sentAt === undefined || (held.sentAt === step && isBusy));
  const moves = isDue ? movesFor(session, held.errand) : undefined;
  useEffect(() => {
    if (!held || !moves || isBusy) return;
    session.play(...moves);
    hold({ ...held, sentAt: step });
  });
  return [Boolean(moves), (errand: Errand) => hold({ turn, errand })] as const;
}

/** A selection lasts while others move, and ends when the question put to the player changes. */
export function useNewControl(session: Session) {
  const view = viewOf(session);
  const turn = [view.week, view.active].join();
  const scene = [turn, view.raid?.victim].join();
  const question = [
    scene,
    view.prompt,
    view.raid?.stage,
    view.raid?.duels.length,
    view.last_id,
  ].join();
  const [held, setHeld] = useState({ scene, question, selection: {} as Selection });
  const [isSpokenFor, promise] = useErrand(session, turn);
  let { selection } = held;
  if (held.question !== question) {
    const { enlarged, spot, index } = selection;
    const opened = held.scene === scene ? selection.opened : undefined;
    selection = session.table.awaited ? { enlarged } : { enlarged, opened, spot, index };
    // Kept at once, so that nothing comes back if the same question is put again.
    Object.assign(held, { scene, question, selection });
  }
  const select = (next: Selection) => setHeld({ scene, question, selection: next });
  return new Control(session, selection, select, promise, isSpokenFor);
}

/** How the board hands its one `Control` to all its parts. */
export const ControlContext = createContext(undefined as unknown as Control);

/** The enclosing board's `Control`. */
export const useControl = () => useContext(ControlContext);
