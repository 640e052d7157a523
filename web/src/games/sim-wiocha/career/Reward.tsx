import { useState } from "preact/hooks";
import type { Brief, Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes, Tabs } from "../../../ui/widgets";
import { Card } from "../cards/Card";
import { pileOf, Spread, sizeOf } from "./Deck";
import { type Progress, withChoice } from "./progress";
import { type Career, change } from "./store";

interface Props {
  career: Career;
  progress: Progress;
  chapter: Brief;
  onChosen?(): void;
}

/** The winner's choice: one of the chapter's cards for the deck, or one card fewer in it. */
export function Reward({ career, progress, chapter, onChosen }: Props) {
  const [way, setWay] = useState("take");
  const [picked, setPicked] = useState<Face>();
  const pile = pileOf(career, progress);
  const offers = chapter.rewards?.flatMap((card) => career.faces.get(card) ?? []) ?? [];
  const [, owned = 0] = pile.find(([face]) => face === picked) ?? [];
  const confirm = () => {
    if (!picked) return;
    const choice = way === "take" ? { take: picked.id } : { drop: picked.id };
    change((now) => withChoice(now, chapter.id, choice));
    onChosen?.();
  };
  const switchTo = (next: string) => {
    setWay(next);
    setPicked(undefined);
  };
  return (
    <>
      <Tabs
        tabs={{ take: t("career-take"), drop: t("career-drop") }}
        value={way}
        onChange={switchTo}
      />
      {way === "take" ? (
        <div class={classes("spoils", picked && "decided")}>
          {offers.map((face) => (
            <button
              key={face.id}
              type="button"
              name={face.id}
              aria-pressed={face === picked}
              onClick={() => setPicked(face)}
            >
              <Card face={face} />
            </button>
          ))}
        </div>
      ) : (
        <Spread pile={pile} picked={picked?.id} onPick={setPicked} />
      )}
      <div class="career-foot">
        <p role="status">
          {picked ? (
            <>
              {way === "take" && local(picked.rules)}{" "}
              <small>{t("career-owned", { copies: owned })}</small>
            </>
          ) : (
            t(`career-${way}-about`, { cards: sizeOf(pile) })
          )}
        </p>
        <button type="button" name="confirm" class="primary" disabled={!picked} onClick={confirm}>
          {picked ? t(`career-${way}-card`, { card: local(picked.name) }) : t("career-pick")}
        </button>
      </div>
    </>
  );
}
