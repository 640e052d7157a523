import { t } from "../../../ui/i18n";
import { playerName } from "../../../ui/storage";
import { Dialog, Icon, SureButton } from "../../../ui/widgets";
import { RivalFace } from "../rivals/RivalFace";
import { PLACES } from "./places";
import { type Progress, reached, tallyOf, withNewRun } from "./progress";
import { Ride, rankName } from "./ranks";
import { type Career, change } from "./store";

/** What the paper calls a new member, by the most games that they may have lost on the way. */
const VERDICTS = [
  ["flawless", 0],
  ["swift", 4],
  ["seasoned", 11],
  ["stubborn", Infinity],
] as const;
const CONFETTI = 28;

interface Props {
  career: Career;
  progress: Progress;
  onClose(): void;
}

/** The run so far. Once the last chapter is won, it is the front page of the county's paper. */
export function Tally({ career: { chapters }, progress, onClose }: Props) {
  const wins = reached(progress, chapters);
  const isDone = wins === chapters.length;
  const { games, stars, weeks } = tallyOf(progress);
  const [verdict] = VERDICTS.find(([, most]) => games - wins <= most) ?? [];
  const who = playerName.value.trim() || t("career-rank-soltys");
  const best = Math.min(...progress.finished);
  const startAgain = () => {
    // Another tab may have done it already.
    change((now) => (now.run === progress.run ? withNewRun(now, chapters) : now));
    onClose();
  };
  return (
    <Dialog
      title={isDone ? t("career-finale", { who }) : rankName(chapters, wins)}
      class={isDone ? "career-sheet finale" : "career-sheet"}
      onClose={onClose}
    >
      {isDone && (
        <>
          <p class="masthead">
            {t("sim-wiocha-masthead")} <small>{t("career-extra")}</small>
          </p>
          <div class="postcard">
            <svg viewBox="-95 -98 190 126" aria-hidden="true">
              <g stroke="#221a14" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
                {PLACES.sejm}
              </g>
            </svg>
            <Ride chapters={chapters} wins={wins} />
            {Array.from({ length: CONFETTI }, (_, n) => (
              <i key={n} style={{ left: `${(n * 37) % 100}%`, animationDelay: `${-n * 0.29}s` }} />
            ))}
          </div>
          <p>{t(`career-verdict-${verdict}`)}</p>
        </>
      )}
      <ul class="trophies" aria-hidden="true">
        {chapters.map(({ id, rivals }, index) => (
          <li key={id} class={index < wins ? undefined : "ahead"}>
            <RivalFace face={rivals?.[0]?.face} mood={index < wins ? "beaten" : "smug"} />
            {index < wins &&
              (progress.chapters[id]?.attempts === 1 ? (
                <Icon name="round-star" />
              ) : (
                `${progress.chapters[id]?.attempts}×`
              ))}
          </li>
        ))}
      </ul>
      <dl class="tally">
        {Object.entries({ games, stars: `${stars}/${chapters.length}`, weeks }).map(
          ([name, value]) => (
            <div key={name}>
              <dt>{t(`career-tally-${name}`)}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
      {progress.finished.length > 0 && (
        <p>
          {isDone && games < best
            ? t("career-record", { games: best })
            : t("career-best", { games: best })}
        </p>
      )}
      <div class="buttons">
        {games > 0 && (
          <SureButton
            name="new-run"
            label={t("career-new-run")}
            sure={t("career-new-run-sure")}
            onClick={startAgain}
          />
        )}
      </div>
    </Dialog>
  );
}
