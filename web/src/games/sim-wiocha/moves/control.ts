import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { SimWiochaView } from "../../../protocol";
import type { Session } from "../../../table/session";
import { DIRECT, type Intent, intentsOf, type Spot } from "./intents";

interface Choice {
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
    readonly choice: Choice,
    readonly choose: (choice: Choice) => void,
  ) {
    this.view = session.table.view as SimWiochaView;
    this.intents = intentsOf(this.view);
    const { spot, action } = choice;
    this.options = this.intents.filter((intent) => spot && intent.subjects.includes(spot));
    this.aimed = action
      ? this.intents.filter((intent) => intent.action === action)
      : this.options.filter((intent) => intent.targets.length && DIRECT.includes(intent.verb));
  }

  isTarget = (spot: Spot) => this.aimed.some((intent) => intent.targets.includes(spot));

  isLit = (spot: Spot) =>
    !this.aimed.length && this.intents.some((intent) => intent.subjects.includes(spot));

  isAdvised(spot: Spot) {
    const advice = String(this.session.advice.value);
    const intent = this.intents.find((each) => String(each.move) === advice);
    return Boolean(intent && [...intent.subjects, ...intent.targets].includes(spot));
  }

  clear = () => this.choose({});

  enlarge = (spot?: Spot) => this.choose({ ...this.choice, enlarged: spot });

  play(intent: Intent) {
    this.clear();
    this.session.play(intent.move);
  }

  /** Presses an action's button. */
  start(action: string) {
    const [intent, ...others] = this.intents.filter((each) => each.action === action);
    if (!intent) return;
    if (!intent.targets.length || (intent.verb === "raid" && !others.length)) this.play(intent);
    else this.choose({ spot: this.choice.spot, copy: this.choice.copy, action });
  }

  tap(spot: Spot, copy?: number) {
    const aimed = this.aimed.find((intent) => intent.targets.includes(spot));
    const [first] = this.intents.filter((intent) => intent.subjects.includes(spot));
    const isInstant =
      first && ["set_aside", "attack"].includes(first.verb) && !first.targets.length;
    if (aimed) this.play(aimed);
    else if (isInstant) this.play(first);
    else if (spot === this.choice.spot && copy === this.choice.copy) this.enlarge(spot);
    else if (first || spot.startsWith("hand:")) this.choose({ spot, copy });
    else this.enlarge(spot);
  }
}

/** A choice lasts while others move, and ends when the question put to the player changes. */
export function useNewControl(session: Session) {
  const view = session.table.view as SimWiochaView;
  const question = [view.week, view.active, view.prompt, view.raid?.stage, view.last_id].join();
  const [held, setHeld] = useState({ question, choice: {} as Choice });
  const isStale = held.question !== question && session.table.awaited;
  const choice = isStale ? { enlarged: held.choice.enlarged } : held.choice;
  return new Control(session, choice, (next) => setHeld({ question, choice: next }));
}

/** How the board hands its one `Control` to all its parts. */
export const ControlContext = createContext(undefined as unknown as Control);

/** The enclosing board's `Control`. */
export const useControl = () => useContext(ControlContext);
