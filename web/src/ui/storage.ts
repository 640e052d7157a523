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

let hasAsked = false;

/** Asks the browser, once, not to clear what is stored. Over plain HTTP there is no way to ask. */
export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.();
  hasAsked = true;
}

/** A preference of this device. */
export function preference<T>(key: string, initial: T): Signal<T> {
  const value = signal(recall(key, initial));
  effect(() => void remember(key, value.value));
  return value;
}

/** The name that was last typed on this device. */
export const playerName = preference("name", "");
