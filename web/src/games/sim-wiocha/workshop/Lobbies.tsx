import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused } from "../../../net/api";
import { tokenFor } from "../../../net/tokens";
import type { TableView } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { deliver, nextUpdate, noteStart, RETRY_MS } from "../../latestWork";
import { forgetLobby, lobbiesWithWork, stampOf } from "../../ownWork";
import { deckWithCards, myCards, packOf } from "./myPack";

const WORK = { deckWithCards, ownCards: myCards };
const TAPPING_MS = 600;
const GONE = ["no-such-table", "wrong-token"];
const MOST_UPDATES = 20; // more than a table's seats and its pack

/** Brings one lobby up to date. False if it is a lobby no longer. */
async function update(code: string) {
  const token = tokenFor(code);
  if (!token) return false;
  let table = await api<TableView>(`tables/${code}`, undefined, token);
  noteStart(table, WORK);
  if (table.status !== "lobby") return false;
  for (let count = 0; count < MOST_UPDATES; count++) {
    const next = nextUpdate({ table, token }, WORK);
    if (!next) break;
    table = await deliver(next);
  }
  return true;
}

/** Sends each saved change to the lobbies where it will be played, and leads back to them. */
export function Lobbies({ hidden }: { hidden: boolean }) {
  // The link stays while the page is open, since its going would move things under a finger.
  const [[linked]] = useState(lobbiesWithWork);
  const [failures, setFailures] = useState(0);
  const queue = useRef(Promise.resolve());
  const updateAll = async () => {
    for (const code of lobbiesWithWork()) {
      const isOpen = await update(code).catch((fault) => {
        if (fault instanceof Refused && GONE.includes(fault.problem.code)) return false;
        setTimeout(() => setFailures((count) => count + 1), RETRY_MS);
        return true;
      });
      if (!isOpen) forgetLobby(code);
    }
  };
  const send = () => {
    queue.current = queue.current.then(updateAll);
  };
  useEffect(() => {
    const timer = setTimeout(send, TAPPING_MS);
    return () => clearTimeout(timer);
  }, [stampOf([packOf("first"), packOf("second")]), failures]);
  useEffect(() => send, []); // a change made just before leaving
  return linked && !hidden ? (
    <a class="button to-lobby" {...linkTo(`t/${linked}`)}>
      {t("workshop-to-lobby", { code: linked })}
    </a>
  ) : null;
}
