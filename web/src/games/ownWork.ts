// Taking this device's decks and cards to a lobby, and keeping them there as they are now.
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused, reasonFor, report } from "../net/api";
import type { DeckList, TableView } from "../protocol";
import type { LiveSession } from "../table/liveSession";
import { t } from "../ui/i18n";
import { recall, remember } from "../ui/storage";
import { toast } from "../ui/Toast";
import type { Edition } from "./editions";
import type { WorkshopModule } from "./module";

const RETRY_MS = 3000;

/** Changes with its content. crypto.subtle is missing on plain HTTP, so it is FNV-1a. */
function stampOf(content: object) {
  let hash = 0x811c9dc5;
  for (const sign of JSON.stringify(content)) {
    hash = Math.imul(hash ^ (sign.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** Changes whenever the table's cards do, for routes whose answers depend on them. */
export const cardsVersion = ({ pack, edition, seats }: TableView) =>
  [pack?.id ?? edition, ...seats.map(({ brought }) => brought?.is_allowed && brought.digest)]
    .filter(Boolean)
    .join("-");

/** Whether a table plays with any cards but the built-in ones. */
export const hasOwnCards = ({ pack, seats }: TableView) =>
  Boolean(pack) || seats.some(({ brought }) => brought?.is_allowed && brought.cards.length);

type Bundle = NonNullable<ReturnType<WorkshopModule["deckWithCards"]>>;

/** Picks a deck for a seat, together with its cards. */
export function bringDeck({ code, token }: LiveSession, target: number, bundle: Bundle) {
  const offer = { ...bundle, target, stamp: stampOf(bundle) };
  return api(`workshop/tables/${code}/bring`, offer, token);
}

/** An empty file unloads the table's pack. */
export const loadPack = ({ code, token }: LiveSession, file: string, content: Blob) =>
  api<TableView>(`tables/${code}/pack?file=${encodeURIComponent(file)}`, content, token);

// By the id of each pack that this device has made from its workshop, what that then held.
const LOADED = "loaded-packs";
const MOST_LOADED = 20;
const loadedPacks = () => recall<[id: string, stamp: string][]>(LOADED, []);

/** Makes the workshop's cards the table's pack. */
export async function loadOwnCards(session: LiveSession, cards: object) {
  const file = new Blob([JSON.stringify(cards)]);
  const { pack } = await loadPack(session, `${t("workshop-title")}.json`, file);
  const others = loadedPacks().filter(([id]) => id !== pack?.id);
  remember(LOADED, [[pack?.id, stampOf(cards)], ...others].slice(0, MOST_LOADED));
}

interface Update {
  key: string;
  send(): Promise<unknown>;
  /** If the new form cannot be played, the old one must not be either. */
  withdraw(): Promise<unknown>;
}

function packUpdate(session: LiveSession, workshop: WorkshopModule): Update | undefined {
  const { pack } = session.table;
  const loaded = loadedPacks().find(([id]) => id === pack?.id);
  if (!pack?.edition || !loaded || !session.isHost) return undefined;
  const cards = workshop.ownCards(pack.edition);
  if (stampOf(cards) === loaded[1]) return undefined;
  return {
    key: pack.id + stampOf(cards),
    send: () => loadOwnCards(session, cards),
    withdraw: () => loadPack(session, "none", new Blob()).then(() => toast(t("pack-withdrawn"))),
  };
}

function deckUpdate(session: LiveSession, workshop: WorkshopModule): Update | undefined {
  for (const [target, { brought, own_deck }] of session.table.seats.entries()) {
    const deck = own_deck as DeckList | null;
    if (!brought?.is_mine || !deck) continue;
    const bundle = workshop.deckWithCards(deck.edition as Edition, deck.id);
    if (!bundle || stampOf(bundle) === brought.stamp) continue;
    const route = `workshop/tables/${session.code}/withdraw?target=${target}`;
    return {
      key: `${target} ${brought.stamp} ${stampOf(bundle)}`,
      send: () => bringDeck(session, target, bundle),
      withdraw: () => api(route, {}, session.token),
    };
  }
  return undefined;
}

/** Sends what has been edited since it was picked. True until the lobby has it all. */
export function useLatestWork(session: LiveSession, workshop?: WorkshopModule) {
  const update = workshop && (packUpdate(session, workshop) ?? deckUpdate(session, workshop));
  const [round, setRound] = useState(0);
  const isSending = useRef(false);
  const sent = useRef("");
  useEffect(() => {
    if (!update) sent.current = "";
    if (!update || isSending.current || sent.current === update.key) return;
    isSending.current = true;
    const next = (done: string) => {
      [isSending.current, sent.current] = [false, done];
      setRound((number) => number + 1);
    };
    update
      .send()
      .catch((fault) => {
        if (!(fault instanceof Refused && fault.isAboutInput)) throw fault;
        toast(reasonFor(fault));
        return update.withdraw();
      })
      .then(
        () => next(update.key),
        (fault) => {
          report(fault);
          setTimeout(() => next(""), RETRY_MS);
        },
      );
  }, [update?.key, round]);
  return Boolean(update);
}
