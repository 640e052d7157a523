import { t } from "../../../../ui/i18n";
import { toast } from "../../../../ui/Toast";
import { Dialog } from "../../../../ui/widgets";
import { Card } from "../../cards/Card";
import { changeShelf, keep, shelf } from "../myPack";
import { nameOf, type Stock } from "../review";
import { allCards, tagForDeleted } from "../tags";
import { mentions, retagged, withEntry } from "../work";

/** A card, and what can be done with it. Deleting says first what else it would touch. */
export function CardMenu(props: {
  stock: Stock;
  id: string;
  onEdit(): void;
  onCopy(): void;
  onClose(): void;
}) {
  const { stock, id, onClose } = props;
  const { cards, decks, drafts } = shelf.value;
  const face = stock.faces.find((each) => each.id === id);
  const name = nameOf(allCards(stock)[id]);
  const isInvented = !(id in stock.catalogue.cards);
  const holders = Object.values(decks).filter((deck) => id in deck.cards);
  const namers = Object.values(withEntry(cards, id)).filter((card) => mentions(card).includes(id));
  const warnings = [
    holders.length && t("workshop-in-decks", { names: holders.map(nameOf).join(", ") }),
    namers.length && t("workshop-in-cards", { names: namers.map(nameOf).join(", ") }),
  ].filter(Boolean);
  const remove = () => {
    const thinned = Object.entries(decks).map(([key, deck]) => [
      key,
      { ...deck, cards: withEntry(deck.cards, id) },
    ]);
    changeShelf({
      cards: retagged(withEntry(cards, id), id, tagForDeleted(name)),
      drafts: retagged(withEntry(drafts, id), id, tagForDeleted(name)),
      decks: Object.fromEntries(thinned),
    });
    toast(t("workshop-deleted", { name }));
    onClose();
  };
  const restore = () => {
    keep("cards", id);
    onClose();
  };
  return (
    <Dialog title={name} class="card-menu" onClose={onClose}>
      {face && <Card face={face} />}
      <button type="button" name="like-this" class="primary" onClick={props.onCopy}>
        {t("workshop-like-this")}
      </button>
      <button type="button" name="edit" onClick={props.onEdit}>
        {t("workshop-change-this")}
      </button>
      {isInvented && <p class="faults">{warnings.join("\n")}</p>}
      {isInvented && (
        <button type="button" name="delete" onClick={remove}>
          {warnings.length ? t("workshop-delete-anyway") : t("workshop-delete")}
        </button>
      )}
      {!isInvented && id in cards && (
        <button type="button" name="restore" onClick={restore}>
          {t("workshop-restore")}
        </button>
      )}
    </Dialog>
  );
}
