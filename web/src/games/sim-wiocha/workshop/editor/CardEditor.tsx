import { useRef, useState } from "preact/hooks";
import type { Catalogue } from "../../../../protocol";
import { t } from "../../../../ui/i18n";
import { Dialog, Faults, SureButton } from "../../../../ui/widgets";
import { Card } from "../../cards/Card";
import { ORGS, TYPES } from "../../cards/search";
import { type CardFields, keep, myPack } from "../myPack";
import { type Stock, useReview } from "../review";
import { newId as randomId } from "../work";
import { Abilities, isPlayed, newAbility } from "./Abilities";
import { fieldsOf, IconSearch } from "./inputs";

const NUMBERS = [
  "strength",
  "attack",
  "defence",
  "resistance",
  "income",
  "upkeep",
  "jobs",
] as const;
const EMPTY = { trade: null, works_at: null, one_use: false, bonuses: [] };

/** Drops what the card's new type cannot have. */
function retyped(card: CardFields, before: string, catalogue: Catalogue): CardFields {
  const lost = Object.entries(catalogue.types_with).filter(
    ([, types]) => !types.includes(card.type),
  );
  const cleared = lost.map(([name]) => [
    name,
    name in EMPTY ? EMPTY[name as keyof typeof EMPTY] : 0,
  ]);
  const next = { ...card, ...Object.fromEntries(cleared) };
  if (isPlayed(card.type) === isPlayed(before)) return next;
  // The effects stay, since the form could not build nested ones again.
  const fresh = newAbility(card.type);
  const abilities = card.abilities.map(({ effects, target, hostile }) => ({
    ...fresh,
    effects,
    target,
    hostile,
  }));
  return { ...next, abilities: abilities.length ? abilities : [fresh] };
}

/** A form beside the card as the server words it. Only a card without faults can be saved. */
export function CardEditor(props: {
  stock: Stock;
  id?: string;
  initial: CardFields;
  onClose(): void;
}) {
  const { stock, initial, onClose } = props;
  const { catalogue } = stock;
  const [card, setCard] = useState(initial);
  const [newId] = useState(randomId);
  const id = props.id ?? newId;
  const { review, isCurrent } = useReview({
    edition: catalogue.edition,
    cards: { ...myPack.value.cards, [id]: card },
  });
  const faults = review?.faults[`cards.${id}`] ?? [];
  const lastSound = useRef(stock.faces.find((face) => face.id === id));
  const face = review?.faces.find((each) => each.id === id);
  lastSound.current = face ?? lastSound.current;

  const { number, word, choice, flag } = fieldsOf(card, (next) =>
    setCard(next.type === card.type ? next : retyped(next, card.type, catalogue)),
  );
  const has = (name: string) => catalogue.types_with[name]?.includes(card.type);
  const texts = (name: "name" | "flavour") =>
    (["pl", "en"] as const).map((language) => (
      <label key={language} class="stacked wide">
        <small>
          {t(`editor-${name}`)} ({language.toUpperCase()})
        </small>
        <input
          name={`${name}-${language}`}
          maxLength={200}
          value={card[name][language]}
          onInput={({ currentTarget: { value } }) =>
            setCard({ ...card, [name]: { ...card[name], [language]: value } })
          }
        />
      </label>
    ));
  const tagging = fieldsOf({ tags: card.tags.join(" ") }, ({ tags }) =>
    setCard({ ...card, tags: (tags ?? "").split(/[ ,]+/).filter(Boolean) }),
  );
  const knownTags = new Set(
    Object.values(catalogue.cards).flatMap((each) => (each as CardFields).tags),
  );
  const save = (as: string, value?: CardFields) => () => {
    keep("cards", as, value);
    onClose();
  };
  const isSound = isCurrent && !faults.length;
  return (
    <Dialog
      title={props.id ? t("editor-title", { id }) : t("workshop-new-card")}
      class="editor"
      mayClose={() => card === initial || confirm(t("editor-discard"))}
      onClose={onClose}
    >
      <div class="preview">
        {lastSound.current && <Card face={lastSound.current} />}
        <div>
          <Faults text={faults.join("\n")} />
          <button
            type="button"
            name="save"
            class="primary"
            disabled={!isSound}
            onClick={save(id, card)}
          >
            {t("workshop-save")}
          </button>
          {props.id && (
            <button type="button" name="save-new" disabled={!isSound} onClick={save(newId, card)}>
              {t("editor-save-new")}
            </button>
          )}
          {id in myPack.value.cards && (
            <SureButton
              name="delete"
              label={id in catalogue.cards ? t("editor-restore") : t("workshop-delete")}
              sure={t("workshop-sure")}
              onClick={save(id)}
            />
          )}
        </div>
      </div>
      <div class="form">
        {texts("name")}
        {choice("type", "card-type", TYPES)}
        {choice("org", "card-org", ["", ...ORGS])}
        {choice("yard", "workshop-yard", ["", "village", "city"])}
        {number("cost")}
        {NUMBERS.filter(has).map((name) => number(name))}
        {word("limit")}
        {(card.limit === "1/x" || card.limit_per) && word("limit_per")}
        {tagging.word("tags")}
        {has("trade") && [word("trade"), word("works_at")]}
        {has("one_use") && flag("one_use")}
        {texts("flavour")}
        <IconSearch onPick={(icon) => setCard({ ...card, icon })} />
        <Abilities catalogue={catalogue} card={card} face={face} change={setCard} />
      </div>
      <datalist id="tags">
        {[...knownTags].map((tag) => (
          <option key={tag} value={tag} />
        ))}
      </datalist>
    </Dialog>
  );
}
