// A review's moves and verdicts in words.
import type { Mistake, NamedMove } from "../../../protocol";
import type { Session } from "../../../table/session";
import { t } from "../../../ui/i18n";
import { answerAt, isSpare, viewOf } from "../moves/lookup";

const OUTCOMES = ["smash", "kick", "riot", "demolish"];

/** In whole points. A game that is still on is never called certain by rounding. */
export const points = (chance: number) =>
  chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : chance * 100;

export const costOf = (mistake: Mistake) =>
  Math.max(points(mistake.chance_better) - points(mistake.chance_made), 0);

function namesOf(session: Session, { names }: NamedMove) {
  return names.map((name) =>
    typeof name === "number" ? session.nameOf(name) : name.map(session.cardName).join(" + "),
  );
}

function pairsOf(session: Session, line: NamedMove[]) {
  const attacks = line.filter(({ move }) => move[0] === "attack");
  const pairs = attacks.map((attack) => {
    const [attacker = "", defender] = namesOf(session, attack);
    return defender ? t("review-pair", { attacker, defender }) : attacker;
  });
  return pairs.join(", ");
}

/** Groups that were given the same order are named together. */
function ordersOf(session: Session, line: NamedMove[]) {
  const orders = new Map<string, string[]>();
  for (const order of line.filter(({ move }) => move[0] !== "done")) {
    const [group = "", place] = namesOf(session, order);
    const what = [t(`sim-wiocha-move-${order.move[0]}`), place].filter(Boolean).join(": ");
    orders.set(what, [...(orders.get(what) ?? []), group]);
  }
  return [...orders].map(([what, groups]) => `${what} (${groups.join(", ")})`).join("; ");
}

/** One deed, or a whole stage of a raid. The session shows the moment at which it was open. */
export function describeLine(session: Session, line: NamedMove[]) {
  const [first] = line;
  if (!first) return t("review-wait");
  const [verb, index] = first.move;
  const names = namesOf(session, first);
  if (verb === "raid")
    return t("review-raid", { rival: names[0] ?? "", pairs: pairsOf(session, line) });
  if (verb === "attack") return t("review-attack", { pairs: pairsOf(session, line) });
  if (OUTCOMES.includes(String(verb))) return ordersOf(session, line);
  if (verb === "pass") return t("review-pass");
  if (verb === "done")
    return t(viewOf(session).raid?.stage === "pairing" ? "review-no-more" : "review-no-orders");
  if (verb === "organise" && isSpare(session, String(index)))
    return `${t("sim-wiocha-improve")}: ${names[0]}`;
  const what = verb === "choose" ? answerAt(session, Number(index)).text : names.join(" → ");
  return [t(`sim-wiocha-move-${verb}`), what].filter(Boolean).join(": ");
}

/** A later step of a plan, which leaves out who fights whom. */
function describeStep(session: Session, line: NamedMove[]) {
  const [first] = line;
  if (first?.move[0] === "raid")
    return t("review-raid-on", { rival: namesOf(session, first)[0] ?? "" });
  const verbs = line.map(({ move }) => String(move[0])).filter((verb) => OUTCOMES.includes(verb));
  const orders = [...new Set(verbs)].map((verb) => t(`sim-wiocha-move-${verb}`));
  return orders.join(" + ") || describeLine(session, line);
}

/** The advice, and how the bot would go on. Often its point is only what it leaves out. */
export function describeBetter(session: Session, { made, better, sequel }: Mistake) {
  const plan = [better, ...sequel];
  const words = (lines: NamedMove[][]) =>
    lines.map((line) => describeStep(session, line)).join("; ");
  const verbs = plan.map((line) => line[0]?.move[0]);
  if (made[0]?.move[0] === "raid" && verbs.includes("end_turn") && !verbs.includes("raid"))
    return [t("review-no-raid"), plan.length > 1 ? t("review-instead", { plan: words(plan) }) : ""];
  return [
    describeLine(session, better),
    sequel.length ? t("review-sequel", { sequel: words(sequel) }) : "",
  ];
}

/** The plainest way in which the better move came out ahead, if there is one. */
export function describeUpside({ upside, upside_amount, deals }: Mistake) {
  if (!upside) return "";
  const isShare = upside === "wins" || upside === "survives";
  const amount = Math.round(isShare ? upside_amount * deals : upside_amount);
  return t(`review-upside-${upside}`, { amount, deals });
}
