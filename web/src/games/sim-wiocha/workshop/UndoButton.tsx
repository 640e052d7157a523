import { t } from "../../../ui/i18n";
import { steps, undo } from "./myPack";

/** Takes back the last change to the workshop. */
export function UndoButton({ disabled }: { disabled?: boolean }) {
  return (
    <button
      type="button"
      name="undo"
      class="button"
      data-repeats
      disabled={disabled || steps.value.length === 0}
      onClick={undo}
    >
      {t("workshop-undo")}
    </button>
  );
}
