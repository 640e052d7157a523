import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { LiveSession } from "../../../table/liveSession";
import { t } from "../../../ui/i18n";
import { useClock, useKept } from "./hooks";
import { type Props, say, textOf } from "./party";

const STOCK_LINES = [0, 1, 2];
const LAST_MOMENT_SECONDS = 0.3;

interface LineFormProps extends Props {
  /** What the line is for. A draft is kept under it. */
  about: string;
  label: string;
  /** Draws what is being answered, with the draft in it. */
  preview(draft: string): ComponentChildren;
  onSend(stock: number, text?: string): void;
}

/** One line to write, or a stock one to take. The field is near the top, above any keyboard. */
export function LineForm({ session, about, label, preview, onSend }: LineFormProps) {
  const [draft, setDraft] = useKept("draft", `${session.table.code} ${about}`, "");
  const most = session.table.party?.longest_line ?? 0;
  const letters = [...draft.normalize().trim()];
  const isLate = useClock(session, (_, left) => left < LAST_MOMENT_SECONDS, false);
  const send = (stock: number, text?: string) => {
    if (!(session as LiveSession).isBusy.value) onSend(stock, text);
  };
  useEffect(() => {
    if (isLate && letters.length) send(0, letters.slice(0, most).join(""));
  }, [isLate]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (letters.length && letters.length <= most) send(0, draft);
  };
  return (
    <div class="line-form">
      {preview(draft.trim())}
      <form onSubmit={submit}>
        <input
          name="line"
          value={draft}
          aria-label={label}
          aria-invalid={letters.length > most}
          placeholder={label}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" name="send" class="primary" disabled={letters.length > most}>
          {t("wykoppp-move-post")}
        </button>
      </form>
      <p class="or">
        <span>{say("or-stock")}</span>
        <span class={letters.length > most ? "too-long" : ""}>
          {letters.length}/{most}
        </span>
      </p>
      {STOCK_LINES.map((stock) => (
        <button key={stock} type="button" name="stock" class="offer" onClick={() => send(stock)}>
          {textOf(session, `offer-${stock}`)}
        </button>
      ))}
    </div>
  );
}
