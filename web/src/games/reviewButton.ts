import type { BarButton } from "../table/Bar";
import type { LiveSession } from "../table/liveSession";
import { t } from "../ui/i18n";
import { go } from "../ui/router";
import type { GameModule } from "./module";

/** A list to spread, which is empty unless this device played a game that can now be reviewed. */
export function reviewButton(session: LiveSession): BarButton[] {
  const { status, seat, my_seats, guide } = session.table;
  const hasReview = (session.traits as GameModule).pages?.review;
  if (!hasReview || status !== "over" || !my_seats.length || guide) return [];
  const whose = my_seats.length > 1 && seat !== null ? `?seat=${seat}` : "";
  const onClick = () => go(`review/${session.code}${whose}`);
  return [{ name: "review", label: t("over-review"), onClick }];
}
