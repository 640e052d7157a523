import { useEffect } from "preact/hooks";
import { t } from "../ui/i18n";
import { preference } from "../ui/storage";
import type { LiveSession } from "./liveSession";

/** The ways in which this device may call its player. */
export const cues = {
  title: preference("cue-title", true),
  sound: preference("cue-sound", true),
  vibration: preference("cue-vibration", true),
};

const ATTENTIVE_MS = 4000; // after acting, a player needs no calling

let audio: AudioContext | undefined;
// Browsers allow sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!cues.sound.value) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

function chime(context: AudioContext) {
  for (const [index, frequency] of [660, 880].entries()) {
    const start = context.currentTime + index * 0.12;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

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
    if (cues.sound.value && audio) chime(audio);
    if (cues.vibration.value && navigator.userActivation?.hasBeenActive !== false) {
      navigator.vibrate?.([80, 60, 80]);
    }
  }, [isCalled]);
}
