import { useEffect } from "preact/hooks";
import { t } from "../ui/i18n";
import { preference } from "../ui/storage";
import type { LiveSession } from "./liveSession";
import { playSound, soundChoice } from "./show/sounds";

/** The ways in which this device may call its player. */
export const cues = {
  title: preference("cue-title", true),
  sound: preference("cue-sound", true),
  vibration: preference("cue-vibration", true),
};

const ATTENTIVE_MS = 4000; // after acting, a player needs no calling

/** Calls a player whose move it is, but not to every window that passes by itself. */
export function useCues(session: LiveSession) {
  const { awaited_seats, countdown, game, paused } = session.table;
  const isCalled = awaited_seats.length > 0 && !countdown?.brief && !paused;
  const call = isCalled && cues.title.value ? `● ${t("status-your-move")} · ` : "";
  const title = `${call}${t(`${game}-title`)} · Remiza`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    if (!isCalled || Date.now() - session.actedAt < ATTENTIVE_MS) return;
    const isHushed = soundChoice.value === null && session.isAtParty && !document.hidden;
    if (cues.sound.value && !isHushed) playSound("call");
    if (cues.vibration.value && navigator.userActivation?.hasBeenActive !== false) {
      navigator.vibrate?.([80, 60, 80]);
    }
  }, [isCalled]);
}
