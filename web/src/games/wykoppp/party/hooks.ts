import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../../table/session";
import { playSound, type SoundName } from "../../../table/show/sounds";
import { recall, remember } from "../../../ui/storage";

const TICK_MS = 100;
const SMALLEST_SCALE = 0.4;

/** Something that follows from the phase's clock, by the server's time. It holds still in a pause. */
export function useClock<T>(session: Session, read: (elapsed: number, left: number) => T, idle: T) {
  const [, redraw] = useState(0);
  const last = useRef(idle);
  const now = () => {
    const { countdown, paused } = session.table;
    if (!countdown) return paused ? last.current : idle;
    const time = Date.now() / 1000 + session.clockOffset;
    return read(time - countdown.opened_at, countdown.ends_at - time);
  };
  last.current = now();
  useEffect(() => {
    const timer = setInterval(() => now() !== last.current && redraw(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  });
  return last.current;
}

/** Makes the sound whenever `moment` changes. */
export function useSound(session: Session, moment: unknown, sound: SoundName | undefined) {
  useEffect(() => {
    if (sound && session.isAudible) playSound(sound);
  }, [moment]);
}

/** State that survives a reload. A slot keeps one value, for as long as it is `about` the same. */
export function useKept<T>(slot: string, about: string, initial: T) {
  const [value, setValue] = useState(() => {
    const kept = recall<{ about: string; value: T } | null>(`party-${slot}`, null);
    return kept?.about === about ? kept.value : initial;
  });
  const keep = (next: T) => {
    remember(`party-${slot}`, { about, value: next });
    setValue(next);
  };
  return [value, keep] as const;
}

/** Nobody scrolls a TV, so the element's text is as large as fits. */
export function useFit<E extends HTMLElement>(session: Session) {
  const element = useRef<E>(null);
  const fit = () => {
    const box = element.current;
    for (let scale = 1; box && session.mode === "tv" && scale > SMALLEST_SCALE; scale *= 0.94) {
      box.style.fontSize = `${scale}em`;
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  };
  useLayoutEffect(fit);
  useEffect(() => {
    document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return element;
}
