import { useState } from "preact/hooks";
import type { Face } from "../../../../protocol";
import { Select } from "../../../../ui/fields";
import { local, t } from "../../../../ui/i18n";
import { Faults, SureButton } from "../../../../ui/widgets";
import { Card } from "../../cards/Card";
import { useCardSearch } from "../../cards/search";
import { type DeckFields, keep, myPack, packOf } from "../myPack";
import type { Stock } from "../review";
import { newId } from "../work";
import { CarryButton } from "./CarryButton";
import { DeckText } from "./DeckText";
import { Trial } from "./Trial";

const COSTS = [0, 1, 2, 3, 4, 5, 6, 7];

function CostCurve({ deck, faces }: { deck: DeckFields; faces: Face[] }) {
  const top = COSTS.length - 1;
  const counts = COSTS.map((cost) =>
    faces.reduce(
      (sum, face) => sum + (Math.min(face.cost, top) === cost ? (deck.cards[face.id] ?? 0) : 0),
      0,
    ),
  );
  return (
    <figure>
      <figcaption>
        <small>{t("workshop-curve")}</small>
      </figcaption>
      <ol class="curve">
        {counts.map((count, cost) => (
          <li key={cost}>
            {count}
            <span style={{ height: `${(3 * count) / Math.max(...counts, 1)}rem` }} />
            <b>{cost === top ? `${cost}+` : cost}</b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Stepper(props: { name: string; count: number; set(count: number): void }) {
  const { name, count, set } = props;
  return (
    <span class="stepper">
      <button
        type="button"
        name="fewer"
        aria-label={t("workshop-fewer", { name })}
        disabled={!count}
        onClick={() => set(count - 1)}
      >
        −
      </button>
      <b>{count}</b>
      <button
        type="button"
        name="more"
        aria-label={t("workshop-more", { name })}
        onClick={() => set(count + 1)}
      >
        +
      </button>
    </span>
  );
}

function Builder({ stock, id, deck }: { stock: Stock; id: string; deck: DeckFields }) {
  const [isWriting, setWriting] = useState(false);
  const fitting = stock.faces.filter(
    (face) => face.type !== "news" && (face.yard ?? deck.yard) === deck.yard,
  );
  const { found, controls } = useCardSearch(fitting);
  const change = (changes: Partial<DeckFields>) => keep("decks", id, { ...deck, ...changes });
  const stepper = (card: string, name: string) => {
    const set = (count: number) => {
      const cards = { ...deck.cards, [card]: count };
      if (!count) delete cards[card];
      change({ cards });
    };
    return <Stepper name={name} count={deck.cards[card] ?? 0} set={set} />;
  };
  const faults = stock.faults[`decks.${id}`] ?? [];
  const size = Object.values(deck.cards).reduce((sum, count) => sum + count, 0);
  const listed = Object.keys(deck.cards)
    .map((card) => ({ card, face: stock.faces.find((face) => face.id === card) }))
    .sort((a, b) => (a.face?.cost ?? -1) - (b.face?.cost ?? -1));
  const yards = ["village", "city"].map((value) => ({ value, label: t(`workshop-yard-${value}`) }));
  return (
    <div class="builder">
      <section>
        <label class="stacked">
          <span>{t("workshop-name")}</span>
          <input
            name="deck-name"
            maxLength={60}
            value={local(deck.name)}
            onInput={({ currentTarget: { value } }) => change({ name: { pl: value, en: value } })}
          />
        </label>
        <Select
          label={t("workshop-yard")}
          value={deck.yard}
          choices={yards}
          onChange={(yard) => change({ yard: yard as DeckFields["yard"] })}
        />
        <p class="verdict" role="status">
          <b>{t("gallery-found", { amount: size })}.</b> {!faults.length && t("workshop-legal")}
        </p>
        <Faults text={faults.join("\n")} />
        <CostCurve deck={deck} faces={stock.faces} />
        <Trial
          key={JSON.stringify([deck.cards, myPack.value.cards])}
          deck={{ ...deck, id }}
          disabled={faults.length > 0}
        />
        <div class="buttons">
          <button type="button" name="as-text" onClick={() => setWriting(true)}>
            {t("workshop-as-text")}
          </button>
          <SureButton
            name="delete"
            label={t("workshop-delete")}
            sure={t("workshop-sure")}
            onClick={() => keep("decks", id)}
          />
        </div>
        <details open={matchMedia("(width >= 900px)").matches}>
          <summary>{t("workshop-list")}</summary>
          <ul class="deck-list">
            {listed.map(({ card, face }) => (
              <li key={card} class={face?.type}>
                <span class="cost">{face?.cost ?? "?"}</span>
                <span>{local(face?.name) || card}</span>
                {stepper(card, local(face?.name) || card)}
              </li>
            ))}
          </ul>
        </details>
      </section>
      <section>
        {controls}
        <ul class="gallery">
          {found.map((face) => (
            <li key={face.id}>
              <Card face={face} />
              <small>{t("sim-wiocha-limit", { limit: face.limit })}</small>
              {stepper(face.id, local(face.name))}
            </li>
          ))}
        </ul>
      </section>
      {isWriting && (
        <DeckText deck={{ ...deck, id }} onRead={change} onClose={() => setWriting(false)} />
      )}
    </div>
  );
}

/** The tab that builds this device's decks. */
export function Decks(props: { stock: Stock; picked: string; onPick(id: string): void }) {
  const { stock, picked, onPick } = props;
  const mine = myPack.value.decks;
  const id = picked in mine ? picked : Object.keys(mine)[0];
  const ready = stock.catalogue.decks;
  const start = (from: string) => {
    const model = ready.find((deck) => deck.id === from);
    const name = model
      ? t("workshop-copy-of", { name: local(model.name) })
      : t("workshop-new-deck");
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
              label: local(each.name),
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
