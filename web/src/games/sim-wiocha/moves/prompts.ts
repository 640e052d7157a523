// What the bar says, and its buttons.

import type { ChoiceView, SimWiochaView } from "../../../protocol";
import { type BarButton, cancelButton, type Prompt, undoButton } from "../../../table/Bar";
import type { Session } from "../../../table/session";
import type { Move } from "../../../table/traits";
import { local, t } from "../../../ui/i18n";
import type { Control } from "./control";
import { DIRECT, type Intent, intentsOf, type Spot } from "./intents";
import { answerAt, pieceAt } from "./lookup";

const MOST_CARD_BUTTONS = 2;

/** A button for each thing that the selected card can do. */
export function cardButtons(control: Control, intents: Intent[]): BarButton[] {
  const actions = new Map(intents.map((intent) => [intent.action, intent]));
  const uses = [...actions.values()].filter((intent) => intent.verb === "use" && !intent.gear);
  return [...actions.values()].map((intent, index) => {
    let label = t(`sim-wiocha-move-${intent.verb}`);
    if (intent.gear) label += `: ${control.session.cardName(intent.gear).split(/[,-] /)[0]}`;
    else if (intent.verb === "use" && uses.length > 1) label += ` (${Number(intent.move[2]) + 1})`;
    return {
      name: intent.action,
      label,
      primary: index === 0,
      onClick: () => control.start(intent.action),
    };
  });
}

function button(control: Control, action: string, primary: boolean, label?: string): BarButton[] {
  if (!control.intents.some((intent) => intent.action === action)) return [];
  const onClick = () => control.start(action);
  return [{ name: action, label: label ?? t(`sim-wiocha-move-${action}`), primary, onClick }];
}

function aboutSelection(control: Control): Prompt | undefined {
  const { selection, aimed, session, view } = control;
  const piece = pieceAt(view, selection.spot);
  const picks = [...new Set(aimed.map((intent) => t(`sim-wiocha-pick-${intent.verb}`)))].join(" ");
  const cancel = cancelButton(control.clear);
  if (selection.action && picks) return { title: picks, buttons: [cancel] };
  if (!piece) return undefined;

  const face = session.face(piece.card);
  const inHand = selection.spot?.startsWith("hand:")
    ? view.hand.find((each) => each.card === piece.card)
    : undefined;
  const isOffScript = session.table.guide && !control.options.length;
  const refusal = isOffScript ? "follow-the-guide" : inHand?.refusal;
  const buttons = cardButtons(
    control,
    control.options.filter((intent) => !(intent.targets.length && DIRECT.includes(intent.verb))),
  );
  const onClick = () => control.enlarge(selection.spot);
  const enlarge =
    buttons.length > MOST_CARD_BUTTONS
      ? { name: "enlarge", label: t("sim-wiocha-more"), onClick }
      : { name: "enlarge", label: t("sim-wiocha-enlarge"), icon: "magnifying-glass", onClick };
  return {
    title: `${local(face.name)}.`,
    hint: refusal ? t(`error-${refusal}`) : `${picks} ${local(face.rules)}`.trim(),
    buttons: [...buttons.slice(0, MOST_CARD_BUTTONS), enlarge, cancel],
  };
}

function aboutChoice({ session, view }: Control, choice: ChoiceView): Prompt {
  const { seat, card, block, targets } = choice;
  const buttons = undoButton(session);
  if (seat !== view.seat)
    return { title: t("choice-theirs", { who: session.nameOf(seat) }), buttons };
  const question = local(session.face(card).questions?.[block]);
  const hint = targets.length ? `${question} ${t("choice-hint-target")}` : t("choice-hint-option");
  return { title: t("choice-yours"), hint, buttons };
}

function headline({ view, session }: Control) {
  const card = view.announced.at(-1);
  const who = session.nameOf(view.active);
  if (card)
    return t("sim-wiocha-card-played", {
      who: session.nameOf(card.seat),
      card: session.cardName(card.card),
    });
  if (view.active === view.seat)
    return view.raid ? t("sim-wiocha-your-raid") : t("sim-wiocha-your-turn");
  if (!view.raid) return t("sim-wiocha-their-turn", { who });
  if (view.raid.victim === view.seat) return t("sim-wiocha-raid-on-you", { who });
  return `${t("sim-wiocha-raid-title", { who, rival: session.nameOf(view.raid.victim) })}.`;
}

