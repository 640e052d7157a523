import { local, t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { RivalFace } from "../rivals/RivalFace";
import { owedBy, reached } from "./progress";
import { catchUp, loadCareerWords, saved, useChapters } from "./store";

function Teaser() {
  const chapters = useChapters();
  if (!chapters) return null;
  const progress = saved.value;
  const wins = progress ? reached(progress, chapters) : 0;
  const next = chapters[wins];
  const [rival] = (next ?? chapters.at(-1))?.rivals ?? [];
  const isBegun = !progress || Object.keys(progress.chapters).length > 0;
  const note = !next
    ? t("career-done")
    : progress && owedBy(progress, chapters)
      ? t("career-reward-waits")
      : t("career-next", {
          number: wins + 1,
          of: chapters.length,
          who: local(rival?.name ?? undefined),
        });
  return (
    <a class="button feature career-teaser" {...linkTo("career")}>
      <RivalFace face={rival?.face} mood={next ? "smug" : "beaten"} />
      <span>
        {t("career-title")} <small>{note}</small>
      </span>
      <b>{isBegun ? t("career-continue") : t("career-start")}</b>
    </a>
  );
}

/** The front page's way into the career, with whoever is next. */
export async function loadTeaser() {
  await Promise.all([loadCareerWords(), catchUp()]);
  return Teaser;
}
