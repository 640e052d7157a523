import "./editor.css";
import { useState } from "preact/hooks";
import { api, report } from "../../../../net/api";
import { forgetSeat, keepSeat, tokenFor } from "../../../../net/tokens";
import type { CardForm, Seated } from "../../../../protocol";
import { local, t } from "../../../../ui/i18n";
import { go } from "../../../../ui/router";
import { playerName, recall, remember } from "../../../../ui/storage";
import { toast } from "../../../../ui/Toast";
import { Card } from "../../cards/Card";
import { isSame } from "../importing";
import { changeShelf, keep, myEdition, shelf, steps } from "../myPack";
import { nameOf, ROUTE, type Stock, useAnswer } from "../review";
import { allCards, strayTags, tagName, tagsOf } from "../tags";
import { UndoButton } from "../UndoButton";
import { type CardFields, cardsUsed, withEntry } from "../work";
import { patched, without } from "./edits";
import { Looks, TextField } from "./Looks";
import { type Editing, Sentence } from "./Sentence";

const isNamed = ({ name }: CardFields) => Boolean(`${name.pl}${name.en}`.trim());

/** The card among this device's others. One with no name yet borrows one. */
function jobFor(id: string, card: CardFields) {
  const name = isNamed(card) ? card.name : { pl: t("workshop-unnamed"), en: "" };
  const cards = { ...shelf.value.cards, [id]: { ...card, name } };
  return { pack: { edition: myEdition.value, cards }, card: id };
}

function TryButton({ job, disabled }: { job: ReturnType<typeof jobFor>; disabled: boolean }) {
  const [isOpening, setOpening] = useState(false);
  const open = async () => {
    setOpening(true);
    const name = playerName.value.trim() || t("editor-player");
    // A fault in some other card must not stop this one from being tried.
    const pack = { ...job.pack, cards: cardsUsed([job.card], job.pack.cards) };
    const seated = await api<Seated>(`${ROUTE}/sandbox`, { ...job, pack, name }).catch(report);
    setOpening(false);
    if (!seated) return;
    // Or every try would stay among the front page's unfinished games.
    const last = recall("workshop-try", "");
    forgetSeat(last, tokenFor(last));
    remember("workshop-try", seated.code);
    keepSeat({ code: seated.code, game: "sim-wiocha", token: seated.token });
    go(`t/${seated.code}`);
  };
  return (
    <button type="button" name="try" disabled={disabled || isOpening} onClick={open}>
      {t("editor-try")}
    </button>
  );
}

/** A card as sentences, beside the card as the server words it. Each change is kept as a draft. */
export function CardEditor(props: {
  stock: Stock;
  id: string;
  draft: CardFields;
  onClose(): void;
}) {
  const { stock, id, draft, onClose } = props;
  const job = jobFor(id, draft);
  const { answer: form, isCurrent, failure } = useAnswer<CardForm, object>("card-form", job);
  // After a removal the paths of this form lead to other things, so it must wait for the next.
  const [outdated, setOutdated] = useState<CardForm>();
  // The server mends what a change leaves unfit, but the texts stay as they were typed.
  const texts = { name: draft.name, flavour: draft.flavour ?? { pl: "", en: "" } };
  const mended = isCurrent ? form?.card : draft;
  const card = { ...stock.catalogue.blank, ...mended, ...texts } as CardFields;
  const change = (fields: Partial<CardFields>, run?: string) =>
    keep("drafts", id, { ...card, ...fields }, run);
  const cards = { ...allCards(stock), [id]: card };
  const named = Object.entries(cards).map(([key, each]): [string, string] => [key, nameOf(each)]);
  const editing: Editing = {
    tags: new Map(tagsOf(Object.values(cards)).map((tag) => [tag, tagName(tag)])),
    cards: new Map(named.sort((a, b) => a[1].localeCompare(b[1]))),
    patch: (path, patch) => change(patched(card, path, patch)),
    remove(path) {
      setOutdated(form);
      change(without(card, path));
    },
  };
  const { drafts } = shelf.value;
  const save = () => {
    const original = stock.catalogue.cards[id] as CardFields | undefined;
    const kept = original && isSame(original, card) ? undefined : card;
    changeShelf({ cards: withEntry(shelf.value.cards, id, kept), drafts: withEntry(drafts, id) });
    onClose();
  };
  const discard = () => {
    keep("drafts", id);
    toast(t("workshop-deleted", { name: nameOf(card) }));
    onClose();
  };
  const isSound = isCurrent && !form?.faults.length;
  const strays = (form ? strayTags(id, form.card as CardFields, stock) : []).map((tag) =>
    t("workshop-stray-tag", { tag }),
  );
  const lastStep = steps.value[steps.value.length - 1];
  const fields = { stock, id, card, change };
  return (
    <div class="editor" aria-busy={!isCurrent}>
      <div class="preview">
        {form?.face && <Card face={form.face} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <div tabIndex={0}>
          <p class="faults" role="alert">
            {[failure, ...(form?.faults ?? []), ...strays].filter(Boolean).join("\n")}
          </p>
          <p class="mended" role="status">
            {form?.notices.length ? [...form.notices, t("editor-mended-undo")].join(" ") : ""}
          </p>
          <h2>{nameOf(card)}</h2>
          <p class="wording">{local(form?.face?.rules)}</p>
        </div>
      </div>
      <div class="form">
        <TextField {...fields} field="name" />
        {!isNamed(card) && <small>{t("editor-needs-name")}</small>}
        <fieldset disabled={!isCurrent && form === outdated}>
          {form?.lines.map((line, index) => (
            <Sentence key={`${line.name} ${index}`} line={line} editing={editing} />
          ))}
        </fieldset>
        <Looks {...fields} />
        {id in drafts && (
          <div class="deck-bar">
            <p>
              <small>{t("editor-kept")}</small>
            </p>
            <button type="button" name="discard" onClick={discard}>
              {t("editor-discard")}
            </button>
          </div>
        )}
      </div>
      <div class="buttons foot">
        <button type="button" name="close" aria-label={t("table-close")} onClick={onClose}>
          ‹
        </button>
        <UndoButton
          disabled={lastStep?.before.editions[myEdition.value].drafts[id] === drafts[id]}
        />
        <TryButton job={job} disabled={!isSound} />
        <button
          type="button"
          name="save"
          class="primary"
          disabled={!isSound || !isNamed(card)}
          onClick={save}
        >
          {t("workshop-save")}
        </button>
      </div>
    </div>
  );
}