function whileWaiting({ view, session }: Control) {
  if (view.seat !== null && view.players[view.seat]?.out) return t("table-you-are-out");
  if (view.moves.length) return t("sim-wiocha-hint-cut-in");
  if (view.decider === null) return t("sim-wiocha-hint-others-answer");
  return view.decider === view.active
    ? ""
    : t("sim-wiocha-waiting-for", { who: session.nameOf(view.decider) });
}

function inRaid(control: Control): Omit<Prompt, "title"> {
  const stage = control.view.raid?.stage;
  const undo = undoButton(control.session);
  if (stage === "outcomes" || stage === "revenge") {
    return {
      hint: t(`sim-wiocha-hint-${stage}`),
      buttons: [...undo, ...button(control, "done", false)],
    };
  }
  const attack = control.intents.find((intent) => intent.verb === "attack");
  const step = attack ? (attack.targets.length ? "pairing" : "unopposed") : "charge";
  return {
    hint: t(`sim-wiocha-hint-${step}`),
    buttons: [...undo, ...button(control, "done", true, t("sim-wiocha-go"))],
  };
}

/** The bar's words and buttons: about the selected card, or else about what the game asks. */
export function promptFor(control: Control): Prompt {
  const { view, session, intents } = control;
  if (view.choice) return aboutChoice(control, view.choice);
  const chosen = aboutSelection(control);
  if (chosen) return chosen;
  const title = headline(control);
  if (!session.table.awaited)
    return { title, hint: whileWaiting(control), buttons: undoButton(session) };
  const hasCards = intents.some((intent) => intent.subjects.length);
  switch (view.prompt) {
    case "raid":
      return { title, ...inRaid(control) };
    case "window": {
      const hold = { name: "hold", label: t("table-hold"), onClick: () => session.command("hold") };
      return {
        title,
        hint: session.table.guide ? "" : t(`sim-wiocha-hint-${hasCards ? "answer" : "no-answer"}`),
        buttons: [
          ...(session.table.countdown?.can_hold ? [hold] : []),
          ...button(control, "pass", true),
        ],
      };
    }
    case "set_aside":
      return {
        title: t("sim-wiocha-set-aside-title"),
        hint: view.over_limit
          ? t("sim-wiocha-hint-over-limit", { amount: view.over_limit })
          : t("sim-wiocha-hint-set-aside", { amount: view.players[view.active]?.hand_limit ?? 0 }),
        buttons: [...undoButton(session), ...button(control, "done", true)],
      };
    default:
      return {
        title,
        hint: hasCards
          ? t("sim-wiocha-hint-deeds")
          : session.table.guide
            ? ""
            : t("sim-wiocha-hint-nothing-left"),
        buttons: [
          ...undoButton(session),
          ...button(control, "raid", false),
          ...button(control, "end_turn", true),
        ],
      };
  }
}

/** A move in words, for a hint. */
export function describeMove(session: Session, move: Move) {
  const view = session.table.view as SimWiochaView;
  if (move[0] === "choose")
    return `${t("sim-wiocha-move-choose")} → ${answerAt(session, Number(move[1])).text}`;
  const [intent] = intentsOf({ ...view, moves: [move] });
  const name = (spot?: Spot) =>
    spot?.startsWith("seat:")
      ? session.nameOf(Number(spot.slice(5)))
      : session.cardName(pieceAt(view, spot)?.card ?? "");
  const isOrder = !intent?.subjects.length && move[0] !== "raid";
  const subject = isOrder ? name(`piece:${Number(move[1])}`) : name(intent?.subjects[0]);
  const parts = [t(`sim-wiocha-move-${move[0]}`), subject, name(intent?.targets[0])];
  return parts.filter(Boolean).join(" → ");
}
