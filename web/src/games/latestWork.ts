// Keeping the decks and cards that this device has taken to a lobby as they are now.
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused, reasonFor, report } from "../net/api";
import type { TableView } from "../protocol";
import { t } from "../ui/i18n";
import { toast } from "../ui/Toast";
import {
  bringDeck,
  deckStamp,
  deckStamped,
  forgetLobby,
  loadOwnCards,
  loadPack,
  lobbiesWithWork,
  noteLobby,
  type OwnWork,
  packStamp,
  type Sitting,
  stampOf,
} from "./ownWork";

export const RETRY_MS = 3000;

interface Update {
  key: string;
  send(): Promise<TableView>;
  /** If the new form cannot be played, the old one must not be either. */
  withdraw(): Promise<TableView>;
}

function packUpdate(sitting: Sitting, workshop: OwnWork): Update | undefined {
  const { pack, my_seats, host } = sitting.table;
  const stamp = packStamp(sitting.table);
  if (!pack?.edition || !stamp || !my_seats.some((seat) => seat === host)) return undefined;
  const cards = workshop.ownCards(pack.edition);
  if (stampOf(cards) === stamp) return undefined;
  return {
    key: pack.id + stampOf(cards),
    send: () => loadOwnCards(sitting, cards),
    async withdraw() {
      const table = await loadPack(sitting, "none", new Blob());
      toast(t("pack-withdrawn"));
      return table;
    },
  };
}

function deckUpdate(sitting: Sitting, workshop: OwnWork): Update | undefined {
  const { seats, code } = sitting.table;
  for (const [target, { brought, lost_deck }] of seats.entries()) {
    // A withdrawn deck has no digest, and is awaited only while its seat says that it is gone.
    if (!brought?.is_mine || !(brought.digest || lost_deck)) continue;
    const bundle = deckStamped(brought.stamp, workshop);
    if (!bundle || deckStamp(bundle) === brought.stamp) continue;
    const query = new URLSearchParams({ target: String(target), stamp: deckStamp(bundle) });
    return {
      key: `${brought.stamp} ${query}`,
      send: () => bringDeck(sitting, target, bundle),
      withdraw: () => api(`workshop/tables/${code}/withdraw?${query}`, {}, sitting.token),
    };
  }
  return undefined;
}

/** The first thing that the lobby has in an older form than the workshop. */
export const nextUpdate = (sitting: Sitting, workshop: OwnWork) =>
  packUpdate(sitting, workshop) ?? deckUpdate(sitting, workshop);

/** Gives the table as it is afterwards. `onRefused` hears why the new form cannot be played. */
export const deliver = (update: Update, onRefused?: (why: string) => void) =>
  update.send().catch((fault) => {
    if (!(fault instanceof Refused && fault.isAboutInput)) throw fault;
    onRefused?.(reasonFor(fault));
    return update.withdraw();
  });

/** Once a table's game has begun, says if an edit came too late for it. */
export function noteStart(table: TableView, workshop?: OwnWork) {
  if (!workshop || table.status === "lobby" || !lobbiesWithWork().includes(table.code)) return;
  forgetLobby(table.code);
  if (table.status === "playing" && nextUpdate({ table }, workshop)) {
    toast(t("lobby-edit-too-late", { code: table.code }));
  }
}

/** In a lobby, sends what has been edited since it was picked. True until the lobby has it all. */
export function useLatestWork(sitting: Sitting, workshop?: OwnWork) {
  const { table } = sitting;
  const update = workshop && nextUpdate(sitting, workshop);
  const [round, setRound] = useState(0);
  const isSending = useRef(false);
  const sent = useRef("");
  const hasWork = Boolean(table.pack) || table.seats.some(({ brought }) => brought?.is_mine);
  useEffect(() => {
    if (hasWork) noteLobby(table.code);
  }, [hasWork, table.code]);
  useEffect(() => {
    if (!update) sent.current = "";
    if (!update || isSending.current || sent.current === update.key) return;
    isSending.current = true;
    const next = (done: string) => {
      [isSending.current, sent.current] = [false, done];
      setRound((number) => number + 1);
    };
    deliver(update, toast).then(
      () => next(update.key),
      (fault) => {
        report(fault);
        setTimeout(() => next(""), RETRY_MS);
      },
    );
  }, [update?.key, round]);
  return Boolean(update);
}
