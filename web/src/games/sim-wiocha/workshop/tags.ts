// Tags are stored as packs spell them, and shown as the cards print them.
import { folded, hasMessage, t } from "../../../ui/i18n";
import { shelf } from "./myPack";
import type { Stock } from "./review";
import { type CardFields, mentions } from "./work";

/** Every card of the open edition, with this device's own laid over the built-in ones. */
export const allCards = (stock: Stock) =>
  ({ ...stock.catalogue.cards, ...shelf.value.cards }) as Record<string, CardFields>;

/** The tags that any of these cards has. */
export const tagsOf = (cards: CardFields[]) => [...new Set(cards.flatMap((card) => card.tags))];

/** As a card in the page's language prints it. */
export const tagName = (tag: string) =>
  hasMessage(`card-tag-${tag}`) ? t(`card-tag-${tag}`) : tag;

const slug = (text: string) => (folded(text).match(/[a-z0-9]+/g) ?? []).join("-");

/** The tag that somebody means by what they typed, in either language. It may be a new one. */
export function typedTag(text: string, stock: Stock) {
  const cards = allCards(stock);
  const typed = slug(text).slice(0, stock.catalogue.longest_tag);
  for (const face of stock.faces) {
    const index = face.tags.findIndex(({ pl, en }) => [slug(pl), slug(en)].includes(typed));
    if (index >= 0) return cards[face.id]?.tags[index] ?? typed;
  }
  return typed;
}

/** What stands for a deleted card in the rules of those that named it, in place of its id. */
export const tagForDeleted = (name: string) =>
  slug(t("workshop-deleted-tag", { name: slug(name).slice(0, 40) }));

/** What a card looks for and no card has, itself included. */
export function strayTags(id: string, card: CardFields, stock: Stock) {
  const cards = { ...allCards(stock), [id]: card };
  const known = new Set([...Object.keys(cards), ...tagsOf(Object.values(cards)), "anywhere"]);
  return [...new Set(mentions(card))].filter((tag) => !known.has(tag));
}
