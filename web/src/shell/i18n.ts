import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import type { Text } from "../protocol";
import { preference } from "./storage";

export type Language = "pl" | "en";
export type Values = Record<string, string | number>;

const catalogues = {
  pl: () => import("./catalogue-pl"),
  en: () => import("./catalogue-en"),
};

export const language = preference<Language>(
  "language",
  navigator.language.startsWith("pl") ? "pl" : "en",
);
const bundle = signal(new FluentBundle("en"));

export async function loadWords(chosen = language.value) {
  const words = new FluentBundle(chosen, { useIsolating: false });
  for (const text of Object.values((await catalogues[chosen]()).default)) {
    words.addResource(new FluentResource(text));
  }
  language.value = document.documentElement.lang = chosen;
  bundle.value = words;
}

export const hasMessage = (key: string) => bundle.value.hasMessage(key);

export function t(key: string, values: Values = {}): string {
  const pattern = bundle.value.getMessage(key)?.value;
  const faults: Error[] = [];
  const text = pattern ? bundle.value.formatPattern(pattern, values, faults) : key;
  if (!pattern || faults.length) console.error(`Message ${key}:`, faults[0] ?? "missing");
  return text;
}

/** Text that came from the server in both languages, such as a card's name. */
export const local = (text: Text | undefined) => text?.[language.value] ?? "";

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
