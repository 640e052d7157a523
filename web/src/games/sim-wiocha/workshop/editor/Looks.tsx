// The parts of a card that are typed or searched for: its texts, its picture and its tags.
import { useEffect, useRef, useState } from "preact/hooks";
import { useApi } from "../../../../net/api";
import { folded, language, local, t } from "../../../../ui/i18n";
import { Icon } from "../../../../ui/widgets";
import { matches } from "../../cards/stems";
import type { Stock } from "../review";
import { allCards, tagName, tagsOf, typedTag } from "../tags";
import { type CardFields, mentions, withEntry } from "../work";

interface Props {
  stock: Stock;
  id: string;
  card: CardFields;
  /** Changes with the same `run` are undone together. */
  change(fields: Partial<CardFields>, run?: string): void;
}

/** A name or a joke, in the page's language or the other. An empty one borrows from its twin. */
export function TextField(props: Props & { field: "name" | "flavour"; other?: boolean }) {
  const { card, field, other = false } = props;
  const tongue = (language.value === "pl") === other ? "en" : "pl";
  const twin = tongue === "pl" ? "en" : "pl";
  const text = card[field];
  const type = (value: string) => {
    // A twin that only repeats this text would keep the old one after a change.
    const repeated = !other && text[twin] === text[tongue] ? { [twin]: "" } : {};
    const typed = { ...text, ...repeated, [tongue]: value.replace(/\p{Cc}/gu, " ") };
    props.change({ [field]: typed }, `${props.id} ${field} ${tongue}`);
  };
  return (
    <label class="stacked">
      <small>{other ? t(`editor-${field}-other`) : t(`editor-${field}`)}</small>
      <input
        name={`${field}-${tongue}`}
        autocomplete="off"
        maxLength={props.stock.catalogue.longest_line}
        placeholder={text[twin]}
        value={text[tongue]}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}

/** Pictures have English names, so those of the cards that the words find are offered too. */
function FoundIcons(props: { stock: Stock; words: string; onPick(icon: string): void }) {
  const { stock, words, onPick } = props;
  const named = useApi<string[]>(`workshop/icons?words=${encodeURIComponent(words)}`);
  const alike = stock.faces.filter(({ name, flavour }) =>
    matches(folded([name, flavour].map(local).join(" ")), folded(words)),
  );
  const found = named && [...new Set([...named, ...alike.map(({ icon }) => icon)])];
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.scrollIntoView({ block: "nearest" }), [Boolean(found)]);
  return (
    <div ref={list} class="icons">
      {found?.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={name.replaceAll("-", " ")}
          onClick={() => onPick(name)}
        >
          <Icon name={name} />
        </button>
      ))}
      {found?.length === 0 && <small>{t("editor-no-icons")}</small>}
    </div>
  );
}

function Tags({ stock, id, card, change }: Props) {
  const [typed, setTyped] = useState("");
  const others = Object.values(withEntry(allCards(stock), id));
  const known = [...tagsOf(others), ...others.flatMap(mentions), ...mentions(card)];
  const isFull = card.tags.length >= stock.catalogue.most_tags;
  const meant = typedTag(typed, stock);
  const toggle = (tag: string) =>
    change({
      tags: card.tags.includes(tag) ? card.tags.filter((own) => own !== tag) : [...card.tags, tag],
    });
  const add = (event: Event) => {
    event.preventDefault();
    if (!card.tags.includes(meant)) toggle(meant);
    setTyped("");
  };
  return (
    <form class="tags" onSubmit={add}>
      <small>{t("editor-tags")}</small>
      <div>
        {tagsOf([...others, card]).map((tag) => (
          <button
            key={tag}
            type="button"
            aria-pressed={card.tags.includes(tag)}
            disabled={isFull && !card.tags.includes(tag)}
            onClick={() => toggle(tag)}
          >
            {tagName(tag)}
          </button>
        ))}
      </div>
      <input
        name="new-tag"
        aria-label={t("editor-new-tag")}
        placeholder={t("editor-new-tag")}
        autocapitalize="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" disabled={!meant || isFull}>
        {t("editor-add-tag")}
      </button>
      <small role="status">
        {typed.trim() && !meant && t("editor-bad-tag")}{" "}
        {card.tags
          .filter((tag) => !known.includes(tag))
          .map((tag) => t("editor-lone-tag", { tag: tagName(tag) }))
          .join(" ")}
      </small>
    </form>
  );
}

/** All but the name, folded away until it is wanted. */
export function Looks(props: Props) {
  const [words, setWords] = useState("");
  return (
    <details class="looks">
      <summary>{t("editor-looks")}</summary>
      <div>
        <TextField {...props} field="flavour" />
        <label class="stacked">
          <small>{t("editor-icon")}</small>
          <input
            name="icon"
            type="search"
            placeholder={t("editor-icon-examples")}
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
        </label>
        {words.trim() && (
          <FoundIcons stock={props.stock} words={words} onPick={(icon) => props.change({ icon })} />
        )}
        <Tags {...props} />
        <TextField {...props} field="name" other />
        <TextField {...props} field="flavour" other />
      </div>
    </details>
  );
}
