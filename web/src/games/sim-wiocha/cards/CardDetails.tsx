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
    face.type !== "news" && t("sim-wiocha-limit", { limit: face.limit }),
  ];
  const explained = (name: string, meaning: string) => (
    <li key={name}>
      <b>{name}</b> {meaning}
    </li>
  );
  return (
    <div class="details">
      <Card face={face} />
      <div>
        {children}
        <ul class="terms">
          {face.terms?.map((term) => explained(t(`term-${term}`), t(`term-${term}-means`)))}
          {face.org && explained(t(`card-org-${face.org}`), t(`sim-wiocha-about-${face.org}`))}
          {explained(t(`card-type-${face.type}`), t(`sim-wiocha-about-${face.type}`))}
        </ul>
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
