// Draws the server's form. It knows nothing of cards but their tags.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FormLine, FormSlot } from "../../../../protocol";
import { Die } from "../../../../ui/Die";
import { soften, t } from "../../../../ui/i18n";
import { classes } from "../../../../ui/widgets";
import type { Path } from "./edits";

/** What the sentences need from the editor. */
export interface Editing {
  /** The names of the tags that cards have, and of the cards themselves. */
  tags: Map<string, string>;
  cards: Map<string, string>;
  patch(path: Path, patch: Record<string, unknown>): void;
  remove(path: Path): void;
}

const options = (named: Iterable<[string, string]>) =>
  [...named].map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** The device's own list, unseen, lies over words that wrap with their sentence. */
function Picker({ slot, editing }: { slot: FormSlot; editing: Editing }) {
  const { kind, name, value, choices = [] } = slot;
  const own = new Map(choices.map(({ word, label }) => [word, soften(label)]));
  for (const number of slot.numbers ?? [])
    own.set(String(number), String(number).replace("-", "−"));
  const shown = own.get(value) ?? editing.tags.get(value) ?? editing.cards.get(value);
  const pick = (word: string) => {
    const typed = { [name]: kind === "number" ? Number(word) : word };
    editing.patch(slot.path, choices.find((each) => each.word === word)?.patch ?? typed);
  };
  const named = value && shown === undefined ? [...own, [value, value] as [string, string]] : own;
  return (
    <span class={classes("picker", kind === "number" && "figure")}>
      <span aria-hidden="true">{shown ?? value}</span>
      <select
        name={name}
        aria-label={slot.label}
        value={value}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {options(named)}
        {kind === "tag" && <optgroup label={t("editor-tags")}>{options(editing.tags)}</optgroup>}
        {kind === "tag" && (
          <optgroup label={t("editor-one-card")}>{options(editing.cards)}</optgroup>
        )}
      </select>
    </span>
  );
}

function Dice({ slot, editing }: { slot: FormSlot; editing: Editing }) {
  return (
    <span class="die-numbers">
      {slot.numbers?.map((number) => {
        const choice = slot.choices?.find(({ word }) => word === String(number));
        return (
          <button
            key={number}
            type="button"
            aria-label={String(number)}
            aria-pressed={slot.value.split(" ").includes(String(number))}
            disabled={!choice}
            onClick={() => choice && editing.patch(slot.path, choice.patch)}
          >
            <Die roll={number} />
          </button>
        );
      })}
    </span>
  );
}

function control(slot: FormSlot, editing: Editing): ComponentChildren {
  const [first, second] = slot.choices ?? [];
  if (slot.kind === "dice") return <Dice slot={slot} editing={editing} />;
  if (slot.kind === "pick" && !second) return first && soften(first.label);
  if (slot.kind !== "add") return <Picker slot={slot} editing={editing} />;
  return (
    <button
      type="button"
      name={slot.name}
      class="add"
      onClick={() => first && editing.patch(slot.path, first.patch)}
    >
      + {slot.label}
    </button>
  );
}

/** One sentence of a card with its pickers, and the sentences under it. */
export function Sentence({ line, editing }: { line: FormLine; editing: Editing }) {
  const [isOpen, setOpen] = useState(false);
  const removes = line.removes ?? [];
  const hasDetails = isOpen || line.slots.some((slot) => slot.is_extra);
  return (
    <div class="sentence" data-line={line.name}>
      <div class="words">
        {line.slots
          .filter((slot) => isOpen || !slot.is_extra)
          .map((slot) => (
            <span key={`${slot.path} ${slot.name}`} class="phrase">
              {slot.before && <span>{soften(slot.before)}</span>}
              {control(slot, editing)}
            </span>
          ))}
        {(hasDetails || removes.length > 0) && (
          <span class="tools">
            {hasDetails && (
              <button
                type="button"
                name="details"
                class="plain"
                aria-label={t("editor-more")}
                title={t("editor-more")}
                aria-expanded={isOpen}
                onClick={() => setOpen(!isOpen)}
              >
                …
              </button>
            )}
            {removes.length > 0 && (
              <button
                type="button"
                name="remove"
                class="plain"
                aria-label={t("editor-remove")}
                title={t("editor-remove")}
                onClick={() => editing.remove(removes)}
              >
                ×
              </button>
            )}
          </span>
        )}
      </div>
      {line.lines?.map((each, index) => (
        <Sentence key={`${each.name} ${index}`} line={each} editing={editing} />
      ))}
    </div>
  );
}
