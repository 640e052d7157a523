import "./styles/portrait.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const INK = "#221a14";

/** What tells one villager from another: what is behind the face, and what is over it. */
const HEADS: [behind: ComponentChildren, over: ComponentChildren][] = [
  // A fireman's helmet
  [
    null,
    <>
      <path fill="#c5321c" d="M6 18l4-3c0-12 20-12 20 0l4 3z" />
      <path fill="#f2b62b" d="M18 4h4v5l2 2-4 4-4-4 2-2z" />
    </>,
  ],
  // A felt beret with its stalk, and a moustache
  [
    null,
    <>
      <path fill="#2f3a56" d="M8 16c-1-9 24-10 24-1-4 3-19 3-24 1M19 9l1-5 2 .4-1 5" />
      <path fill="#5a3a1e" d="M13 30c1-6 6-5 7-4 1-1 6-2 7 4-3-2-5-2-7-2s-4 0-7 2" />
    </>,
  ],
  // A spotted headscarf
  [
    <path fill="#c5321c" d="M20 5c12 2 16 22 3 30l5 5H12l5-5C4 27 8 7 20 5" />,
    <>
      <path fill="#c5321c" d="M10 20c0-14 20-14 20 0-4-7-16-7-20 0" />
      <path stroke="#fff" stroke-width="2" d="M15 11h0M21 9h0M26 12h0M10 24h0M30 24h0M20 13h0" />
    </>,
  ],
  // A shaved head, dark glasses and a gold chain
  [
    null,
    <>
      <path fill={INK} d="M10 18h20l-2 6h-6l-2-4-2 4h-6z" />
      <path fill="none" stroke="#f2b62b" stroke-width="2" d="M13 34q7 7 14 0" />
    </>,
  ],
  // A perm and large glasses
  [
    <path
      fill="#7b3f86"
      d="M9 27a5 5 0 0 1-2-9 5 5 0 0 1 4-8 6 6 0 0 1 9-3 6 6 0 0 1 9 3 5 5 0 0 1 4 8 5 5 0 0 1-2 9"
    />,
    <>
      <path fill="#7b3f86" d="M10 11h20a4 4 0 0 1-6 4 5 5 0 0 1-8 0 4 4 0 0 1-6-4" />
      <path fill="#fff5" stroke={INK} d="M12 19h7v5h-7zM21 19h7v5h-7zM19 21h2" />
    </>,
  ],
  // A straw hat and a grey beard
  [
    null,
    <>
      <path fill="#eee" d="M11 24q9 4 18 0c0 17-18 17-18 0" />
      <path fill="#c99326" d="M3 17l9-4 2-7h12l2 7 9 4z" />
      <path fill={INK} d="M12.5 11h15l.5 2H12zM17 29h6v1h-6z" />
    </>,
  ],
  // Plaits and a wreath
  [
    <path fill="#d99a1c" d="M9 20C7 4 33 4 31 20l3 15-4 2-3-11H13l-3 11-4-2z" />,
    <>
      <path fill="#d99a1c" d="M10 20c0-13 20-13 20 0q-7-1-10-6-3 5-10 6" />
      <path stroke="#c5321c" stroke-width="5" d="M11 12h0M20 8h0M29 12h0" />
      <path stroke="#fff" stroke-width="4" d="M15 9h0M25 9h0" />
    </>,
  ],
  // A fur cap with flaps
  [
    null,
    <>
      <path fill="#6b4423" d="M6 28V15c0-12 28-12 28 0v13q-5 2-5-3v-9H11v9q0 5-5 3" />
      <rect fill="#b98c5a" x="11" y="9" width="18" height="8" rx="3" />
    </>,
  ],
];

/** The class that gives an element a seat's colours: `color` for text, and `--seat` to fill with. */
export const seatClass = (seat: number) => `seat-${seat % HEADS.length}`;

/** By seat, the faces that stand in for villagers at the table on the screen. */
export const likenesses = signal<ComponentChildren[]>([]);

/** A seat's villager on its colour, 1em across. No two of sixteen seats have the same pair. */
export function Portrait({ seat }: { seat: number }) {
  const likeness = likenesses.value[seat];
  if (likeness) return <>{likeness}</>;
  const lap = Math.floor(seat / HEADS.length);
  const [behind, over] = HEADS[(seat + 2 * lap) % HEADS.length] ?? [];
  return (
    <svg class={`portrait ${seatClass(seat)}`} viewBox="2 2 36 36" aria-hidden="true">
      <path fill="#3b3128" d="M6 40c1-10 27-10 28 0" />
      {behind}
      <ellipse fill="#f6cfa4" stroke="#0004" stroke-width=".6" cx="20" cy="22" rx="9.5" ry="11" />
      <path stroke={INK} stroke-width="2.2" d="M16 21h0M24 21h0" />
      <path fill="none" stroke="#8a3b22" d="M17 29q3 2 6 0" />
      {over}
      <circle fill="#e0785c" cx="20" cy="24.5" r="2.1" />
    </svg>
  );
}
