import "./help.css";
import { useEffect, useState } from "preact/hooks";
import type { Face } from "../protocol";
import { report, useApi } from "./api";
import type { GameModule } from "./game";
import { language, soften, t } from "./i18n";
import { Dialog, Tabs } from "./widgets";

const BOOKS = import.meta.glob<string>("../../../docs/rules/*.md", { import: "default" });

function Rulebook({ game }: { game: GameModule }) {
  const [html, setHtml] = useState("");
  const file = `../../../docs/rules/${game.id}.${language.value}.md`;
  useEffect(() => {
    BOOKS[file]?.().then(setHtml, report);
  }, [file]);
  return <article class="rulebook" dangerouslySetInnerHTML={{ __html: soften(html) }} />;
}

function BuiltInCards({ game }: { game: GameModule }) {
  const faces = useApi<Face[]>(`games/${game.id}/cards`);
  return faces && game.Gallery ? <game.Gallery faces={faces} /> : null;
}

/** `faces` are a table's own cards, which a pack may have changed. */
export function Help(props: { game: GameModule; faces?: Face[]; onClose(): void }) {
  const { game, faces } = props;
  const [tab, setTab] = useState("rules");
  const tabs = { rules: t("help-rules"), cards: t("help-cards") };
  return (
    <Dialog title={t(`${game.id}-title`)} class="help" onClose={props.onClose}>
      {game.Gallery && <Tabs tabs={tabs} value={tab} onChange={setTab} />}
      {tab === "rules" && <Rulebook game={game} />}
      {tab === "cards" &&
        (faces && game.Gallery ? <game.Gallery faces={faces} /> : <BuiltInCards game={game} />)}
    </Dialog>
  );
}
