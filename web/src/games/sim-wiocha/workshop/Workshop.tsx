import "./workshop.css";
import { useEffect, useState } from "preact/hooks";
import type { Catalogue } from "../../../protocol";
import { useApi } from "../../../shell/api";
import { t } from "../../../shell/i18n";
import { PrintForm } from "../../../shell/PrintForm";
import { linkTo } from "../../../shell/router";
import { LanguageSwitch, Tabs } from "../../../shell/widgets";
import { myPack } from "../myPack";
import { Cards } from "./Cards";
import { Decks } from "./Decks";
import { Files } from "./Files";
import { ROUTE, useReview } from "./review";

export function Workshop() {
  const catalogue = useApi<Catalogue>(ROUTE);
  const { review, isCurrent } = useReview(myPack.value);
  const [tab, setTab] = useState("decks");
  useEffect(() => {
    document.title = `${t("workshop-title")} · Remiza`;
  });
  const faces = new Map(
    [...(catalogue?.faces ?? []), ...(review?.faces ?? [])].map((f) => [f.id, f]),
  );
  const stock = catalogue &&
    review && { catalogue, faces: [...faces.values()], faults: review.faults };
  const tabs = {
    decks: t("workshop-decks"),
    cards: t("help-cards"),
    print: t("print-title"),
    files: t("workshop-files"),
  };
  return (
    <div class="workshop" aria-busy={!isCurrent}>
      <header class="top">
        <h1>
          <a {...linkTo("")}>Remiza</a>
        </h1>
        <span class="progress">
          {t("workshop-title")} · {t("sim-wiocha-title")}
        </span>
        <LanguageSwitch />
      </header>
      <main class="panel">
        <Tabs tabs={tabs} value={tab} onChange={setTab} />
        {stock && (
          <div hidden={tab !== "decks"}>
            <Decks stock={stock} />
          </div>
        )}
        {stock && tab === "cards" && <Cards stock={stock} />}
        {tab === "print" && <PrintForm game="sim-wiocha" pack={myPack.value} />}
        {tab === "files" && <Files />}
      </main>
    </div>
  );
}
