import type { LogEntry } from "../../../protocol";
import type { Line } from "../../../table/traits";
import { type GameEvent, gameEvents, isAmong } from "./events";

/** The bar and the board show these, and the story is better without them. */
const UNTOLD = "asked picked set_aside reshuffle draw window raid_stage end_turn raid_over";
/** These go on the line of whatever caused them. */
const EFFECTS =
  "rolled chose gain pay diverted income_lost upkeep debt marked exposed discard discarded gear_lost removed transferred stayed calm";
const CAUSES = "play use triggered income duel demolished smash";

/** The same event under another kind, whose sentence suits the middle of a line. */
function retold(event: GameEvent): GameEvent {
  const { kind, data } = event;
  if (kind === "rolled") return { ...event, kind: data.hit ? "die" : "die-miss" };
  if (kind === "chose") return { ...event, kind: "option" };
  if (kind === "resolved") return { ...event, kind: "triggered" };
  if (kind !== "cancelled") return event;
  return { ...event, kind: "countered", data: { ...data, cards: [data.by] } };
}

const isSameMark = (one: GameEvent, other: GameEvent) =>
  one.kind === "marked" &&
  other.kind === "marked" &&
  one.seat === other.seat &&
  one.data.mark === other.data.mark &&
  one.data.amount === other.data.amount;

/** The log as lines: one for a turn's income, and one for a card with all that it did. */
export function storyOf(log: LogEntry[]): Line[] {
  const events = gameEvents(log);
  const lines: { at: number; told: GameEvent[] }[] = [];
  let income: GameEvent | undefined;
  let isOpen = false;
  for (const [at, event] of events.entries()) {
    const { kind, seat, data } = event;
    const told = lines.at(-1)?.told ?? [];
    const [head, last] = [told[0], told.at(-1)];
    if (kind === "turn") income = undefined;
    if (isAmong("window raid_stage end_turn raid_over", event)) isOpen = false;
    if (isAmong(UNTOLD, event) || (kind === "removed" && events[at - 1]?.kind === "demolished"))
      continue;

    const isBonus = kind === "gain" && told.length === 1 && lines.at(-2)?.told[0] === income;
    if (income?.seat === seat && (kind === "collect" || (isBonus && head?.kind === "triggered"))) {
      income.data.amount += data.amount;
      if (kind === "gain") lines.pop();
    } else if (isAmong("income collect", event)) {
      income = { ...event, kind: "income", data: { ...data } };
      lines.push({ at, told: [income] });
      isOpen = true;
    } else if (kind === "resolved" && isAmong("play use", head) && head?.data.id === data.id) {
      isOpen = true;
    } else if (isOpen && kind === "gain" && last?.kind === "gain" && last.seat === seat) {
      told[told.length - 1] = {
        ...last,
        data: { ...data, amount: last.data.amount + data.amount },
      };
    } else if (isOpen && last && isSameMark(last, event)) {
      const cards = [...last.data.cards, ...data.cards];
      told[told.length - 1] = { ...last, data: { ...last.data, cards } };
    } else if (
      (isOpen && isAmong(EFFECTS, event)) ||
      (isAmong("pair unopposed", event) && head?.kind === "raid") ||
      (kind === "order" && head?.kind === "order")
    ) {
      told.push(retold(event));
    } else {
      lines.push({ at, told: [retold(event)] });
      isOpen = isAmong(CAUSES, retold(event));
    }
  }
  const isIdle = ({ told }: Line) => told.length === 1 && told[0]?.kind === "triggered";
  return lines.filter((line) => !isIdle(line));
}
