import "./map.css";
import "./sheets.css";
import { useEffect, useState } from "preact/hooks";
import type { Brief, Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { Dialog, Icon, Notice } from "../../../ui/widgets";
import { CardDialog } from "../cards/CardDetails";
import { loadGoalWords } from "../scenario/Briefing";
import { Chapter, rivalNames } from "./Chapter";
import { CountyMap } from "./CountyMap";
import { type Pile, pileOf, Spread, sizeOf } from "./Deck";
import { owedBy, type Progress, reached, tableAt, tallyOf } from "./progress";
import { Reward } from "./Reward";
import { rankName } from "./ranks";
import { type Career, catchUp, change, loadCareerWords, saved, useCareer } from "./store";
import { Tally } from "./Tally";

function DeckDialog({ pile, onClose }: { pile: Pile; onClose(): void }) {
  const [face, setFace] = useState<Face>();
  return (
    <>
      <Dialog
        title={t("career-deck-of", { cards: sizeOf(pile) })}
        class="career-sheet roomy"
        onClose={onClose}
      >
        <Spread pile={pile} onPick={setFace} />
      </Dialog>
      {face && <CardDialog face={face} onClose={() => setFace(undefined)} />}
    </>
  );
}

function Run({ career, progress }: { career: Career; progress: Progress }) {
  const { chapters } = career;
  const owed = owedBy(progress, chapters);
  const [open, setOpen] = useState<Brief | "deck" | "tally" | "reward" | undefined>(
    owed && "reward",
  );
  const close = () => setOpen(undefined);
  const wins = reached(progress, chapters);
  const next = chapters[wins];
  const pile = pileOf(career, progress);
  // The next chapter is played with the new deck, so the reward comes first.
  const pick = (chapter?: Brief) =>
    setOpen(owed && chapter === next ? "reward" : (chapter ?? "tally"));
  const arrive = () => {
    change((now) => ({ ...now, travelled: reached(now, chapters) }));
    if (!next) setOpen("tally");
  };
  const onward = owed
    ? "claim"
    : !next
      ? "finale-again"
      : tableAt(progress, next.id)
        ? "resume"
        : "onward";
  return (
    <div class="career">
      <header>
        <a {...linkTo("")} title={t("table-home")}>
          <Icon name="house" />
        </a>
        <h1>{t("career-title")}</h1>
        <button type="button" name="tally" class="plain" onClick={() => setOpen("tally")}>
          <span>
            <Icon name="round-star" /> {tallyOf(progress).stars}
          </span>
          <small>{rankName(chapters, wins)}</small>
        </button>
        <button type="button" name="deck" class="plain" onClick={() => setOpen("deck")}>
          <span>
            <Icon name="poker-hand" /> {sizeOf(pile)}
          </span>
          <small>{t("career-deck")}</small>
        </button>
      </header>
      <CountyMap
        chapters={chapters}
        progress={progress}
        isHeld={Boolean(owed || (open && open !== "reward"))}
        onPick={pick}
        onArrive={arrive}
      />
      <footer class="bar">
        <p>
          <b>{next ? `${wins + 1}. ${local(next.title)}` : t("career-done")}</b>
          <br />
          {next && rivalNames(next)}
        </p>
        <button type="button" name="onward" class="primary" onClick={() => pick(next)}>
          {t(`career-${onward}`)}
        </button>
      </footer>
      {typeof open === "object" && (
        <Chapter career={career} progress={progress} chapter={open} onClose={close} />
      )}
      {open === "deck" && <DeckDialog pile={pile} onClose={close} />}
      {open === "tally" && <Tally career={career} progress={progress} onClose={close} />}
      {open === "reward" && owed && (
        <Dialog
          title={t("career-reward-for", { title: local(owed.title) })}
          class="career-sheet roomy"
          onClose={close}
        >
          <Reward
            key={owed.id}
            career={career}
            progress={progress}
            chapter={owed}
            onChosen={close}
          />
        </Dialog>
      )}
    </div>
  );
}

function CareerPage() {
  const career = useCareer();
  const progress = saved.value;
  useEffect(() => {
    document.title = `${t("career-title")} · Remiza`;
  });
  if (!progress) {
    return (
      <Notice>
        <p role="alert">{t("career-newer")}</p>
      </Notice>
    );
  }
  return career ? (
    <Run key={progress.run} career={career} progress={progress} />
  ) : (
    <div class="career" />
  );
}

export async function loadPage() {
  await Promise.all([loadGoalWords(), loadCareerWords(), catchUp()]);
  return CareerPage;
}
