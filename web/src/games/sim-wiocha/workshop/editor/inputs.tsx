// The card editor's small fields. Each edits one property of a record.
import { useState } from "preact/hooks";
import { useApi } from "../../../../net/api";
import { hasMessage, t } from "../../../../ui/i18n";
import { Icon } from "../../../../ui/widgets";

/** A word of the vocabulary as the message `<prefix>-<word>`, or else as packs spell it. */
export const wordFor = (prefix: string, word: string) =>
  hasMessage(`${prefix}-${word}`) ? t(`${prefix}-${word}`) : word;

/** The fields of a record. A label is the message `editor-<name>`. */
export function fieldsOf<T extends object>(record: T, change: (next: T) => void) {
  type Name = keyof T & string;
  const set = (name: Name, value: unknown) => change({ ...record, [name]: value });
  const labelled = (name: Name, input: preact.ComponentChild) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is `input`
    <label key={name} class="stacked">
      <small>{t(`editor-${name}`)}</small>
      {input}
    </label>
  );
  return {
    number: (name: Name, whenEmpty: number | null = 0) =>
      labelled(
        name,
        <input
          name={name}
          type="number"
          min={-99}
          max={99}
          defaultValue={String(record[name] ?? whenEmpty ?? "")}
          onInput={({ currentTarget: input }) =>
            set(name, input.value ? input.valueAsNumber : whenEmpty)
          }
        />,
      ),
    word: (name: Name) =>
      labelled(
        name,
        <input
          name={name}
          list={name === "limit" ? undefined : "tags"}
          autocapitalize="off"
          defaultValue={String(record[name] ?? "")}
          onInput={({ currentTarget: input }) => set(name, input.value.trim() || null)}
        />,
      ),
    /** "" stands for none. The record's own value is always listed, so that it is never misread. */
    choice: (name: Name, prefix: string, values: readonly string[]) =>
      labelled(
        name,
        <select
          name={name}
          value={String(record[name] ?? values[0])}
          onChange={(e) => set(name, e.currentTarget.value || null)}
        >
          {[...new Set([...values, String(record[name] ?? values[0])])].map((value) => (
            <option key={value} value={value}>
              {value ? wordFor(prefix, value) : "—"}
            </option>
          ))}
        </select>,
      ),
    flag: (name: Name) => (
      <label key={name} class="flag">
        <input
          name={name}
          type="checkbox"
          checked={Boolean(record[name])}
          onChange={(e) => set(name, e.currentTarget.checked)}
        />
        {t(`editor-${name}`)}
      </label>
    ),
  };
}

function FoundIcons({ words, onPick }: { words: string; onPick(icon: string): void }) {
  const found = useApi<string[]>(`workshop/icons?words=${encodeURIComponent(words)}`);
  return (
    <div class="icons">
      {found?.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          title={name}
          onClick={() => onPick(name)}
        >
          <Icon name={name} />
        </button>
      ))}
      {found?.length === 0 && <small>{t("editor-no-icons")}</small>}
    </div>
  );
}

/** Finds a card's picture by English words. */
export function IconSearch({ onPick }: { onPick(icon: string): void }) {
  const [words, setWords] = useState("");
  return (
    <>
      <label class="stacked">
        <small>{t("editor-icon")}</small>
        <input
          name="icon"
          type="search"
          placeholder="cow, bottle, church…"
          value={words}
          onInput={(e) => setWords(e.currentTarget.value)}
        />
      </label>
      {words.trim() && <FoundIcons words={words} onPick={onPick} />}
    </>
  );
}
