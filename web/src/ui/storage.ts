import { effect, type Signal, signal } from "@preact/signals";

// Private browsing can refuse storage. Then things last only as long as the page.
const fallback = new Map<string, string>();

/** What was stored under a key. Keys are released: renaming one loses people's data. */
export function recall<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`remiza.${key}`) ?? "") as T;
  } catch {
    return otherwise;
  }
}

/** Stores a value as JSON, under `remiza.<key>`. False if it will last only as long as the page. */
export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(`remiza.${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, JSON.stringify(value));
    return false;
  }
}

/** Everything that is stored, by key. */
export function recallAll() {
  const keys = [...fallback.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => key.match(/^remiza\.(.+)/)?.[1] ?? []));
  } catch {
    // Storage is refused, so the fallback is all that there is.
  }
  return new Map(keys.sort().map((key) => [key, recall<unknown>(key, null)]));
}

/** Stores all of the values, or else none, and says which. */
export function rememberAll(values: Map<string, unknown>) {
  const undos: (() => void)[] = [];
  try {
    for (const [key, value] of values) {
      const name = `remiza.${key}`;
      const old = localStorage.getItem(name);
      localStorage.setItem(name, JSON.stringify(value));
      undos.unshift(() => (old ? localStorage.setItem(name, old) : localStorage.removeItem(name)));
    }
    return true;
  } catch {
    for (const undo of undos) undo();
    return false;
  }
}

let hasAsked = false;

/** Asks the browser, once, not to clear what is stored. Over plain HTTP there is no way to ask. */
export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.();
  hasAsked = true;
}

/** A preference of this device. It is stored once it is changed, so a backup holds only choices. */
export function preference<T>(key: string, initial: T): Signal<T> {
  let last = recall(key, initial);
  const value = signal(last);
  effect(() => {
    const next = value.value;
    if (next !== last) remember(key, next);
    last = next;
  });
  return value;
}

/** The name that was last typed on this device. */
export const playerName = preference("name", "");
