import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { SimWiochaView } from "../../../protocol";
import type { Session } from "../../../table/session";
import { DIRECT, type Intent, intentsOf, type Spot } from "./intents";

// Longer than the gap in a double tap, and shorter than reading a card takes.
const DOUBLE_TAP_MS = 500;

interface Selection {
  spot?: Spot;
  /** Which copy in the hand was tapped. */
  copy?: number;
  /** The action whose button was pressed, and which now waits for a target. */
  action?: string;
  enlarged?: Spot;
}

/** What the player has picked so far, and what a tap on anything would do next. */
export class Control {
  readonly view: SimWiochaView;
  readonly intents: Intent[];
  /** What the selected card can do. */
  readonly options: Intent[];
  /** The moves that one more tap, on a target, would make. */
  readonly aimed: Intent[];

  constructor(
    readonly session: Session,
    readonly selection: Selection,
    readonly select: (selection: Selection) => void,
    /** A card's question has only just come, so a tap was meant for what was there before. */
    readonly isTooSoon: boolean,
  ) {
    this.view = session.table.view as SimWiochaView;
    this.intents = intentsOf(this.view);
    const { spot, action } = selection;
    this.options = this.intents.filter((intent) => spot && intent.subjects.includes(spot));
    if (this.view.choice) this.aimed = this.intents.filter((intent) => intent.targets.length);
    else if (action) this.aimed = this.intents.filter((intent) => intent.action === action);
    else
      this.aimed = this.options.filter(
        (intent) => intent.targets.length && DIRECT.includes(intent.verb),
      );
  }

  isTarget = (spot: Spot) => this.aimed.some((intent) => intent.targets.includes(spot));

  isLit = (spot: Spot) =>
    !this.aimed.length && this.intents.some((intent) => intent.subjects.includes(spot));

  isAdvised(spot: Spot) {
    const advice = String(this.session.advice.value);
    const intent = this.intents.find((each) => String(each.move) === advice);
    return Boolean(intent && [...intent.subjects, ...intent.targets].includes(spot));
  }

  clear = () => this.select({});

  enlarge = (spot?: Spot) => this.select({ ...this.selection, enlarged: spot });

  play(intent: Intent) {
    this.clear();
    this.session.play(intent.move);
  }

  /** Presses an action's button. */
  start(action: string) {
    const [intent, ...others] = this.intents.filter((each) => each.action === action);
    if (!intent || this.isTooSoon) return;
    const isOnlyTarget = ["raid", "choose"].includes(intent.verb) && !others.length;
    if (!intent.targets.length || isOnlyTarget) this.play(intent);
    else this.select({ spot: this.selection.spot, copy: this.selection.copy, action });
  }

  tap(spot: Spot, copy?: number) {
    if (this.isTooSoon) return;
    const aimed = this.aimed.find((intent) => intent.targets.includes(spot));
    const [first] = this.intents.filter((intent) => intent.subjects.includes(spot));
    const isInstant =
      first && ["set_aside", "attack"].includes(first.verb) && !first.targets.length;
    if (aimed) this.play(aimed);
    else if (isInstant) this.play(first);
    else if (this.view.choice) this.enlarge(spot);
    else if (spot === this.selection.spot && copy === this.selection.copy) this.enlarge(spot);
    else if (first || spot.startsWith("hand:")) this.select({ spot, copy });
    else this.enlarge(spot);
  }
}

function useIsTooSoon(session: Session) {
  const { step, view } = session.table;
  const isAsked = (view as SimWiochaView).moves.some(([verb]) => verb === "choose");
  const [readyAt, setReadyAt] = useState<number>();
  useEffect(() => {
    const timer = isAsked ? setTimeout(() => setReadyAt(step), DOUBLE_TAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isAsked, step]);
  return isAsked && readyAt !== step;
}

/** A selection lasts while others move, and ends when the question put to the player changes. */
export function useNewControl(session: Session) {
  const view = session.table.view as SimWiochaView;
  const question = [view.week, view.active, view.prompt, view.raid?.stage, view.last_id].join();
  const [held, setHeld] = useState({ question, selection: {} as Selection });
  const isStale = held.question !== question && session.table.awaited;
  const selection = isStale ? { enlarged: held.selection.enlarged } : held.selection;
  return new Control(
    session,
    selection,
    (next) => setHeld({ question, selection: next }),
    useIsTooSoon(session),
  );
}

/** How the board hands its one `Control` to all its parts. */
export const ControlContext = createContext(undefined as unknown as Control);

/** The enclosing board's `Control`. */
export const useControl = () => useContext(ControlContext);
