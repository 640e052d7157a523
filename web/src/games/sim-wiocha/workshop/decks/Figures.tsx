// What a deck is like to play: its costs, and a hand dealt from it.
import { useState } from "preact/hooks";
import type { Face } from "../../../../protocol";
import { t } from "../../../../ui/i18n";
import { Card } from "../../cards/Card";
import { TYPES } from "../../cards/search";

const COSTS = [0, 1, 2, 3, 4, 5, 6, 7];
const TALLEST_REM = 3.6;

/** A column for each cost, in the colours of the cards' types. `pile` has every copy. */
export function CostCurve({ pile }: { pile: Face[] }) {
  const top = COSTS.length - 1;
  const columns = COSTS.map((cost) => pile.filter((face) => Math.min(face.cost, top) === cost));
  const unit = TALLEST_REM / Math.max(...columns.map((column) => column.length), 1);
  const count = (faces: Face[], type: string) => faces.filter((face) => face.type === type).length;
  return (
    <figure>
      <figcaption>
        <small>{t("workshop-curve")}</small>
      </figcaption>
      <ol class="curve">
        {columns.map((column, cost) => (
          <li key={cost}>
            {column.length}
            {TYPES.map((type) => (
              <span
                key={type}
                style={{ height: `${unit * count(column, type)}rem`, background: `var(--${type})` }}
              />
            ))}
            <b>{cost === top ? `${cost}+` : cost}</b>
          </li>
        ))}
      </ol>
      <ul class="legend">
        {TYPES.map((type) => (
          <li key={type} style={{ borderColor: `var(--${type})` }}>
            {t(`card-type-${type}`)}: {count(pile, type)}
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Deals as many cards as a game starts with, afresh at each tap. */
export function SampleHand({ pile, size }: { pile: Face[]; size: number }) {
  const [hand, setHand] = useState<Face[]>([]);
  const deal = () => {
    const left = [...pile];
    const draw = () => left.splice(Math.floor(Math.random() * left.length), 1);
    setHand(
      Array.from({ length: size })
        .flatMap(draw)
        .sort((a, b) => a.cost - b.cost),
    );
  };
  return (
    <div class="sample">
      <button
        type="button"
        name="deal"
        class="button"
        data-repeats
        disabled={!pile.length}
        onClick={deal}
      >
        {t("workshop-hand")}
      </button>
      <ul>
        {hand.map((face, index) => (
          <li key={index}>
            <Card face={face} />
          </li>
        ))}
      </ul>
    </div>
  );
}
