import type { WykopppView } from "../../protocol";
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
import { DRUNK } from "./advance";

const CONTESTS: Contest[] = [
  { name: "hater", icon: "thumb-down", least: 4, score: tally("bury") },
  {
    name: "narcissist",
    icon: "mirror-mirror",
    least: 8,
    score: (e) => e.kind === "dig" && e.data.owner === e.seat && [e.seat, 1],
  },
  { name: "snitch", icon: "whistle", least: 2, score: tally("admin") },
  { name: "banned", icon: "padlock", least: 1, score: tally("skipped") },
  {
    name: "absent",
    icon: "night-sleep",
    least: 2,
    score: (e) => e.kind === "mood" && e.data.roll === DRUNK && [e.seat, 1],
  },
  { name: "expert", icon: "sofa", least: 5, score: tally("add_comment") },
  { name: "celebrity", icon: "sunglasses", least: 6, score: tally("microblog", "amount") },
  { name: "misunderstood", icon: "tombstone", least: 1, score: tally("buried") },
];

/** Everybody's points, the round that decided it, and the site's badges. */
export function ending(session: Session): Ending {
  const { players, round, result } = session.table.view as WykopppView;
  const log = session.log.value;
  const figures = players.map((player) => player.score);
  const chart = chartOf(log, "round", "scores", { when: round, figures });
  const winner = result?.winners[0] ?? 0;
  const index = leadTakenAt(chart, winner, "highest");
  const text = t("story-top", { round: chart[index ?? 0]?.when ?? 0, who: session.nameOf(winner) });
  return {
    fates: players.map(({ out, score, followers }) =>
      out
        ? t("wykoppp-standing-out")
        : t("wykoppp-standing", { score, followers, finds: score - followers }),
    ),
    fallen: fallenIn(log),
    chart,
    turningPoint: index ? { index, text } : undefined,
    awards: awardsOf(CONTESTS, log),
  };
}
