import { useRef, useState } from "preact/hooks";
import type { Face } from "../../../../protocol";
import { Select } from "../../../../ui/fields";
import { language, t } from "../../../../ui/i18n";
import { toast } from "../../../../ui/Toast";
import { Card } from "../../cards/Card";
import { useCardSearch } from "../../cards/search";
import { type DeckFields, keep, myPack } from "../myPack";
import { nameOf, type Stock } from "../review";
import { allCards } from "../tags";
import { UndoButton } from "../UndoButton";
import { withEntry } from "../work";
import { DeckText } from "./DeckText";
import { CostCurve, SampleHand } from "./Figures";
import { PlayButton } from "./PlayButton";
import { Trial } from "./Trial";

/** A limit in the editor's words, since "1/20" says nothing to a newcomer. */
function copiesOf(limit: string) {
  const kind = limit === "1" ? "single" : limit.replace("1/", "per-");
  return t("editor-copies", { limit: kind, others: limit.slice(2) });
}

function Stepper(props: { name: string; count: number; set(count: number): void }) {
  const { name, count, set } = props;
  return (
    <span class="stepper">
      <button
        type="button"
        data-repeats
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
        data-repeats
        name="more"
        aria-label={t("workshop-more", { name })}
        onClick={() => set(count + 1)}
      >
        +
      </button>
    </span>
  );
}

/** A deck is called legal only by the server, and only as it is now. */
function Verdict(props: { stock: Stock; size: number; isFaulty: boolean; onWhy(): void }) {
  const { size, stock } = props;
  const { smallest_deck: least, largest_deck: most } = stock.catalogue;
  const word = () => {
    if (size < least) return t("workshop-too-few", { amount: least - size });
    if (size > most) return t("workshop-too-many", { amount: size - most });
    if (stock.check === "failed") return t("workshop-unchecked");
    if (stock.check === "waiting") return t("workshop-checking");
    if (!props.isFaulty) return t("workshop-legal");
    return (
      <button type="button" name="why" class="plain" onClick={props.onWhy}>
        {t("workshop-illegal")}
      </button>
    );
  };
  return (
    <p class="verdict" role="status">
      <b>{t("gallery-found", { amount: size })}.</b> {word()}
    </p>
  );
}

/** Nothing above a "+" or a "−" changes its height when it is tapped, so the next tap is safe. */
export function Builder({ stock, id, deck }: { stock: Stock; id: string; deck: DeckFields }) {
  const size = Object.values(deck.cards).reduce((sum, count) => sum + count, 0);
  const [pane, setPane] = useState(size ? "deck" : "add");
  const [isWriting, setWriting] = useState(false);
  const faultList = useRef<HTMLParagraphElement>(null);
  // A row stays when its last copy goes, or the next one would slide under the finger.
  const rows = useRef(new Set<string>()).current;
  for (const card of Object.keys(deck.cards)) rows.add(card);
  const faces = new Map(stock.faces.map((face) => [face.id, face]));
  const cards = allCards(stock);
  const own = myPack.value.cards;
  const { found, controls } = useCardSearch(
    stock.faces.filter((face) => face.type !== "news" && (face.yard ?? deck.yard) === deck.yard),
  );
  const change = (changes: Partial<DeckFields>, run?: string) =>
    keep("decks", id, { ...deck, ...changes }, run);
  const cardName = (card: string) => (cards[card] ? nameOf(cards[card]) : t("workshop-lost-card"));
  const stepper = (card: string) => (
    <Stepper
      name={cardName(card)}
      count={deck.cards[card] ?? 0}
      set={(count) => change({ cards: withEntry(deck.cards, card, count || undefined) })}
    />
  );
  const faults = stock.faults[`decks.${id}`] ?? [];
  const pile = Object.entries(deck.cards).flatMap(([card, count]) =>
    faces.has(card) ? Array<Face>(count).fill(faces.get(card) as Face) : [],
  );
  const costOf = (card: string) => faces.get(card)?.cost ?? -1;
  const yards = ["village", "city"].map((value) => ({ value, label: t(`workshop-yard-${value}`) }));
  const showFaults = () => {
    setPane("deck");
    requestAnimationFrame(() => faultList.current?.scrollIntoView({ block: "center" }));
  };
  const remove = () => {
    keep("decks", id);
    toast(t("workshop-deleted", { name: nameOf(deck) }));
  };
  return (
    <div class="builder" data-pane={pane}>
      <section class="pane-deck">
        <label class="stacked">
          <small>{t("workshop-name")}</small>
          <input
            name="deck-name"
            maxLength={stock.catalogue.longest_line}
            value={deck.name[language.value]}
            onInput={({ currentTarget: { value } }) =>
              change({ name: { pl: value, en: value } }, `${id} name`)
            }
          />
        </label>
        <Select
          label={t("workshop-yard")}
          value={deck.yard}
          choices={yards}
          onChange={(yard) => change({ yard: yard as DeckFields["yard"] })}
        />
        <PlayButton id={id} disabled={stock.check !== "current" || faults.length > 0} />
        <CostCurve pile={pile} />
        <SampleHand pile={pile} size={stock.catalogue.hand} />
        <ul class="deck-list" aria-label={t("workshop-list")}>
          {[...rows]
            .sort((a, b) => costOf(a) - costOf(b))
            .map((card) => (
              <li key={card} class={faces.get(card)?.type}>
                <span class="cost">{faces.get(card)?.cost ?? "?"}</span>
                <span>{cardName(card)}</span>
                {stepper(card)}
              </li>
            ))}
        </ul>
        <p ref={faultList} class="faults">
          {faults.join("\n")}
        </p>
        <Trial
          key={JSON.stringify([deck.cards, own])}
          deck={{ ...deck, id }}
          disabled={faults.length > 0}
        />
        <div class="buttons">
          <button type="button" name="as-text" onClick={() => setWriting(true)}>
            {t("workshop-as-text")}
          </button>
          <button type="button" name="delete" onClick={remove}>
            {t("workshop-delete")}
          </button>
        </div>
      </section>
      <section class="pane-add">
        {controls}
        <ul class="gallery">
          {found
            .sort((a, b) => Number(b.id in own) - Number(a.id in own))
            .map((face) => (
              <li key={face.id}>
                <Card face={face} />
                <small>{copiesOf(face.limit)}</small>
                {stepper(face.id)}
              </li>
            ))}
        </ul>
      </section>
      <div class="foot">
        <Verdict stock={stock} size={size} isFaulty={faults.length > 0} onWhy={showFaults} />
        <UndoButton />
        <button
          type="button"
          name="pane"
          class="primary"
          onClick={({ currentTarget }) => {
            setPane(pane === "deck" ? "add" : "deck");
            currentTarget.closest(".builder")?.scrollIntoView();
          }}
        >
          {pane === "deck" ? t("workshop-pane-add") : t("workshop-pane-deck")}
        </button>
      </div>
      {isWriting && (
        <DeckText deck={{ ...deck, id }} onRead={change} onClose={() => setWriting(false)} />
      )}
    </div>
  );
}
