import { useState } from "preact/hooks";
import { reasonFor, useApi } from "../../../net/api";
import type { Deck, GameInfo, TableView } from "../../../protocol";
import type { LiveSession } from "../../../table/liveSession";
import { FileButton } from "../../../ui/fields";
import { local, t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { Faults } from "../../../ui/widgets";
import { EDITIONS } from "../../editions";
import { cardsVersion, hasOwnCards, loadOwnCards, loadPack } from "../../ownWork";
import { myCards } from "./myPack";

const listOf = (deck: Deck) => JSON.stringify(Object.entries(deck.cards).sort());

/** What the table's cards have done to the ready-made decks. */
function ReadyDecks({ table }: { table: TableView }) {
  const games = useApi<GameInfo[]>(`games?edition=${table.edition}`);
  const offered = useApi<Deck[]>(`tables/${table.code}/decks`);
  const ready = games?.find(({ id }) => id === table.game)?.decks as Deck[] | undefined;
  if (!ready || !offered) return null;
  const lists = new Map(offered.map((deck) => [deck.id, listOf(deck)]));
  const note = (key: string, decks: Deck[]) =>
    decks.length > 0 && (
      <p class="deck-note">{t(key, { decks: decks.map(({ name }) => local(name)).join(", ") })}</p>
    );
  const gone = ready.filter(({ id }) => !lists.has(id));
  const changed = ready.filter((deck) => lists.has(deck.id) && lists.get(deck.id) !== listOf(deck));
  return (
    <>
      {note("pack-ready-gone", gone)}
      {note("pack-ready-changed", changed)}
    </>
  );
}

/** In the lobby: which pack the table plays with, and the host's buttons to change it. */
export function PackPanel({ session }: { session: LiveSession }) {
  const { table, isHost } = session;
  const [failure, setFailure] = useState("");
  const show = (loading: Promise<unknown>) =>
    loading.then(
      () => setFailure(""),
      (fault) => setFailure(reasonFor(fault)),
    );
  const load = (file: string, content: Blob) => show(loadPack(session, file, content));
  const own = [table.edition ?? "second", ...EDITIONS]
    .map((edition) => myCards(edition))
    .find(({ cards }) => Object.keys(cards).length > 0);
  const loadMine = () => own && show(loadOwnCards(session, own));
  return (
    <section class="panel pack">
      <h2>{t("help-cards")}</h2>
      <p>
        {table.pack
          ? t("pack-in-use", { name: table.pack.name })
          : t(hasOwnCards(table) ? "pack-brought" : "pack-none")}
      </p>
      {hasOwnCards(table) && <ReadyDecks key={cardsVersion(table)} table={table} />}
      <div class="buttons">
        <a class="button" {...linkTo("workshop")}>
          {t("workshop-title")}
        </a>
        {isHost && own && (
          <button type="button" name="my-pack" onClick={loadMine}>
            {t("pack-mine")}
          </button>
        )}
        {isHost && <FileButton label={t("pack-load")} onPick={(file) => load(file.name, file)} />}
        {isHost && table.pack && (
          <button type="button" name="unload" onClick={() => load("none", new Blob())}>
            {t("pack-unload")}
          </button>
        )}
      </div>
      <Faults text={failure} />
    </section>
  );
}
