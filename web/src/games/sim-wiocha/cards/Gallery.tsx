import "./gallery.css";
import { useState } from "preact/hooks";
import type { Deck, Face } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { Card } from "./Card";
import { CardDialog } from "./CardDetails";
import { DeckShelf } from "./DeckShelf";
import { useCardSearch } from "./search";

/** Cards to search and open. Pressing a deck narrows them to its own, until it is pressed again. */
export function Gallery({ faces, decks }: { faces: Face[]; decks: Deck[] }) {
  const [chosen, setChosen] = useState<string>();
  const copies = decks.find((deck) => deck.id === chosen)?.cards;
  const { found, controls } = useCardSearch(faces.filter((face) => !copies || copies[face.id]));
  const [opened, setOpened] = useState<Face>();
  const toggle = (deck: string) => setChosen(deck === chosen ? undefined : deck);
  return (
    <>
      <DeckShelf decks={decks} faces={faces} chosen={chosen} onPick={toggle} />
      {controls}
      <ul class="gallery">
        {found.map((face) => (
          <li key={face.id}>
            <button type="button" onClick={() => setOpened(face)}>
              <Card face={face} />
            </button>
            {copies && <b>{t("gallery-copies", { amount: copies[face.id] ?? 0 })}</b>}
          </li>
        ))}
      </ul>
      {opened && <CardDialog face={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
