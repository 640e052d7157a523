import "./workshop.css";
import { useEffect, useState } from "preact/hooks";
import { useApi } from "../../../net/api";
import type { Catalogue } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { LanguageSwitch, Tabs } from "../../../ui/widgets";
import { EditionSelect } from "../../editions";
import { PrintForm } from "../../PrintForm";
import { Cards } from "./Cards";
import { Decks } from "./decks/Decks";
import { Files } from "./Files";
import { myEdition, myPack } from "./myPack";
import { ROUTE, useReview } from "./review";

/** The page on which this device's decks and cards are made, tried and printed. */
export function Workshop() {
  const edition = myEdition.value;
  const catalogue = useApi<Catalogue>(`${ROUTE}?edition=${edition}`);
  const { review, isCurrent } = useReview(myPack.value);
  const [tab, setTab] = useState("decks");
  const [picked, setPicked] = useState("");
  useEffect(() => {
    document.title = `${t("workshop-title")} · Remiza`;
  });
  const faces = new Map(
    [...(catalogue?.faces ?? []), ...(review?.faces ?? [])].map((f) => [f.id, f]),
  );
  const stock = catalogue?.edition === edition &&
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
        <EditionSelect
          game="sim-wiocha"
          value={edition}
          onChange={(to) => {
            myEdition.value = to;
          }}
        />
        <Tabs tabs={tabs} value={tab} onChange={setTab} />
        {stock && (
          <div hidden={tab !== "decks"}>
            <Decks stock={stock} picked={picked} onPick={setPicked} />
          </div>
        )}
        {stock && tab === "cards" && <Cards stock={stock} />}
        {tab === "print" && <PrintForm key={edition} game="sim-wiocha" pack={myPack.value} />}
        {tab === "files" && <Files />}
      </main>
    </div>
  );
}
