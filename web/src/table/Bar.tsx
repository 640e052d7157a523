import { useEffect, useRef, useState } from "preact/hooks";
import type { Countdown } from "../protocol";
import { duration, t } from "../ui/i18n";
import { classes, Icon } from "../ui/widgets";
import type { Session } from "./session";

export interface BarButton {
  name: string;
  label: string;
  icon?: string;
  primary?: boolean;
  /** It can do nothing now, and a tap says why. */
  isIdle?: boolean;
  onClick(): void;
}

export interface Prompt {
  title: string;
  hint?: string;
  /** The title warns of a waste. */
  isWarning?: boolean;
  buttons?: BarButton[];
}

/** A row of buttons. One with an icon shows its label only to a screen reader. */
export function Buttons({ buttons }: { buttons: BarButton[] }) {
  return (
    <div class="buttons">
      {buttons.map(({ name, label, icon, primary, isIdle, onClick }) => (
        <button
          key={name}
          type="button"
          name={name}
          class={classes(primary && "primary", icon && "square", isIdle && "idle")}
          aria-label={icon && label}
          onClick={onClick}
        >
          {icon ? <Icon name={icon} /> : label}
        </button>
      ))}
    </div>
  );
}

/** A list to spread, which is empty unless the server allows an undo. */
export function undoButton(session: Session): BarButton[] {
  const button = { name: "undo", label: t("table-undo"), icon: "anticlockwise-rotation" };
  return session.table.can_undo ? [{ ...button, onClick: () => session.undo() }] : [];
}

/** Backs out of a move that has not been sent. */
export function cancelButton(onClick: () => void): BarButton {
  return { name: "cancel", label: t("table-cancel"), icon: "cancel", onClick };
}

function Timer({ session, countdown }: { session: Session; countdown: Countdown }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 100);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(countdown.ends_at - Date.now() / 1000 - session.clockOffset, 0);
  const share = left / (countdown.ends_at - countdown.opened_at);
  return (
    <span role="timer" class="timer" style={{ "--share": share }}>
      {duration(Math.ceil(left))}
    </span>
  );
}

/** Always says whose move it is and what you can do. */
export function Bar({ session, ...prompt }: Prompt & { session: Session }) {
  const { awaited_seats, countdown, my_seats, paused, status } = session.table;
  const said: Prompt = paused ? { title: t("table-paused-bar") } : prompt;
  const { title, hint, isWarning, buttons = [] } = said;
  const isWatching = session.mode === "seat" && !my_seats.length && status === "playing";
  // A button that goes away would take the keyboard's place on the page with it.
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) bar.current?.focus({ preventScroll: true });
  });
  return (
    <section
      ref={bar}
      tabIndex={-1}
      class={classes("bar", !paused && awaited_seats.length && "awaited", isWarning && "warning")}
      aria-label={t("table-bar")}
    >
      <p>
        <span role="status">
          <b>{title}</b> {isWatching ? t("table-watching") : hint}
        </span>{" "}
        {countdown && <Timer session={session} countdown={countdown} />}
      </p>
      <Buttons buttons={buttons} />
    </section>
  );
}
