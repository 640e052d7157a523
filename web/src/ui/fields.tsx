import { useId } from "preact/hooks";
import { t } from "./i18n";
import { toast } from "./Toast";

interface FieldProps<T> {
  label: string;
  value: T;
  disabled?: boolean;
  onChange(value: T): void;
}

export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

/** A labelled checkbox. */
export function Switch({ label, value, disabled, onChange }: FieldProps<boolean>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A labelled drop-down list. */
export function Select(props: FieldProps<string> & { choices: Choice[] }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Reports only a number within its bounds, or null when it is emptied. Any other is put back. */
export function NumberField(
  props: FieldProps<number | null> & { min?: number | null; max?: number | null; step?: number },
) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        // Uncontrolled, so that a push from the server does not wipe what is being typed.
        key={props.value}
        type="number"
        inputMode={(props.min ?? -1) < 0 ? undefined : "numeric"} // that keypad has no minus
        step={props.step}
        min={props.min ?? undefined}
        max={props.max ?? undefined}
        defaultValue={props.value ?? ""}
        disabled={props.disabled}
        onChange={({ currentTarget: input }) => {
          if (input.checkValidity())
            return props.onChange(input.value ? input.valueAsNumber : null);
          const { label, min, max } = props;
          const isOutside = input.validity.rangeOverflow || input.validity.rangeUnderflow;
          const hasRange = isOutside && typeof min === "number" && typeof max === "number";
          toast(
            hasRange
              ? t("option-range", { label, min, max })
              : `${label}: ${input.validationMessage}`,
          );
          input.value = input.defaultValue;
        }}
      />
    </label>
  );
}

/** A few choices, each with a line that explains it. */
export function Radios(props: FieldProps<string> & { choices: Choice[] }) {
  const group = useId();
  return (
    <fieldset class="radios" disabled={props.disabled}>
      <legend>{props.label}</legend>
      {props.choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={group}
            checked={choice.value === props.value}
            onChange={() => props.onChange(choice.value)}
          />
          <span>
            <b>{choice.label}</b> <small>{choice.hint}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/**
 * A file picker that looks like any other button. It names no types, because iOS greys out the
 * files of one that it does not know, such as TOML. The server says what is wrong with a file.
 */
export function FileButton(props: { label: string; onPick(file: File): void }) {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) props.onPick(file);
    input.value = ""; // so that the same file, once mended, can be picked again
  };
  return (
    <label class="button file">
      {props.label}
      <input type="file" onChange={pick} />
    </label>
  );
}
