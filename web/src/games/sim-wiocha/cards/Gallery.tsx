import "./gallery.css";
import { useState } from "preact/hooks";
import type { Face } from "../../../protocol";
import { Card } from "./Card";
import { CardDialog } from "./CardDetails";
import { useCardSearch } from "./search";

/** Cards to search and open. */
export function Gallery({ faces }: { faces: Face[] }) {
  const { found, controls } = useCardSearch(faces);
  const [opened, setOpened] = useState<Face>();
  return (
    <>
      {controls}
      <ul class="gallery">
        {found.map((face) => (
          <li key={face.id}>
            <button type="button" onClick={() => setOpened(face)}>
              <Card face={face} />
            </button>
          </li>
        ))}
      </ul>
      {opened && <CardDialog face={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
