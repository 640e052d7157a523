import { useEffect, useState } from "preact/hooks";
import type { Catalogue, Face, Review } from "../protocol";
import { api, report } from "../shell/api";
import { folded, language } from "../shell/i18n";
import { myPack, type Pack } from "../shell/myPack";

export const ROUTE = "workshop/sim-wiocha";
const TYPING_MS = 120;

export interface Stock {
  catalogue: Catalogue;
  /** The built-in cards, with this device's own laid over them. */
  faces: Face[];
  faults: Review["faults"];
}

/** The server's word on a pack as it is edited, since the page holds no rules. */
export function useReview(pack: object) {
  const [answer, setAnswer] = useState<{ to: string; review: Review }>();
  const question = JSON.stringify(pack);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const review = await api<Review>(`${ROUTE}/review`, { pack }).catch(report);
      if (review && isWanted) setAnswer({ to: question, review });
    }, TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, language.value]);
  return { review: answer?.review, isCurrent: answer?.to === question };
}

/** With no value, the entry is removed. */
export function keep<S extends keyof Pack>(section: S, id: string, value?: Pack[S][string]) {
  const entries: Record<string, unknown> = { ...myPack.value[section], [id]: value };
  if (!value) delete entries[id];
  myPack.value = { ...myPack.value, [section]: entries };
}

export function freeId(name: string, taken: string[]) {
  const stem =
    folded(name)
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 50) ?? "x";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}
