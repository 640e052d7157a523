import "./help.css";
import { useEffect, useState } from "preact/hooks";
import { type Edition, EditionSelect } from "../../games/editions";
import type { GameModule } from "../../games/module";
import { PrintForm } from "../../games/PrintForm";
import { report, useApi } from "../../net/api";
import type { Deck, Face, GameInfo, TableView } from "../../protocol";
import { language, soften, t } from "../../ui/i18n";
import { Dialog, Tabs } from "../../ui/widgets";

const BOOKS = import.meta.glob<string>("../../../../docs/rules/*.md", { import: "default" });

function Rulebook({ game }: { game: GameModule }) {
  const [html, setHtml] = useState("");
  const file = `../../../../docs/rules/${game.id}.${language.value}.md`;
  useEffect(() => {
    BOOKS[file]?.().then(setHtml, report);
  }, [file]);
  return <article class="rulebook" dangerouslySetInnerHTML={{ __html: soften(html) }} />;
}

function Cards({ game, table }: { game: GameModule; table?: string }) {
  const [edition, setEdition] = useState<Edition>("second");
  const faces = useApi<Face[]>(
    table ? `tables/${table}/cards` : `games/${game.id}/cards?edition=${edition}`,
  );
  const found = useApi<Deck[] | GameInfo[]>(
    table ? `tables/${table}/decks` : `games?edition=${edition}`,
  );
  const info = found?.find((each) => each.id === game.id) as GameInfo | undefined;
  const listed = (table ? found : info?.decks) as Deck[] | undefined;
  // Several seats may play the same deck.
  const decks = [...new Map(listed?.map((deck) => [deck.id, deck])).values()];
  return (
    <>
      {!table && <EditionSelect game={game.id} value={edition} onChange={setEdition} />}
      {faces && game.Gallery && <game.Gallery faces={faces} decks={decks} />}
    </>
  );
}

/** At a table, the cards are that table's, which a pack may have changed. */
export function Help(props: { game: GameModule; table?: TableView; onClose(): void }) {
  const { game, table } = props;
  const [tab, setTab] = useState("rules");
  const tabs = {
    rules: t("help-rules"),
    ...(game.Gallery && { cards: t("help-cards") }),
    print: t("print-title"),
  };
  return (
    <Dialog title={t(`${game.id}-title`)} class="help" onClose={props.onClose}>
      <Tabs tabs={tabs} value={tab} onChange={setTab} />
      {tab === "rules" && <Rulebook game={game} />}
      {tab === "cards" && <Cards game={game} table={table?.code} />}
      {tab === "print" && <PrintForm game={game.id} table={table} />}
    </Dialog>
  );
}
