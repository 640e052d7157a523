import type { Edit } from "../protocol";

/** A copy with one part replaced. All else is shared, so a whole game's positions are cheap. */
function edited(whole: unknown, [key, ...rest]: (string | number)[], to: unknown): unknown {
  if (key === undefined) return to;
  const part = edited((whole as Record<string, unknown>)[key], rest, to);
  if (!Array.isArray(whole)) return { ...(whole as object), [key]: part };
  return whole.map((each, index) => (index === key ? part : each));
}

/** What the edits make of a table or a position, which itself stays as it was. */
export function withEdits<T>(whole: T, edits: Edit[]): T {
  return edits.reduce((sofar, { at, to }) => edited(sofar, at, to) as T, whole);
}
