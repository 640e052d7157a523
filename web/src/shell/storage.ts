import { effect, type Signal, signal } from "@preact/signals";

// Private browsing can refuse storage. Then things last only as long as the page.
const fallback = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`remiza.${key}`) ?? "") as T;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(`remiza.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** A preference of this device. */
export function preference<T>(key: string, initial: T): Signal<T> {
  const value = signal(recall(key, initial));
  effect(() => remember(key, value.value));
  return value;
}

export const playerName = preference("name", "");

export interface MyTable {
  code: string;
  game: string;
  token: string;
}

export const myTables = () => recall<MyTable[]>("tables", []);

export const tokenFor = (code: string) => myTables().find((table) => table.code === code)?.token;

const others = (code: string) => myTables().filter((table) => table.code !== code);

export const keepSeat = (table: MyTable) => remember("tables", [table, ...others(table.code)]);

export const forgetSeat = (code: string) => remember("tables", others(code));
