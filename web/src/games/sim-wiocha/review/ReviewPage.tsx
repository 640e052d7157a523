import "./review.css";
import { useEffect, useState } from "preact/hooks";
import type { GameTraits } from "../../../table/traits";
import { addWords, t } from "../../../ui/i18n";
import { setAddress } from "../../../ui/layers";
import { go, linkTo } from "../../../ui/router";
import { classes, IconButton, LanguageSwitch, Notice, Tabs } from "../../../ui/widgets";
import { Findings } from "./Findings";
import { Moment } from "./Moment";
import { useReview } from "./useReview";
import { costOf } from "./words";

/** Room for the findings beside the table. With less, they take turns. */
const sideBySide = matchMedia("(min-width: 1000px)");

/** The address's query, which names the seat and the moment, so that Back and a reload keep them. */
function useQuery() {
  const [, redraw] = useState({});
  useEffect(() => {
    const follow = () => redraw({});
    addEventListener("popstate", follow);
    sideBySide.addEventListener("change", follow);
    return () => {
      removeEventListener("popstate", follow);
      sideBySide.removeEventListener("change", follow);
    };
  }, []);
  const query = new URLSearchParams(location.search);
  const change = (changes: Record<string, string | null>, isNewEntry = false) => {
    for (const [key, value] of Object.entries(changes))
      value === null ? query.delete(key) : query.set(key, value);
    setAddress(`${location.pathname}?${query}`.replace(/\?$/, ""), isNewEntry);
    redraw({});
  };
  return [query, change] as const;
}

interface ReviewProps {
  code: string;
  traits: GameTraits;
  query: ReturnType<typeof useQuery>;
}

function Review({ code, traits, query: [query, change] }: ReviewProps) {
  const { reviewed, trouble } = useReview(code, query.get("seat"));
  // Whether the findings are the history's last entry, so that leaving a moment is going back.
  const [cameFromFindings, setCameFromFindings] = useState(false);
  if (!reviewed)
    return (
      <Notice>
        <p role="status">{trouble || t("review-loading")}</p>
      </Notice>
    );
  const { table, review } = reviewed;
  const { mistakes, chart } = review;
  const moments = [...mistakes, ...chart];
  const asked = moments.find(({ at }) => at === query.get("at"));
  const moment = asked ?? (sideBySide.matches ? moments[0] : undefined);
  const isAlone = moment && !sideBySide.matches;
  const pick = (at: string) => {
    if (!moment) setCameFromFindings(true);
    change({ at }, !moment);
  };
  const leave = () => (cameFromFindings ? history.back() : change({ at: null }));

  const mistake = mistakes.find((each) => each === moment);
  const series = mistake ? mistakes : chart;
  const index = series.findIndex(({ at }) => at === moment?.at);
  const step = (name: string, icon: string, to?: { at: string }) => (
    <IconButton
      name={name}
      label={t(`review-${name}`)}
      icon={icon}
      disabled={!to}
      onClick={() => to && pick(to.at)}
    />
  );
  const title = [
    moment && t("sim-wiocha-week", { week: moment.view.week }),
    mistake && t("review-cost", { amount: costOf(mistake) }),
  ];
  const seats = table.my_seats.map((seat) => [seat, table.seats[seat]?.name ?? ""]);
  return (
    <div class={classes("table sim-wiocha review", !moment && "unopened")}>
      <header class="top">
        {isAlone ? (
          <button type="button" name="findings" class="plain" onClick={leave}>
            ‹ {t("review-title")}
          </button>
        ) : (
          <h2>{t("review-title")}</h2>
        )}
        <span class="progress">{title.filter(Boolean).join(" · ")}</span>
        <nav aria-label={t("table-menu")} data-repeats>
          {moment && step("previous", "previous-button", series[index - 1])}
          {moment && step("next", "next-button", series[index + 1])}
          {!isAlone && (
            <>
              <LanguageSwitch />
              <a class="results" {...linkTo(`t/${code}`)}>
                {t("over-results")}
              </a>
              <IconButton name="home" label={t("table-home")} icon="house" onClick={() => go("")} />
            </>
          )}
        </nav>
      </header>
      {moment && <Moment key={moment.at} reviewed={reviewed} traits={traits} moment={moment} />}
      {!isAlone && (
        <Findings {...{ reviewed, traits, trouble }} at={moment?.at} onPick={pick}>
          {seats.length > 1 && (
            <Tabs
              tabs={Object.fromEntries(seats)}
              value={String(table.seat)}
              onChange={(seat) => change({ seat, at: null })}
            />
          )}
        </Findings>
      )}
    </div>
  );
}

/** The page at review/CODE, once its catalogue has come. */
export async function loadReviewPage(traits: GameTraits) {
  await addWords({
    pl: () => import("../../../../../src/remiza/locales/pl/review.ftl?raw"),
    en: () => import("../../../../../src/remiza/locales/en/review.ftl?raw"),
  });
  return function ReviewPage({ name }: { name: string }) {
    const query = useQuery();
    useEffect(() => {
      document.title = `${t("review-title")} · Remiza`;
    });
    const key = `${name} ${query[0].get("seat")}`;
    return <Review key={key} code={name.toUpperCase()} traits={traits} query={query} />;
  };
}
