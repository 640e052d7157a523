// Fetching a review, which the server makes a little further at each request.
import { useEffect, useState } from "preact/hooks";
import { api, Refused, reasonFor } from "../../../net/api";
import { tokenFor } from "../../../net/tokens";
import type { Face, GameReview, TableView } from "../../../protocol";
import { t } from "../../../ui/i18n";

const RETRY_MS = 2000;
// A review's jobs are short, so one runs out of time only on a machine that is very busy.
const BUSY = ["workshop-busy", "job-too-long"];
const PASSING = [...BUSY, "too-fast", "store-unavailable"];

export interface Reviewed {
  table: TableView;
  faces: Face[];
  review: GameReview;
}

/** What has come so far, and why no more is coming. After a passing trouble it asks again. */
export function useReview(code: string, seat: string | null) {
  const [reviewed, setReviewed] = useState<Reviewed>();
  const [fault, setFault] = useState<unknown>();
  const token = tokenFor(code);
  useEffect(() => {
    let isWanted = Boolean(token);
    const whose = seat === null ? "" : `?seat=${encodeURIComponent(seat)}`;
    const get = <T>(route: string) => api<T>(`tables/${code}${route}`, undefined, token);
    let game: Omit<Reviewed, "review"> | undefined;
    async function ask() {
      if (!isWanted) return;
      try {
        const review = await get<GameReview>(`/review${whose || "?"}&at_once=${!game}`);
        if (!game) {
          const [table, faces] = await Promise.all([get<TableView>(whose), get<Face[]>("/cards")]);
          game = { table, faces };
        }
        if (!isWanted) return;
        setReviewed({ ...game, review });
        setFault(undefined);
        if (review.progress < 1) ask();
      } catch (fault) {
        if (isWanted) setFault(fault);
        if (!(fault instanceof Refused) || PASSING.includes(fault.problem.code))
          setTimeout(ask, RETRY_MS);
      }
    }
    ask();
    return () => {
      isWanted = false;
    };
  }, [code, seat, token]);
  if (!token) return { reviewed, trouble: t("review-not-yours") };
  const isBusy = fault instanceof Refused && BUSY.includes(fault.problem.code);
  return { reviewed, trouble: isBusy ? t("review-busy") : fault ? reasonFor(fault) : "" };
}
