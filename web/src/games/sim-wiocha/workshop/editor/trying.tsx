// What a table shows while a card is being tried at it. The scenario's id is the card's.
import "./trying.css";
import type { SimWiochaView } from "../../../../protocol";
import { Bar } from "../../../../table/Bar";
import type { LiveSession } from "../../../../table/liveSession";
import { t } from "../../../../ui/i18n";
import { go, linkTo } from "../../../../ui/router";
import type { ScenarioParts } from "../../../module";

const editorOf = ({ table }: LiveSession) => `workshop#cards/${table.scenario?.id}`;

function Strip({ session }: { session: LiveSession }) {
  const { view, scenario } = session.table;
  const { news } = view as SimWiochaView;
  const isComing = news?.coming === scenario?.id;
  return (
    <div class="trying">
      <a {...linkTo(editorOf(session))}>{t("editor-back")}</a>
      <small>{isComing ? t("editor-trying-news") : t("editor-trying")}</small>
    </div>
  );
}

function Ending({ session }: { session: LiveSession }) {
  const onClick = () => go(editorOf(session));
  const back = { name: "editor", label: t("editor-back"), primary: true, onClick };
  return <Bar session={session} title={t("over-title")} buttons={[back]} />;
}

export const parts: ScenarioParts = { Strip, Ending };
