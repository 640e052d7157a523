// What the bar says, and its buttons.
import type { ChoiceView, GroupView, RaidView } from "../../../protocol";
import { type BarButton, cancelButton, type Prompt, undoButton } from "../../../table/Bar";
import type { Session } from "../../../table/session";
import type { Move } from "../../../table/traits";
import { local, t } from "../../../ui/i18n";
import type { Control } from "./control";
import { type Intent, intentsOf, numberAt } from "./intents";
import {
  answerAt,
  cardOf,
  cardsAt,
  hasMark,
  isGroup,
  isSpare,
  nameOf,
  pieceOf,
  viewOf,
} from "./lookup";
import { outcomeOf } from "./orders";
import { repaired } from "./plan";

const MOST_CARD_BUTTONS = 2;

const inWords = (button: BarButton): BarButton => ({ ...button, icon: undefined });

function labelOf({ session }: Control, { verb, gear, move }: Intent, isNumbered: boolean) {
  if (verb === "organise" && isSpare(session, String(move[1]))) return t("sim-wiocha-improve");
  const label = t(`sim-wiocha-move-${verb}`);
  if (gear) return `${label}: ${session.cardName(gear).split(/[,-] /)[0]}`;
  return verb === "use" && isNumbered ? `${label} (${Number(move[2]) + 1})` : label;
}

/** A button for each of these things that the selected card can do. */
export function cardButtons(control: Control, intents: Intent[]): BarButton[] {
  const actions = [...new Map(intents.map((intent) => [intent.action, intent])).values()];
  const uses = actions.filter((intent) => intent.verb === "use" && !intent.gear);
  return actions.map((intent, index) => ({
    name: intent.action,
    label: labelOf(control, intent, uses.length > 1),
    primary: index === 0,
    onClick: () => control.start(intent.action),
  }));
}

/** Why the selected card can do nothing now. */
function whyIdle({ view, session, selection: { spot, index }, pairs }: Control) {
  if (session.table.guide) return t("error-follow-the-guide");
  if (index !== undefined) {
    const refusal = view.hand[index]?.refusal;
    return refusal && !pairs ? t(`error-${refusal}`) : t("sim-wiocha-why-not-now");
  }
  const piece = spot && pieceOf(view, numberAt(spot));
  if (!piece) return "";
  if (hasMark(piece, "away")) return t("sim-wiocha-why-away");
  if (hasMark(piece, "beaten")) return t("sim-wiocha-why-beaten");
  if (view.active !== view.seat || view.prompt !== "deeds") return t("sim-wiocha-why-not-now");
  if (!isGroup(piece) && !session.face(piece.card).abilities.length)
    return t("sim-wiocha-why-passive");
  if (piece.exhausted) return t("sim-wiocha-why-exhausted");
  return t(!isGroup(piece) || pairs ? "sim-wiocha-why-not-now" : "sim-wiocha-why-only-raids");
}

function aboutSelection(control: Control): Prompt | undefined {
  const { selection, aimed, options, session, view, mine } = control;
  const cancel = cancelButton(control.cancel);
  if (selection.within) {
    const buttons = aimed
      .filter((intent) => intent.target === selection.within)
      .map(({ move }, index) => {
        const id = view.choice?.targets[Number(move[1])] ?? Number(move[move.length - 1]);
        const label = session.cardName(cardOf(view, id) ?? "");
        return { name: move.join(" "), label, primary: !index, onClick: () => control.play(move) };
      });
    return { title: t("sim-wiocha-which-card"), buttons: [cancel, ...buttons] };
  }
  const [card] = cardsAt(view, selection.spot);
  if (!card || view.choice) return undefined;
  const title = `${session.cardName(card)}.`;
  const picks = [...new Set(aimed.map((intent) => t(`sim-wiocha-pick-${intent.verb}`)))].join(" ");
  if (selection.action) return { title, hint: picks, buttons: [inWords(cancel)] };
  if (!options.length) return undefined;

  const buttons = cardButtons(
    control,
    options.filter((intent) => !aimed.includes(intent)),
  );
  const onClick = () => control.enlarge(selection.spot);
  if (buttons.length > MOST_CARD_BUTTONS)
    buttons.splice(1, Infinity, { name: "enlarge", label: t("sim-wiocha-more"), onClick });
  const cost = view.hand[selection.index ?? -1]?.cost;
  const left =
    cost && mine && t("sim-wiocha-leaves", { amount: mine.jabol - cost, yard: mine.kind });
  const hint = [picks, left].filter(Boolean).join(" ");
  return {
    title,
    hint,
    buttons: buttons.length ? [cancel, ...buttons.reverse()] : [inWords(cancel)],
  };
}

