import { useEffect, useState } from "preact/hooks";
import { api, reasonFor, saveFile } from "../../../../net/api";
import type { Deck, PastedDeck } from "../../../../protocol";
import { t } from "../../../../ui/i18n";
import { Dialog, Faults } from "../../../../ui/widgets";
import { myCards } from "../myPack";
import { nameOf, ROUTE } from "../review";

interface Props {
  deck: Deck;
  onRead(changes: Pick<Deck, "cards" | "yard">): void;
  onClose(): void;
}

/** A deck as a list to copy, or to paste over. */
export function DeckText({ deck, onRead, onClose }: Props) {
  const [text, setText] = useState<string>();
  const [failure, setFailure] = useState("");
  const fail = (fault: unknown) => setFailure(reasonFor(fault));
  useEffect(() => {
    api<{ text: string }>(`${ROUTE}/write-deck`, { pack: myCards(), deck }).then(
      (reply) => setText(reply.text),
      fail,
    );
  }, []);
  // Skipped lines are shown first, and a second tap on the same text accepts that.
  const [warnedOf, setWarnedOf] = useState<string>();
  const read = () =>
    api<PastedDeck>(`${ROUTE}/read-deck`, { pack: myCards(), text }).then((pasted) => {
      const { cards, yard } = pasted.deck;
      const refuse = (why: string) => setFailure([...pasted.skipped, why].join("\n"));
      if (Object.keys(cards).length === 0) return refuse(t("workshop-text-empty"));
      if (pasted.skipped.length && warnedOf !== text) {
        setWarnedOf(text);
        return refuse(t("workshop-text-skipped"));
      }
      onRead({ cards, yard });
      onClose();
    }, fail);
  return (
    <Dialog title={t("workshop-as-text")} onClose={onClose}>
      <small>{t("workshop-text-hint")}</small>
      <textarea
        rows={12}
        aria-label={t("workshop-list")}
        spellcheck={false}
        disabled={text === undefined}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Faults text={failure} />
      <div class="buttons">
        <button
          type="button"
          name="download"
          onClick={() => saveFile(`${nameOf(deck)}.txt`, new Blob([text ?? ""]))}
        >
          {t("replay-download")}
        </button>
        <button
          type="button"
          name="read"
          class="primary"
          disabled={text === undefined}
          onClick={read}
        >
          {t("workshop-save")}
        </button>
      </div>
    </Dialog>
  );
}
