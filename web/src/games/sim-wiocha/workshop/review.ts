import { useEffect, useState } from "preact/hooks";
import { api, reasonFor } from "../../../net/api";
import type { Catalogue, Face, Review, Text } from "../../../protocol";
import { language, local, t } from "../../../ui/i18n";

/** Where the workshop's requests go, under `api/`. */
export const ROUTE = "workshop/sim-wiocha";
const TYPING_MS = 120;
const RETRY_MS = 3000;

export interface Stock {
  catalogue: Catalogue;
  /** The built-in cards, with this device's own laid over them. */
  faces: Face[];
  /** Unless the server has seen the work as it is now, these are of an earlier version. */
  faults: Review["faults"];
  withStrayTags: string[];
  check: "current" | "waiting" | "failed";
}

/** A name in the page's language, or else in the one that it has. */
export const nameOf = (named: { name: Text } | undefined) =>
  local(named?.name) || named?.name.pl || named?.name.en || t("workshop-unnamed");

/** The server's latest word on something that is being edited, since the page holds no rules. */
export function useAnswer<T, Q extends object>(job: string, question: Q) {
  const [last, setLast] = useState<{ key: string; to: Q; answer: T }>();
  const [failure, setFailure] = useState("");
  const key = JSON.stringify([question, language.value]);
  useEffect(() => {
    let isWanted = true;
    const ask = async () => {
      try {
        const answer = await api<T>(`${ROUTE}/${job}`, question);
        if (!isWanted) return;
        setLast({ key, to: question, answer });
        setFailure("");
      } catch (fault) {
        if (!isWanted) return;
        setFailure(reasonFor(fault));
        timer = setTimeout(ask, RETRY_MS);
      }
    };
    let timer = setTimeout(ask, TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  const isCurrent = last?.key === key;
  return { answer: last?.answer, to: last?.to, isCurrent, failure: isCurrent ? "" : failure };
}
