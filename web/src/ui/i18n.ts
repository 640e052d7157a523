import { FluentBundle, FluentResource } from "@fluent/bundle";
import { batch, signal } from "@preact/signals";
import type { Text } from "../protocol";
import { preference } from "./storage";

export type Language = "pl" | "en";
export type Values = Record<string, string | number>;

const catalogues = {
  pl: () => import("./catalogues/pl"),
  en: () => import("./catalogues/en"),
};

type Catalogue = Record<Language, () => Promise<{ default: string }>>;
const added = new Set<Catalogue>();

/** The page's language. Change it with `loadWords`. */
export const language = preference<Language>(
  "language",
  navigator.language.startsWith("pl") ? "pl" : "en",
);
/** Whether crude words are replaced. It takes effect at the next `loadWords`. */
export const isMild = preference("mild", false);
const bundle = signal(new FluentBundle("en"));

/** Each of the source's crude words, with what stands for it in mild wording. */
const milder = signal<string[][]>([]);

/** Applies mild wording, if it is on, to text from outside the catalogues. */
export const soften = (text: string) =>
  milder.value.reduce((done, [crude = "", mild = ""]) => done.replaceAll(crude, mild), text);

/** Fetches a language's catalogues, and then switches the whole page at once. */
export async function loadWords(chosen = language.value) {
  const texts = Object.values((await catalogues[chosen]()).default);
  for (const more of added) texts.push((await more[chosen]()).default);
  const read = (edit: (text: string) => string) => {
    const words = new FluentBundle(chosen, { useIsolating: false });
    for (const text of texts) words.addResource(new FluentResource(edit(text)));
    return words;
  };
  batch(() => {
    language.value = document.documentElement.lang = chosen;
    bundle.value = read((text) => text);
    const pairs = isMild.value ? t("mild-words").split("\n") : [];
    milder.value = pairs.map((pair) => pair.split(" → "));
    // The catalogue is softened, and not its output, so that people's names stay as typed.
    if (pairs.length) bundle.value = read(soften);
  });
}

/** For a catalogue that the first load leaves out. */
export function addWords(catalogue: Catalogue) {
  added.add(catalogue);
  return loadWords();
}

/** For keys that are built from the server's words, and so may be missing. */
export const hasMessage = (key: string) => bundle.value.hasMessage(key);

/** A message in the page's language. A missing one is logged, which fails a browser test. */
export function t(key: string, values: Values = {}): string {
  const pattern = bundle.value.getMessage(key)?.value;
  const faults: Error[] = [];
  const text = pattern ? bundle.value.formatPattern(pattern, values, faults) : key;
  if (!pattern || faults.length) console.error(`Message ${key}:`, faults[0] ?? "missing");
  return text;
}

/** Text that came from the server in both languages, such as a card's name. */
export const local = (text: Text | undefined) => soften(text?.[language.value] ?? "");

/** With a plus, or a true minus sign. */
export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** In seconds, minutes or hours, whichever reads best. */
export function duration(seconds: number) {
  if (seconds < 120) return t("table-seconds", { amount: seconds });
  if (seconds < 7200) return t("table-minutes", { amount: Math.round(seconds / 60) });
  return t("table-hours", { amount: Math.round(seconds / 3600) });
}

/** For searching: without case or diacritics. */
export const folded = (text: string) =>
  text.toLowerCase().replaceAll("ł", "l").normalize("NFD").replace(/\p{M}/gu, "");
