// Changes to a card, at the paths that the server's form gives.
import type { CardFields } from "../work";

export type Path = (string | number)[];
type Part = Record<string | number, unknown>;

function edited(card: CardFields, path: Path, edit: (holder: Part) => void) {
  const copy = JSON.parse(JSON.stringify(card));
  const holder = path.reduce((part, step) => part?.[step], copy);
  if (holder) edit(holder); // it is gone if the form was out of date
  return copy as CardFields;
}

/** Lays a patch over the record at a path, making the record if need be. Null is the default. */
export function patched(card: CardFields, path: Path, patch: Part): CardFields {
  const last = path[path.length - 1];
  if (last === undefined) return { ...card, ...patch };
  const put = (holder: Part) => {
    const fields = Object.entries({ ...(holder[last] as Part), ...patch });
    holder[last] = Object.fromEntries(fields.filter(([, value]) => value !== null));
  };
  if (typeof last === "string") return edited(card, path.slice(0, -1), put);
  // An empty list is left out of a card, so the first item may need one made for it.
  const list = path[path.length - 2] ?? "";
  return edited(card, path.slice(0, -2), (holder) => {
    holder[list] ??= [];
    put(holder[list] as Part);
  });
}

/** Takes an item out of its list. */
export const without = (card: CardFields, path: Path) =>
  edited(card, path.slice(0, -1), (list) => {
    (list as unknown as unknown[]).splice(Number(path[path.length - 1]), 1);
  });
