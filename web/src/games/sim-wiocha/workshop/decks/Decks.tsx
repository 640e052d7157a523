import { Select } from "../../../../ui/fields";
import { local, t } from "../../../../ui/i18n";
import { preference } from "../../../../ui/storage";
import { keep, myPack, packOf } from "../myPack";
import { nameOf, type Stock } from "../review";
import { newId } from "../work";
import { Builder } from "./Builder";
import { CarryButton } from "./CarryButton";

const openDeck = preference("workshop-deck", "");

/** The tab that builds this device's decks. */
export function Decks({ stock }: { stock: Stock }) {
  const picked = openDeck.value;
  const onPick = (id: string) => {
    openDeck.value = id;
  };
  const mine = myPack.value.decks;
  const id = picked in mine ? picked : Object.keys(mine)[0];
  const ready = stock.catalogue.decks;
  const start = (from: string) => {
    const model = ready.find((deck) => deck.id === from);
    const name = model
      ? t("workshop-copy-of", { name: local(model.name) })
      : t("workshop-my-deck", { number: Object.keys(mine).length + 1 });
    const fresh = newId();
    keep("decks", fresh, {
      name: { pl: name, en: name },
      yard: model?.yard ?? "village",
      cards: model?.cards ?? {},
    });
    onPick(fresh);
  };
  const isFirst = stock.catalogue.edition === "first";
  const hasOldDecks = !isFirst && Object.keys(packOf("first").decks).length > 0;
  const deck = id === undefined ? undefined : mine[id];
  return (
    <>
      <div class="deck-bar">
        {id && (
          <Select
            label={t("workshop-my-decks")}
            value={id}
            choices={Object.entries(mine).map(([value, each]) => ({
              value,
              label: nameOf(each),
            }))}
            onChange={onPick}
          />
        )}
        <select
          name="new-deck"
          aria-label={t("workshop-new-deck")}
          value=""
          onChange={({ currentTarget: select }) => {
            start(select.value);
            select.value = "";
          }}
        >
          <option value="" disabled>
            {t("workshop-new-deck")}…
          </option>
          <option value="empty">{t("workshop-empty")}</option>
          {ready.map((each) => (
            <option key={each.id} value={each.id}>
              {t("workshop-copy-of", { name: local(each.name) })}
            </option>
          ))}
        </select>
        {id && deck && isFirst && <CarryButton deck={{ ...deck, id }} onCarried={onPick} />}
      </div>
      {id && deck ? (
        <Builder key={id} stock={stock} id={id} deck={deck} />
      ) : (
        <p>
          {t("workshop-no-decks")} {hasOldDecks && t("workshop-other-decks")}
        </p>
      )}
    </>
  );
}
