import type { Face } from "../../../protocol";
import { Card } from "./Card";

/** A few cards to read through, with no search. */
export function CardList({ faces }: { faces: Face[] }) {
  return (
    <ul class="gallery">
      {faces.map((face) => (
        <li key={face.id}>
          <Card face={face} />
        </li>
      ))}
    </ul>
  );
}
