import { useState } from "preact/hooks";
import { t } from "../../../ui/i18n";
import { Card } from "../cards/Card";
import { useCardSearch } from "../cards/search";
import { CardEditor } from "./editor/CardEditor";
import { type CardFields, myPack } from "./myPack";
import type { Stock } from "./review";

const blank = (name: string): CardFields => ({
  type: "crowd",
  name: { pl: name, en: "" },
  flavour: { pl: "", en: "" },
  icon: "card-random",
  yard: null,
  org: null,
  tags: [],
  limit: "BO",
  limit_per: null,
  cost: 3,
  strength: 2,
  attack: 0,
  defence: 0,
  resistance: 0,
  income: 0,
  upkeep: 0,
  jobs: 0,
  trade: null,
  works_at: null,
  one_use: false,
  from_week: 0,
  bonuses: [],
  abilities: [],
});

/** The tab that lists every card, this device's own first, and opens the editor. */
export function Cards({ stock }: { stock: Stock }) {
  const { found, controls } = useCardSearch(stock.faces);
  const [editing, setEditing] = useState<{ id?: string; card: CardFields }>();
  const mine = myPack.value.cards;
  const edit = (id: string) =>
    setEditing({ id, card: mine[id] ?? (stock.catalogue.cards[id] as CardFields) });
  return (
    <>
      <div class="deck-bar">
        <p>{t("workshop-cards-hint")}</p>
        <button
          type="button"
          name="new-card"
          class="primary"
          onClick={() => setEditing({ card: blank(t("workshop-new-card")) })}
        >
          {t("workshop-new-card")}
        </button>
      </div>
      {controls}
      <ul class="gallery">
        {found
          .toSorted((a, b) => Number(b.id in mine) - Number(a.id in mine))
          .map((face) => (
            <li key={face.id}>
              <button type="button" onClick={() => edit(face.id)}>
                <Card face={face} />
                {face.id in mine && <span class="stamp">{t("workshop-yours")}</span>}
              </button>
            </li>
          ))}
      </ul>
      {editing && (
        <CardEditor
          stock={stock}
          id={editing.id}
          initial={editing.card}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
