import "./workshop.css";
import { useEffect, useState } from "preact/hooks";
import { useApi } from "../../../net/api";
import type { Catalogue, Review } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { setAddress } from "../../../ui/layers";
import { linkTo } from "../../../ui/router";
import { LanguageSwitch, Tabs } from "../../../ui/widgets";
import { EditionSelect } from "../../editions";
import { PrintForm } from "../../PrintForm";
import { Cards } from "./cards/Cards";
import { Decks } from "./decks/Decks";
import { CardEditor } from "./editor/CardEditor";
import { Files } from "./Files";
import { Lobbies } from "./Lobbies";
import { isStored, myEdition, myPack, shelf } from "./myPack";
import { ROUTE, type Stock, useAnswer } from "./review";
import { allCards } from "./tags";
import { UndoButton } from "./UndoButton";

/** The tab, and the card in the editor, are in the address. So Back and a reload keep their place. */
function usePlace() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const open = (tab: string, card?: string) => {
    const address = `${location.pathname}#${card ? `${tab}/${card}` : tab}`;
    setAddress(address, Boolean(card));
    setHash(location.hash);
    scrollTo(0, 0);
  };
  const [tab = "", card = ""] = hash.slice(1).split("/");
  return { tab, card, open };
}

function useStock(): Stock | undefined {
  const pack = myPack.value;
  const catalogue = useApi<Catalogue>(`${ROUTE}?edition=${pack.edition}`);
  const { answer, to, isCurrent, failure } = useAnswer<Review, { pack: typeof pack }>("review", {
    pack,
  });
  const review = to?.pack.edition === pack.edition ? answer : undefined;
  const lacksFaces = !review && !failure && Object.keys(pack.cards).length > 0;
  if (catalogue?.edition !== pack.edition || lacksFaces) return undefined;
  const own = review?.faces.filter(({ id }) => id in pack.cards) ?? [];
  const faces = new Map([...catalogue.faces, ...own].map((face) => [face.id, face]));
  const check = isCurrent ? "current" : failure ? "failed" : "waiting";
  const { faults = {}, with_stray_tags: withStrayTags = [] } = review ?? {};
  return { catalogue, faces: [...faces.values()], faults, withStrayTags, check };
}

/** The page on which this device's decks and cards are made, tried and printed. */
export function Workshop() {
  const edition = myEdition.value;
  const stock = useStock();
  const place = usePlace();
  useEffect(() => {
    document.title = `${t("workshop-title")} · Remiza`;
  });
  const tabs = {
    decks: t("workshop-decks"),
    cards: t("help-cards"),
    print: t("print-title"),
    files: t("workshop-files"),
  };
  const tab = place.tab in tabs ? place.tab : "decks";
  const edited = stock && (shelf.value.drafts[place.card] ?? allCards(stock)[place.card]);
  return (
    <div class="workshop outdoors" aria-busy={stock?.check !== "current"}>
      <header class="top">
        <h1>
          <a {...linkTo("")}>Remiza</a>
        </h1>
        <span class="progress">{t("workshop-title")}</span>
        {!edited && <UndoButton />}
        <LanguageSwitch />
      </header>
      <div class="notice-board">
        <main class="panel pinned">
          {!isStored.value && <p class="faults">{t("workshop-unstored")}</p>}
          <Lobbies hidden={Boolean(edited)} />
          {edited ? (
            <CardEditor
              key={place.card}
              stock={stock}
              id={place.card}
              draft={edited}
              onClose={() => place.open("cards")}
            />
          ) : (
            <>
              <Tabs tabs={tabs} value={tab} onChange={place.open} />
              <EditionSelect
                game="sim-wiocha"
                value={edition}
                onChange={(to) => {
                  myEdition.value = to;
                }}
              />
              {!stock && ["decks", "cards"].includes(tab) && <p>{t("workshop-loading")}</p>}
              <div hidden={tab !== "decks"}>{stock && <Decks stock={stock} />}</div>
              {stock && tab === "cards" && (
                <Cards stock={stock} onEdit={(id) => place.open("cards", id)} />
              )}
              {tab === "print" && <PrintForm key={edition} game="sim-wiocha" pack={myPack.value} />}
              {tab === "files" && <Files />}
            </>
          )}
        </main>
      </div>
    </div>
  );
}
