import type { DeckList, TableView } from "../../protocol";
import { local, t } from "../../ui/i18n";

function noteFor({ edition, options, pack, seats }: TableView) {
  if (pack && !options.edition) {
    return t(pack.edition ? "edition-by-pack" : "edition-pack-unnamed", { name: pack.name });
  }
  if (pack) {
    const isOverruled = (pack.edition ?? "first") !== edition;
    return isOverruled ? t("edition-overruled", { name: pack.name }) : t("edition-unloads");
  }
  const deck = seats.find((seat) => seat.own_deck)?.own_deck as DeckList | undefined;
  const isByDeck = deck && !options.edition && edition === "first";
  return isByDeck && t("edition-by-deck", { name: local(deck.name) });
}

/** Says so when a pack or a deck has decided the edition, and how to change it. */
export function EditionNote({ table }: { table: TableView }) {
  return (
    <p class="edition-note" role="status">
      <small>{noteFor(table)}</small>
    </p>
  );
}
