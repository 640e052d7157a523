import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, loadWords, signed, t } from "./i18n";
import { useLayer } from "./layers";
import { linkTo, urlOf } from "./router";
import { Toast } from "./Toast";

/** Joins class names, leaving out the false ones. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

/** A picture from game-icons.net, in the colour of the text around it. */
export function Icon({ name }: { name: string }) {
  const style = { "--icon": `url("${urlOf(`icons/${encodeURIComponent(name)}.svg`)}")` };
  return <span class="icon" style={style} aria-hidden="true" />;
}

/** A number that shows by how much it has just changed. */
export function Ticking({ value }: { value: number }) {
  const last = useRef(value);
  const [change, setChange] = useState({ by: 0, count: 0 });
  useEffect(() => {
    const by = value - last.current;
    last.current = value;
    if (by) setChange(({ count }) => ({ by, count: count + 1 }));
  }, [value]);
  return (
    <span class="ticking">
      {value}
      {change.by !== 0 && (
        <span key={change.count} class="change" data-by={signed(change.by)} aria-hidden="true" />
      )}
    </span>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  class?: string;
  mayClose?(): boolean;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. `mayClose` can keep it open. */
export function Dialog({ title, onClose, children, ...rest }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    // The focus would fall on the ×, which WebKit then rings even after a tap.
    const heading = dialog.current?.querySelector("h2");
    if (document.activeElement === heading?.nextElementSibling) heading?.focus();
  }, []);
  const mayClose = rest.mayClose ?? (() => true);
  const close = () => mayClose() && dialog.current?.close(); // which hands the focus back
  const isOnTop = useLayer(close);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap outside closes it, as Escape does by itself
    <dialog
      ref={dialog}
      class={rest.class}
      aria-label={title}
      onClose={onClose}
      onCancel={(event) => event.target !== dialog.current || mayClose() || event.preventDefault()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet">
        <header>
          <h2 tabIndex={-1}>{title}</h2>
          <button type="button" class="plain" aria-label={t("table-close")} onClick={close}>
            ×
          </button>
        </header>
        {children}
      </div>
      {isOnTop && <Toast />}
    </dialog>
  );
}

/** Names the other language, in that language. */
export function LanguageSwitch() {
  const other = language.value === "pl" ? "en" : "pl";
  return (
    <button type="button" class="plain language" lang={other} onClick={() => loadWords(other)}>
      {other === "pl" ? "Polski" : "English"}
    </button>
  );
}

/** A name in its seat's colour, isolated so that its script cannot reorder a sentence. */
export function SeatName({ seat, name }: { seat: number; name: string }) {
  return <bdi class={`seat-name seat-${seat % 8}`}>{name}</bdi>;
}

/** A row of buttons, one of them pressed. `tabs` maps names to labels. */
export function Tabs(props: {
  tabs: Record<string, string>;
  value: string;
  onChange(tab: string): void;
}) {
  return (
    <div class="tabs">
      {Object.entries(props.tabs).map(([name, label]) => (
        <button
          key={name}
          type="button"
          name={name}
          aria-pressed={name === props.value}
          onClick={() => props.onChange(name)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** A picture to press, whose label is its tooltip. */
export function IconButton(props: {
  name: string;
  label: string;
  icon: string;
  class?: string;
  disabled?: boolean;
  onClick(): void;
}) {
  return (
    <button
      type="button"
      name={props.name}
      class={classes("plain", props.class)}
      title={props.label}
      aria-label={props.label}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

/** For what cannot be taken back: a tap only asks, with another button above the first. */
export function SureButton(props: {
  name: string;
  label: string;
  /** Shown in place of the label, where there is little room. */
  sign?: string;
  sure: string;
  onClick(): void;
}) {
  const [side, setSide] = useState<"left" | "right">();
  const ask = ({ currentTarget }: { currentTarget: Element }) => {
    const { left, right } = currentTarget.getBoundingClientRect();
    setSide(side ? undefined : left + right < innerWidth ? "left" : "right");
  };
  const confirm = () => {
    setSide(undefined);
    props.onClick();
  };
  return (
    <span class="sure">
      <button
        type="button"
        name={props.name}
        class={props.sign && "plain"}
        aria-label={props.sign && props.label}
        aria-expanded={Boolean(side)}
        onClick={ask}
      >
        {props.sign ?? props.label}
      </button>
      {side && (
        <button type="button" name="sure" class="danger" style={{ [side]: 0 }} onClick={confirm}>
          {props.sure}
        </button>
      )}
    </span>
  );
}

/** A whole page for one message, with a way home. */
export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <main class="notice outdoors">
      <h1>Remiza</h1>
      {children}
      <a class="button" {...linkTo("")}>
        {t("table-home")}
      </a>
    </main>
  );
}

/** What is wrong stays on the screen while it is being mended, unlike a toast. */
export function Faults({ text }: { text: string }) {
  const faults = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const isTyping = document.activeElement?.matches("textarea, input:not([type=file])");
    if (text && !isTyping) faults.current?.scrollIntoView({ block: "center" });
  }, [text]);
  return (
    <p ref={faults} class="faults" role="alert">
      {text}
    </p>
  );
}

interface ScrollbackProps {
  class: string;
  label: string;
  /** Whether a screen reader speaks each new line. */
  live?: boolean;
  children: ComponentChildren;
}

/** Lines that grow at the bottom. */
export function Scrollback({ class: name, label, live, children }: ScrollbackProps) {
  return (
    <div
      class={name}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
      role="log"
      aria-live={live ? "polite" : "off"}
      aria-label={label}
    >
      <div>{children}</div>
    </div>
  );
}
