import { useEffect, useState } from "preact/hooks";
import { api, report } from "../../../net/api";
import type { Catalogue, Face, Review } from "../../../protocol";
import { language } from "../../../ui/i18n";
import type { Edition } from "../../editions";

/** Where the workshop's requests go, under `api/`. */
export const ROUTE = "workshop/sim-wiocha";
const TYPING_MS = 120;

export interface Stock {
  catalogue: Catalogue;
  /** The built-in cards, with this device's own laid over them. */
  faces: Face[];
  faults: Review["faults"];
}

/** The server's word on a pack as it is edited, since the page holds no rules. */
export function useReview(pack: { edition: Edition; cards: object }) {
  const [answer, setAnswer] = useState<{ to: string; edition: Edition; review: Review }>();
  const question = JSON.stringify(pack);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const review = await api<Review>(`${ROUTE}/review`, { pack }).catch(report);
      if (review && isWanted) setAnswer({ to: question, edition: pack.edition, review });
    }, TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, language.value]);
  const review = answer?.edition === pack.edition ? answer.review : undefined;
  return { review, isCurrent: answer?.to === question };
}
