import { useState } from "preact/hooks";
import { t } from "../../../../ui/i18n";
import { Dialog } from "../../../../ui/widgets";
import { Card } from "../../cards/Card";
import { useCardSearch } from "../../cards/search";
import { type CardFields, keep, shelf } from "../myPack";
import { nameOf, type Stock } from "../review";
import { allCards } from "../tags";
import { newId } from "../work";
import { CardMenu } from "./CardMenu";

const NO_TEXT = { pl: "", en: "" };

function CardPicker({ stock, onPick }: { stock: Stock; onPick(id: string): void }) {
  const { found, controls } = useCardSearch(stock.faces);
  const mine = shelf.value.cards;
  const stamp = (id: string) => {
    if (!(id in mine)) return null;
    const isAmiss = stock.withStrayTags.includes(id);
    return <span class="stamp">{isAmiss ? t("workshop-check-tag") : t("workshop-yours")}</span>;
  };
  return (
    <>
      {controls}
      <ul class="gallery">
        {found
          .sort((a, b) => Number(b.id in mine) - Number(a.id in mine))
          .map((face) => (
            <li key={face.id}>
              <button type="button" onClick={() => onPick(face.id)}>
                <Card face={face} />
                {stamp(face.id)}
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}

/** The tab that lists every card, this device's own first, and leads to the editor. */
export function Cards({ stock, onEdit }: { stock: Stock; onEdit(id: string): void }) {
  const [picked, setPicked] = useState("");
  const [isStarting, setStarting] = useState(false);
  const { cards, drafts } = shelf.value;
  const startLike = (model?: string) => {
    const id = newId();
    const blank = stock.catalogue.blank as CardFields;
    const like = model ? allCards(stock)[model] : {};
    keep("drafts", id, { ...blank, ...like, name: NO_TEXT, flavour: NO_TEXT });
    onEdit(id);
  };
  const faulty = Object.entries(cards).filter(([id]) => `cards.${id}` in stock.faults);
  const unfinished = Object.entries({ ...Object.fromEntries(faulty), ...drafts });
  return (
    <>
      <div class="deck-bar">
        <p>{t("workshop-cards-hint")}</p>
        <button type="button" name="new-card" class="primary" onClick={() => setStarting(true)}>
          {t("workshop-new-card")}
        </button>
      </div>
      {unfinished.length > 0 && (
        <div class="deck-bar drafts">
          <b>{t("workshop-drafts")}</b>
          {unfinished.map(([id, card]) => (
            <button key={id} type="button" onClick={() => (id in drafts ? onEdit : setPicked)(id)}>
              {nameOf(card)}
            </button>
          ))}
        </div>
      )}
      <CardPicker stock={stock} onPick={setPicked} />
      {isStarting && (
        <Dialog title={t("workshop-start-from")} class="models" onClose={() => setStarting(false)}>
          <button type="button" name="blank" onClick={() => startLike()}>
            {t("workshop-start-blank")}
          </button>
          <CardPicker stock={stock} onPick={startLike} />
        </Dialog>
      )}
      {picked && (
        <CardMenu
          stock={stock}
          id={picked}
          onEdit={() => onEdit(picked)}
          onCopy={() => startLike(picked)}
          onClose={() => setPicked("")}
        />
      )}
    </>
  );
}
