import type { LogEntry, SimWiochaView } from "../../protocol";
import type { Session } from "../../table/session";
import { t } from "../../ui/i18n";
import {
  awardsOf,
  type Contest,
  chartOf,
  type Ending,
  fallenIn,
  leadTakenAt,
  tally,
} from "../ending";

const CONTESTS: Contest[] = [
  { name: "raider", icon: "pitchfork", least: 4, score: tally("raid") },
  {
    name: "victim",
    icon: "punching-bag",
    least: 4,
    score: (e) => e.kind === "raid" && [e.data.rival, 1],
  },
  { name: "wrecker", icon: "wrecking-ball", least: 2, score: tally("demolished") },
  {
    name: "debtor",
    icon: "pay-money",
    least: 1,
    score: (e) => e.kind === "anger" && e.data.cause === "debt" && [e.seat, e.data.amount],
  },
  {
    name: "spoilsport",
    icon: "stop-sign",
    least: 1,
    score: (e) => e.kind === "cancelled" && [e.data.rival, 1],
  },
  {
    name: "thief",
    icon: "robber-hand",
    least: 5,
    score: (e) => e.kind === "diverted" && [e.data.rival, e.data.amount],
  },
  {
    name: "hothead",
    icon: "broken-bone",
    least: 1,
    score: (e) => e.kind === "duel" && e.data.verdict === "lost" && [e.seat, 1],
  },
  { name: "gambler", icon: "rolling-dices", least: 4, score: tally("rolled") },
  { name: "preacher", icon: "peace-dove", least: 1, score: tally("calm", "amount") },
  {
    name: "tycoon",
    icon: "coins-pile",
    least: 50,
    score: (e) => ["income", "collect"].includes(e.kind) && [e.seat, e.data.amount],
  },
];

interface Blow {
  seat: number | null;
  week: number;
  /** What caused it, in words. */
  cause: string;
}

/** Every rise of anger. A riot, or a debt that a smash left, is the doing of whoever was raiding. */
function blowsIn(session: Session, log: LogEntry[]) {
  const blows: Blow[] = [];
  let week = 0;
  let raider = "";
  const smashedBy = new Map<number | null, string>();
  for (const { kind, seat, data } of log) {
    if (kind === "week") week = Number(data.week);
    if (kind === "raid") raider = session.nameOf(Number(seat));
    if (kind === "smash" && data.debt) smashedBy.set(seat, raider);
    if (kind === "end_turn") smashedBy.delete(seat);
    if (kind !== "anger") continue;
    const card = session.cardName(String(data.card));
    const smasher = data.cause === "debt" && smashedBy.get(seat);
    const cause = t(`story-blow-${smasher ? "smash" : data.cause}`, {
      who: smasher || raider,
      card,
    });
    blows.push({ seat, week, cause });
  }
  return blows;
}

/** Who fell and to what, the week that decided it, and the county's honours. */
export function ending(session: Session): Ending {
  const { players, week, result } = session.table.view as SimWiochaView;
  const log = session.log.value;
  const blows = blowsIn(session, log).reverse();
  const figures = players.map((player) => player.anger);
  const chart = chartOf(log, "week", "anger", { when: week, figures });

  const fates = players.map(({ out, out_in_week, anger, worth, kind }, seat) => {
    if (!out) return t("sim-wiocha-standing", { anger, worth, yard: kind });
    const has = (kind: string) => log.some((entry) => entry.kind === kind && entry.seat === seat);
    const cause = blows.find((blow) => blow.seat === seat)?.cause;
    if (has("resign")) return t("story-resigned", { week: out_in_week });
    return cause
      ? t("story-ousted", { week: out_in_week, cause })
      : t("sim-wiocha-standing-out", { week: out_in_week });
  });

  const turningPoint = (winner: number) => {
    const index = leadTakenAt(chart, winner, "lowest");
    if (!index) return undefined;
    const [before = [], after = []] = [chart[index - 1]?.figures, chart[index]?.figures];
    const week = chart[index]?.when ?? 0;
    const wasLevel = (seat: number) =>
      seat !== winner && (before[seat] ?? 0) <= (after[winner] ?? 0);
    const blow = blows.find((each) => each.week === week && wasLevel(Number(each.seat)));
    const lead = t("story-calmest", { week, who: session.nameOf(winner) });
    const rival =
      blow && t("story-overtaken", { who: session.nameOf(Number(blow.seat)), cause: blow.cause });
    return { index, text: [lead, rival].join(" ").trim() };
  };
  return {
    fates,
    fallen: fallenIn(log),
    chart,
    turningPoint: turningPoint(result?.winners[0] ?? 0),
    awards: awardsOf(CONTESTS, log),
  };
}
