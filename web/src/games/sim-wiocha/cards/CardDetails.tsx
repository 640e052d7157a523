import type { ComponentChildren } from "preact";
import type { Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { Dialog } from "../../../ui/widgets";
import { Card } from "./Card";

/** A card drawn large, with its terms explained. */
export function CardDetails({ face, children }: { face: Face; children?: ComponentChildren }) {
  const facts = [
    ...face.tags.map(local),
    face.yard && t(`sim-wiocha-only-${face.yard}`),
    t("sim-wiocha-limit", { limit: face.limit }),
  ];
  return (
    <div class="details">
      <Card face={face} />
      <div>
        {children}
        <p>{t(`sim-wiocha-about-${face.type}`)}</p>
        {face.org && <p>{t(`sim-wiocha-about-${face.org}`)}</p>}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
    </div>
  );
}

/** A card that is not in play, opened large. */
export function CardDialog({ face, onClose }: { face: Face; onClose(): void }) {
  return (
    <Dialog title={local(face.name)} onClose={onClose}>
      <CardDetails face={face} />
    </Dialog>
  );
}
