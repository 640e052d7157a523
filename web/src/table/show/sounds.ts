import { signal } from "@preact/signals";
import type { ZZFX } from "zzfx";
import { preference } from "../../ui/storage";

/** ZzFX's parameters by name, in its order and with its defaults. Times are in seconds. */
const PLAIN = {
  volume: 1,
  randomness: 0,
  frequency: 220,
  attack: 0,
  sustain: 0,
  release: 0.1,
  shape: 0,
  shapeCurve: 1,
  slide: 0,
  deltaSlide: 0,
  pitchJump: 0,
  pitchJumpTime: 0,
  repeatTime: 0,
  noise: 0,
  modulation: 0,
  bitCrush: 0,
  delay: 0,
  sustainVolume: 1,
  decay: 0,
  tremolo: 0,
  filter: 0,
};
const [TRIANGLE, SAW, NOISE] = [1, 2, 4];

type Tone = Partial<typeof PLAIN>;

/** Notes one after another, in semitones from the A above middle C. The last rings on. */
const tune = (notes: number[], tone: Tone): Tone[] =>
  notes.map((note, index) => ({
    ...tone,
    frequency: 440 * 2 ** (note / 12),
    release: index === notes.length - 1 ? 0.3 : 0.04,
  }));
const bell = { shape: TRIANGLE, sustain: 0.06 };
const brass = { shape: SAW, attack: 0.02, sustain: 0.1, filter: -900, volume: 0.8 };
const knock = { frequency: 170, release: 0.07, slide: -2, noise: 0.4, shape: TRIANGLE };

const SOUNDS = {
  call: tune([7, 12], bell),
  tick: [{ frequency: 620, release: 0.04, volume: 0.5 }],
  turn: tune([-2, 3], { ...bell, volume: 0.6 }),
  whoosh: [{ shape: NOISE, attack: 0.07, release: 0.14, filter: -1400, volume: 0.5 }],
  thud: [{ ...knock, release: 0.14, volume: 1.6 }],
  stamp: [{ ...knock, frequency: 120, release: 0.2, noise: 1.5, volume: 2 }],
  coins: tune([19, 24], { ...bell, sustain: 0.02, volume: 0.6 }),
  pay: tune([15, 10, 7], { ...bell, sustain: 0.02, volume: 0.6 }),
  dice: [420, 510, 380, 470, 330].map((frequency) => ({ ...knock, frequency, release: 0.08 })),
  up: [{ frequency: 330, sustain: 0.08, release: 0.15, slide: 3, shape: TRIANGLE }],
  down: [{ frequency: 420, sustain: 0.08, release: 0.2, slide: -2, shape: TRIANGLE }],
  siren: tune([0, 5, 0, 5], { ...brass, sustain: 0.14 }),
  march: [150, 120, 150].map((frequency) => ({ ...knock, frequency, release: 0.12 })),
  clash: [{ frequency: 260, shape: SAW, release: 0.25, slide: -1.5, noise: 3, volume: 1.3 }],
  crumble: [{ shape: NOISE, sustain: 0.25, release: 0.5, filter: -350, bitCrush: 0.2, volume: 2 }],
  grumble: [{ ...brass, frequency: 95, sustain: 0.35, release: 0.3, slide: 0.15, noise: 0.8 }],
  news: tune([12, 12, 12, 17], { ...bell, sustain: 0.03 }),
  flop: tune([-7, -8, -9, -10], { ...brass, sustain: 0.25 }),
  fanfare: tune([-2, 3, 7, 10, 7, 10], brass),
} satisfies Record<string, Tone[]>;

export type SoundName = keyof typeof SOUNDS;

/** Whether this device makes the game's sounds, or null until somebody has said. */
export const soundChoice = preference<boolean | null>("sounds", null);
/** Browsers allow sound only once the page has been touched. */
export const isSoundAllowed = signal(false);

let synth: typeof ZZFX | undefined;
const samples = new Map<SoundName, number[]>();

/** Loads the synthesiser, and asks the browser to let it play. */
export async function wakeSound() {
  synth ??= (await import("zzfx").catch(() => undefined))?.ZZFX; // the server may be down
  if (!synth) return;
  await synth.audioContext.resume();
  isSoundAllowed.value = true;
}

/** A sound that the browser does not allow yet is dropped, and not saved up. */
export function playSound(name: SoundName) {
  const ready = synth;
  if (ready?.audioContext.state !== "running") return;
  const build = (tone: Tone) => ready.buildSamples(...Object.values({ ...PLAIN, ...tone }));
  const built = samples.get(name) ?? SOUNDS[name].flatMap(build);
  samples.set(name, built);
  ready.playSamples([built]);
}
