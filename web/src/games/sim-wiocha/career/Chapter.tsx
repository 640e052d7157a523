import { useState } from "preact/hooks";
import { report } from "../../../net/api";
import type { Brief } from "../../../protocol";
import { characterOf } from "../../../table/bots";
import { language, local, t } from "../../../ui/i18n";
import { Dialog } from "../../../ui/widgets";
import type { Entrance } from "../../scenarios";
import { RivalFace } from "../rivals/RivalFace";
import { Terms } from "../scenario/Briefing";
import { PLACES } from "./places";
import { isWon, type Progress, reached, tableAt } from "./progress";
import { type Career, play } from "./store";

/** What starts a chapter. It does nothing more until the first start has failed. */
export function usePlay(career: Career, chapter: string, entrance: Entrance) {
  const [isOpening, setOpening] = useState(false);
  return () => {
    if (isOpening) return;
    setOpening(true);
    play(career, chapter, entrance).catch((fault) => {
      setOpening(false);
      report(fault);
    });
  };
}

/** A chapter's rivals, in one phrase. */
export const rivalNames = ({ rivals = [] }: Brief) =>
  new Intl.ListFormat(language.value).format(rivals.map(({ name }) => local(name ?? undefined)));

function Outcome({ career, progress, chapter }: Omit<Props, "onClose">) {
  const { attempts = 0, won_in, choice } = progress.chapters[chapter.id] ?? {};
  if (!won_in) return attempts ? <p>{t("career-attempts", { attempts })}</p> : null;
  const [way, id] = Object.entries(choice ?? {})[0] ?? [];
  const card = local(career.faces.get(id ?? "")?.name);
  return (
    <p>
      {t("career-won-in", { week: won_in, attempts })} {card && t(`career-${way}-done`, { card })}{" "}
      <small>{t("career-no-second-reward")}</small>
    </p>
  );
}

interface Props {
  career: Career;
  progress: Progress;
  chapter: Brief;
  onClose(): void;
}

/** One stop of the map: who waits there, why, and what it takes to get past them. */
export function Chapter({ career, progress, chapter, onClose }: Props) {
  const { chapters, faces } = career;
  const { id, rivals = [] } = chapter;
  const index = chapters.indexOf(chapter);
  const next = reached(progress, chapters);
  const hasWon = isWon(progress, id);
  const start = usePlay(career, id, hasWon ? "greeting" : "briefing");
  const nameOf = (seat: number) =>
    seat ? local(rivals[seat - 1]?.name ?? undefined) : t("career-you");
  return (
    <Dialog title={`${index + 1}. ${local(chapter.title)}`} class="career-sheet" onClose={onClose}>
      <div class="postcard">
        <svg viewBox="-95 -98 190 126" aria-hidden="true">
          <g stroke="#221a14" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
            {PLACES[id]}
          </g>
        </svg>
        <span class="rival-faces">
          {rivals.map(({ face }, rival) => (
            <RivalFace key={rival} face={face} seat={rival + 1} mood={hasWon ? "beaten" : "smug"} />
          ))}
        </span>
      </div>
      {rivals.map(({ bot }, rival) => (
        <p key={rival} class="who-waits">
          <b>{nameOf(rival + 1)}</b>{" "}
          <small>
            {characterOf(bot) ?? t("bot-character-none")}.{" "}
            {t(`bot-character-${bot?.split(":")[1] ?? "none"}-about`)}
          </small>
        </p>
      ))}
      <p>{local(chapter.about ?? undefined)}</p>
      <Terms brief={chapter} face={(card) => faces.get(card)} nameOf={nameOf} />
      <div class="career-foot">
        <Outcome career={career} progress={progress} chapter={chapter} />
        {index > next ? (
          <p>{t("career-locked", { title: local(chapters[next]?.title) })}</p>
        ) : (
          <button type="button" name="play" class="primary" onClick={start}>
            {tableAt(progress, id)
              ? t("career-resume")
              : hasWon
                ? t("career-replay")
                : t("career-play")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
