import "./sheets.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Brief, SimWiochaView } from "../../../protocol";
import { Bar, type BarButton, Buttons } from "../../../table/Bar";
import type { LiveSession } from "../../../table/liveSession";
import { local, t } from "../../../ui/i18n";
import { go } from "../../../ui/router";
import { Dialog } from "../../../ui/widgets";
import type { ScenarioParts } from "../../module";
import { reviewButton } from "../../reviewButton";
import { LastWords, useFaces } from "../rivals/Talk";
import { Advice, loadGoalWords } from "../scenario/Briefing";
import { Strip } from "../scenario/Strip";
import { usePlay } from "./Chapter";
import { owedBy, reached } from "./progress";
import { Reward } from "./Reward";
import { promotes, Ride, rankName } from "./ranks";
import { type Career, count, loadCareerWords, saved, useCareer } from "./store";

interface Props {
  session: LiveSession;
  /** The usual story of a game. */
  children?: ComponentChildren;
}

/** The rival's last word, and then the reward or another try. */
function Verdict({ session, career, children }: Props & { career: Career }) {
  const { table } = session;
  const { chapters } = career;
  const brief = table.scenario as Brief;
  const { result } = table.view as SimWiochaView;
  const [open, setOpen] = useState<"verdict" | "report" | undefined>("verdict");
  const retry = usePlay(career, brief.id, "greeting");

  const progress = table.my_seats.length ? saved.value : undefined;
  const index = chapters.findIndex(({ id }) => id === brief.id);
  const hasWon = result?.winners.includes(0);
  const owed = progress && owedBy(progress, chapters);
  const reward = hasWon && owed?.id === brief.id ? owed : undefined;
  // The table may be an old one, from before a new run.
  const mayRetry = progress && !hasWon && index <= reached(progress, chapters);
  const isEnd = hasWon && index === chapters.length - 1;
  const toMap = () => go("career");
  const map = {
    name: "map",
    label: isEnd ? t("career-to-sejm") : t("career-to-map"),
    primary: !mayRetry,
    onClick: toMap,
  };
  const again = { name: "again", label: t("career-again"), primary: true, onClick: retry };
  const claim = {
    name: "claim",
    label: t("career-claim"),
    primary: true,
    onClick: () => setOpen("verdict"),
  };
  const report = { name: "results", label: t("over-results"), onClick: () => setOpen("report") };
  const onward: BarButton[] = reward ? [claim] : mayRetry ? [map, again] : [map];
  const verdict = hasWon ? t("career-victory") : t("career-defeat");
  return (
    <>
      <Bar session={session} title={verdict} buttons={[report, ...onward]} />
      {open === "verdict" && (
        <Dialog
          title={verdict}
          class={`career-sheet chapter-end ${reward ? "roomy" : ""}`}
          onClose={() => setOpen(undefined)}
        >
          <LastWords session={session} />
          {(reward || isEnd) && promotes(brief) && (
            <p class="promotion">
              <Ride chapters={chapters} wins={index + 1} />
              {t("career-promoted", { rank: rankName(chapters, index + 1) })}
            </p>
          )}
          {progress && reward ? (
            <Reward career={career} progress={progress} chapter={reward} onChosen={toMap} />
          ) : (
            <>
              {!hasWon && <Advice brief={brief} />}
              <Buttons buttons={[report, ...reviewButton(session), ...onward]} />
            </>
          )}
        </Dialog>
      )}
      {open === "report" && (
        <Dialog title={local(brief.title)} class="game-over" onClose={() => setOpen("verdict")}>
          <p>{t(`sim-wiocha-reason-${result?.reason}`)}</p>
          {children}
          <Buttons
            buttons={[
              { name: "look", label: t("over-look"), onClick: () => setOpen(undefined) },
              ...reviewButton(session),
              ...onward,
            ]}
          />
        </Dialog>
      )}
    </>
  );
}

function Ending(props: Props) {
  const career = useCareer();
  useFaces(props.session);
  useLayoutEffect(() => count(props.session.table), []);
  return career ? (
    <Verdict {...props} career={career} />
  ) : (
    <Bar session={props.session} title={t("over-title")} />
  );
}

/** What a table shows of a chapter. */
export async function loadParts(): Promise<ScenarioParts> {
  await Promise.all([loadGoalWords(), loadCareerWords()]);
  return { Strip, Ending };
}
