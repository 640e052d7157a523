import { useState } from "preact/hooks";
import { api, report } from "../../../net/api";
import { keepSeat, tokenFor } from "../../../net/tokens";
import type { ChancePoint, Mistake, Seated, TableView } from "../../../protocol";
import type { GameTraits } from "../../../table/traits";
import { t } from "../../../ui/i18n";
import { go } from "../../../ui/router";
import { Board } from "../board/Board";
import { useFaces } from "../rivals/Talk";
import { type MomentSession, type Side, useMoment } from "./momentSession";
import type { Reviewed } from "./useReview";
import { describeBetter, describeLine, describeUpside, points } from "./words";

function TryAgain({ table: { code, game, seat }, at }: { table: TableView; at: string }) {
  const [isBusy, setBusy] = useState(false);
  const start = async () => {
    setBusy(true);
    const route = `tables/${code}/review/retry?seat=${seat}&at=${at}`;
    const seated = await api<Seated>(route, {}, tokenFor(code)).catch(report);
    setBusy(false);
    if (!seated) return;
    keepSeat({ code: seated.code, game, token: seated.token });
    go(`t/${seated.code}`);
  };
  return (
    <button type="button" name="retry" class="primary" disabled={isBusy} onClick={start}>
      {t("review-retry")}
    </button>
  );
}

/** The two moves side by side. Pressing one lays it out on the table. */
function Verdict({ session, mistake }: { session: MomentSession; mistake: Mistake }) {
  const [shown, setShown] = useState<Side>("made");
  const [better, sequel] = describeBetter(session, mistake);
  const words = { made: describeLine(session, mistake.made), better };
  return (
    <div class="sides">
      {(["made", "better"] as const).map((side) => (
        <button
          key={side}
          type="button"
          name={side}
          aria-pressed={side === shown}
          onClick={() => {
            setShown(side);
            session.mark(mistake, side);
          }}
        >
          <span class="odds">
            {t("review-percent", { amount: points(mistake[`chance_${side}`]) })}
          </span>
          <span class="deed">
            <b>{t(`review-${side}`)}</b> {words[side]}.{" "}
            {side === "better" && sequel && <small>{sequel}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}

interface MomentProps {
  reviewed: Reviewed;
  traits: GameTraits;
  moment: Mistake | ChancePoint;
}

/** The table as the player saw it then, what the bot makes of it, and the way to play it again. */
export function Moment({ reviewed, traits, moment }: MomentProps) {
  const session = useMoment(reviewed, traits, moment);
  useFaces(session);
  const remark =
    "made" in moment
      ? describeUpside(moment) || t("review-upside-none", { deals: moment.deals })
      : t("review-turn", { amount: points(moment.chance) });
  return (
    <main class="board">
      <Board session={session} />
      <section class="judgement panel" aria-label={t("review-verdict")}>
        {"made" in moment && <Verdict session={session} mistake={moment} />}
        <footer>
          <p>{remark}</p>
          <TryAgain table={reviewed.table} at={moment.at} />
        </footer>
      </section>
    </main>
  );
}