function aboutChoice({ session, view }: Control, choice: ChoiceView): Prompt {
  const { seat, card, block, targets } = choice;
  const buttons = undoButton(session);
  if (seat !== view.seat)
    return { title: t("choice-theirs", { who: session.nameOf(seat) }), buttons };
  const question = local(session.face(card).questions?.[block]);
  const hint = targets.length
    ? `${question} ${t("sim-wiocha-pick-play")}`
    : t("choice-hint-option");
  return { title: t("choice-yours"), hint, buttons };
}

/** What is going on, in a few words. */
export function headline({ view, session }: Control) {
  const card = view.announced[view.announced.length - 1];
  const who = session.nameOf(view.active);
  if (view.editing) {
    const { seat } = view.editing;
    const key = seat === view.seat ? "sim-wiocha-news-edit" : "sim-wiocha-news-editing";
    return t(key, { who: session.nameOf(seat) });
  }
  if (view.choice) return t("choice-theirs", { who: session.nameOf(view.choice.seat) });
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

function whileWaiting({ view, session, intents }: Control) {
  if (view.seat !== null && view.players[view.seat]?.out) return t("table-you-are-out");
  if (intents.length) return t("sim-wiocha-hint-cut-in");
  if (view.decider === null) return t("sim-wiocha-hint-others-answer");
  return [view.active, view.seat].includes(view.decider)
    ? ""
    : t("sim-wiocha-waiting-for", { who: session.nameOf(view.decider) });
}

/** The first thing that the plan or its orders would throw away. */
function wasteIn({ session, orders, pairs }: Control, raid: RaidView) {
  for (const duel of raid.duels) {
    const move = orders[duel.winner];
    const outcome = move && outcomeOf(session, raid, duel, move, orders);
    if (outcome?.isWaste) return t("sim-wiocha-warn-waste", { result: outcome.result });
  }
  const lost = pairs && raid.duels.find((duel) => duel.verdict === "lost");
  if (lost) return t("sim-wiocha-warn-loss", { cards: nameOf(session, lost.attacker) });
  const isIdle = pairs && !raid.duels.some((duel) => duel.verdict === "won");
  return isIdle ? t("sim-wiocha-warn-no-win") : undefined;
}

function aboutRaider(control: Control, raid: RaidView, raider: GroupView): Prompt {
  const { pairs = [], session } = control;
  const others = pairs.filter(([group]) => group.id !== raider.id);
  const buttons = [cancelButton(control.cancel)];
  if (raid.duels.some((duel) => duel.attacker === raider.id)) {
    const onClick = () => control.repair(others);
    buttons.push({ name: "stay", label: t("sim-wiocha-stay-home"), onClick });
  } else if (raid.all_paired) {
    const onClick = () => control.repair(repaired(pairs, raider));
    buttons.push({ name: "send", label: t("sim-wiocha-send-in"), primary: true, onClick });
  }
  const hint = control.isAiming ? t("sim-wiocha-pick-attack") : "";
  return { title: `${nameOf(session, raider.id)}.`, hint, buttons };
}

function aboutPlan(control: Control, raid: RaidView): Prompt {
  const { view, session, raider, victims } = control;
  if (raider) return aboutRaider(control, raid, raider);
  const back = view.raid ? undoButton(session) : [inWords(cancelButton(() => control.select({})))];
  const onClick = () => control.charge();
  const charge = { name: "charge", label: t("sim-wiocha-go"), primary: true, onClick };
  const warning = wasteIn(control, raid);
  const hint = t("sim-wiocha-hint-plan", { rivals: victims.length });
  return {
    title: warning ?? t("sim-wiocha-plan"),
    hint: warning || session.table.guide ? "" : hint,
    isWarning: Boolean(warning),
    buttons: raid.duels.length ? [...back, charge] : back,
  };
}

function aboutOrders(control: Control, raid: RaidView): Prompt {
  const verbs = new Set(Object.values(control.orders).map(([verb]) => verb));
  const [verb] = verbs;
  const label =
    verbs.size === 1 && verb ? t(`sim-wiocha-move-${verb}`) : t("sim-wiocha-give-orders");
  const give = { name: "orders", label, primary: true, onClick: control.giveOrders };
  const warning = wasteIn(control, raid);
  return {
    title: warning ?? headline(control),
    hint: warning ? "" : t(`sim-wiocha-hint-${raid.stage}`),
    isWarning: Boolean(warning),
    buttons: [...undoButton(control.session), give],
  };
}

function aboutPicks(control: Control, picks: number[]): Prompt {
  const { view, session, mine } = control;
  const isAsked = view.prompt === "set_aside";
  const limit = mine?.hand_limit ?? 0;
  const over = (isAsked ? view.over_limit : view.hand.length - limit) - picks.length;
  const end = {
    name: "done",
    label: t("sim-wiocha-end-with", { amount: picks.length + view.picks.length }),
    primary: true,
    onClick: () => control.endTurn(),
  };
  const back = isAsked ? undoButton(session) : [inWords(cancelButton(control.cancel))];
  return {
    title: t("sim-wiocha-set-aside-title"),
    hint:
      over > 0
        ? t("sim-wiocha-hint-over-limit", { amount: over })
        : t("sim-wiocha-hint-set-aside", { amount: limit }),
    buttons: over > 0 || !(isAsked || picks.length) ? back : [...back, end],
  };
}

function aboutWindow(control: Control, hasCards: boolean): Prompt {
  const { session } = control;
  const { countdown, guide } = session.table;
  const buttons: BarButton[] = [];
  if (countdown?.can_hold) {
    const label = t("sim-wiocha-hold", { amount: countdown.holds ?? 0 });
    buttons.push({ name: "hold", label, onClick: () => session.command("hold") });
  }
  const onClick = () => control.start("pass");
  if (control.offers("pass"))
    buttons.push({ name: "pass", label: t("sim-wiocha-move-pass"), primary: true, onClick });
  const hint = guide ? "" : t(`sim-wiocha-hint-${hasCards ? "answer" : "no-answer"}`);
  return { title: headline(control), hint, buttons };
}

function aboutDeeds(control: Control, hasCards: boolean): Prompt {
  const { session, view, victims } = control;
  const { guide } = session.table;
  const buttons = undoButton(session);
  if (victims.length || !guide) {
    const [label, onClick] = [t("sim-wiocha-move-raid"), () => control.planRaid()];
    buttons.push({ name: "raid", label, isIdle: !victims.length, onClick });
  }
  if (view.hand.length && !guide) {
    const onClick = () => control.select({ picks: [] });
    buttons.push({ name: "set_aside", label: t("sim-wiocha-swap-cards"), onClick });
  }
  if (control.offers("end_turn")) {
    const [label, onClick] = [t("sim-wiocha-move-end_turn"), () => control.endTurn()];
    buttons.push({ name: "end_turn", label, primary: !hasCards && !victims.length, onClick });
  }
  const hint = hasCards ? "deeds" : victims.length ? "only-raid" : "nothing-left";
  return { title: headline(control), hint: guide ? "" : t(`sim-wiocha-hint-${hint}`), buttons };
}

function aboutTheGame(control: Control): Prompt {
  const { view, session, intents, raid } = control;
  const title = headline(control);
  if (view.editing) return { title };
  if (view.choice) return aboutChoice(control, view.choice);
  if (control.isSpokenFor) return { title };
  if (!session.table.awaited || !view.moves.length)
    return { title, hint: whileWaiting(control), buttons: undoButton(session) };
  if (raid && control.pairs) return aboutPlan(control, raid);
  const hasCards = intents.some((intent) => intent.subject);
  if (view.prompt === "window") return aboutWindow(control, hasCards);
  if (raid?.stage === "fight") return { title, hint: t("sim-wiocha-hint-pairing") };
  return raid ? aboutOrders(control, raid) : aboutDeeds(control, hasCards);
}

/** The bar's words and buttons: about the selected card, or else about what the game asks. */
export function promptFor(control: Control): Prompt {
  const { selection, picks, view, session } = control;
  if (picks) return aboutPicks(control, picks);
  const prompt = aboutSelection(control) ?? aboutTheGame(control);
  if (selection.refusal) return { ...prompt, title: t(selection.refusal), hint: "" };
  const [card] = cardsAt(view, selection.spot);
  if (!card || control.options.length || control.raider || view.choice) return prompt;
  return { ...prompt, title: `${session.cardName(card)}.`, hint: whyIdle(control) };
}

/** A move in words, for a hint. */
export function describeMove(session: Session, move: Move) {
  const [verb, first] = move;
  const label = t(`sim-wiocha-move-${verb}`);
  if (verb === "choose") return `${label} → ${answerAt(session, Number(first)).text}`;
  const target = intentsOf({ ...viewOf(session), moves: [move] })[0]?.target;
  const parts = [label];
  if (typeof first === "string") parts.push(session.cardName(first));
  else if (first !== undefined && verb !== "raid") parts.push(nameOf(session, first));
  if (target) parts.push(nameOf(session, numberAt(target)));
  return parts.join(" → ");
}
