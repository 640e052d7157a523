// The pieces of the site that every preset draws with. They know nothing of any view.
import "./site.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../ui/i18n";
import { classes, Icon } from "../../../ui/widgets";

/** The site's name, which has been in beta since it opened. It is as large as the text around it. */
export function Logo() {
  return (
    <span class="site-logo">
      <Icon name="spade" />
      {t("wykoppp-title")}
      <sup>{t("wykoppp-beta")}</sup>
    </span>
  );
}

/** A spade's blade with a find's votes on it, or with `children` in their place. */
export function VoteBox({ votes, children }: { votes?: number; children?: ComponentChildren }) {
  const isBelowZero = votes !== undefined && votes < 0;
  return (
    <span class={classes("vote-box", isBelowZero && "sunk", !votes && !children && "blank")}>
      {children ?? (votes === undefined ? "?" : String(votes).replace("-", "−"))}
    </span>
  );
}

/** A rubber stamp, askew. */
export function Stamp({ children }: { children: ComponentChildren }) {
  return <span class="site-stamp">{children}</span>;
}

interface FindCardProps {
  /** For beats to find it by, as `[data-find]`. */
  id?: number;
  /** Its `VoteBox`. */
  box: ComponentChildren;
  /** A `<mark>` in it is highlighted. */
  headline: ComponentChildren;
  isFront?: boolean;
  stamp?: string;
  /** Buttons, at its right. */
  controls?: ComponentChildren;
  class?: string;
  /** What stands under the headline. */
  children?: ComponentChildren;
}

/** A link as the site lists it. It is sized in ems. */
export function FindCard(props: FindCardProps) {
  return (
    <article
      class={classes("find-card", props.isFront && "front", props.class)}
      data-find={props.id}
    >
      {props.box}
      <div>
        <h3>{props.headline}</h3>
        {props.children}
      </div>
      {props.controls}
      {props.stamp && <Stamp>{props.stamp}</Stamp>}
    </article>
  );
}
