import "./gallery.css";
import type { Deck, Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import type { DeckShelfProps } from "../../module";
import { Emblem } from "./Card";

/** The place, crowd and person that are most a deck's own, by its share of all their copies. */
function coverOf(deck: Deck, decks: Deck[], faces: Face[]) {
  const copies = (each: Deck, face: Face) => each.cards[face.id] ?? 0;
  const weight = (face: Face) =>
    copies(deck, face) ** 2 / decks.reduce((sum, each) => sum + copies(each, face), 0);
  const held = faces.filter((face) => copies(deck, face)).sort((a, b) => weight(b) - weight(a));
  return ["place", "crowd", "person"].flatMap(
    (type) => held.find((face) => face.type === type) ?? [],
  );
}

/** Decks side by side, each with a cover and its plan. */
export function DeckShelf({ decks, faces, chosen, onPick }: DeckShelfProps) {
  return (
    <ul class="shelf" aria-label={t("gallery-decks")}>
      {decks.map((deck) => (
        <li key={deck.id}>
          <button
            type="button"
            name={deck.id}
            aria-pressed={deck.id === chosen}
            onClick={() => onPick(deck.id)}
          >
            <span class="cover">
              {coverOf(deck, decks, faces).map((face) => (
                <span key={face.id} class={face.type}>
                  <Emblem face={face} />
                </span>
              ))}
            </span>
            <b>{local(deck.name)}</b>
            <small>
              {t(`workshop-yard-${deck.yard}`)}
              {deck.starter && ` · ${t("lobby-starter")}`}
            </small>
            <span>{local(deck.plan)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
