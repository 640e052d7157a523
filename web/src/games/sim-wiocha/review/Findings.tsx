import type { ComponentChildren } from "preact";
import type { Mistake } from "../../../protocol";
import type { GameTraits } from "../../../table/traits";
import { t } from "../../../ui/i18n";
import { ChanceChart } from "./ChanceChart";
import { useMoment } from "./momentSession";
import type { Reviewed } from "./useReview";
import { costOf, describeLine } from "./words";

const MOST_MISTAKES = 3;

interface FindingsProps {
  reviewed: Reviewed;
  traits: GameTraits;
  trouble: string;
  at?: string;
  onPick(at: string): void;
}

function Entry({ mistake, rank, ...props }: FindingsProps & { mistake: Mistake; rank: number }) {
  const session = useMoment(props.reviewed, props.traits, mistake);
  return (
    <li>
      <button
        type="button"
        name="mistake"
        aria-current={mistake.at === props.at}
        onClick={() => props.onPick(mistake.at)}
      >
        <span class="rank">{rank}</span>
        <span class="misstep">
          <b>{t("sim-wiocha-week", { week: mistake.view.week })}</b>
          <span>{describeLine(session, mistake.made)}</span>
        </span>
        <span class="toll">{t("review-cost", { amount: costOf(mistake) })}</span>
      </button>
    </li>
  );
}

function summaryOf({ review: { mistakes, weighed } }: Reviewed) {
  if (!weighed) return t("review-nothing-to-judge");
  if (mistakes.length === MOST_MISTAKES) return "";
  return t("review-few", { count: mistakes.length, weighed });
}

/** The chart, the costliest moves, and whose opinion it all is. */
export function Findings({ children, ...props }: FindingsProps & { children: ComponentChildren }) {
  const { reviewed, trouble, at, onPick } = props;
  const { review, table } = reviewed;
  return (
    <aside class="findings panel" aria-busy={review.progress < 1}>
      {children}
      {review.chart.length > 0 && <ChanceChart review={review} at={at} onPick={onPick} />}
      <h2>{t("review-mistakes")}</h2>
      {review.progress < 1 ? (
        <label class="thinking">
          <span role="status">{trouble || t("review-thinking")}</span>
          <progress value={review.progress} />
        </label>
      ) : (
        <>
          <ol>
            {review.mistakes.map((mistake, index) => (
              <Entry key={mistake.at} {...props} mistake={mistake} rank={index + 1} />
            ))}
          </ol>
          <p role="status">{summaryOf(reviewed)}</p>
        </>
      )}
      <small>
        {t("review-opinion")} {table.scenario?.goal && t("review-goal")}{" "}
        {review.is_partial && t("review-partial")}
      </small>
    </aside>
  );
}
