import type { Face } from "../../../protocol";
import { Card } from "../cards/Card";
import { deckOf, type Progress } from "./progress";
import type { Career } from "./store";

export type Pile = [face: Face, copies: number][];

const TYPES = ["place", "crowd", "person", "property", "event", "special"];

/** The player's deck, by type and then by cost. */
export function pileOf({ chapters, faces }: Career, progress: Progress): Pile {
  return Object.entries(deckOf(progress, chapters, faces))
    .map(([card, copies]): Pile[number] => [faces.get(card) as Face, copies])
    .sort(([a], [b]) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type) || a.cost - b.cost);
}

export const sizeOf = (pile: Pile) => pile.reduce((sum, [, copies]) => sum + copies, 0);

interface Props {
  pile: Pile;
  picked?: string;
  onPick(face: Face): void;
}

/** Cards to tap, each with its number of copies. */
export function Spread({ pile, picked, onPick }: Props) {
  return (
    <ul class="gallery career-cards">
      {pile.map(([face, copies]) => (
        <li key={face.id}>
          <button
            type="button"
            name={face.id}
            aria-pressed={face.id === picked}
            onClick={() => onPick(face)}
          >
            <Card face={face} />
            {copies > 1 && <b class="career-copies">×{copies}</b>}
          </button>
        </li>
      ))}
    </ul>
  );
}
