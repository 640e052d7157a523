// All that is drawn only to be looked at: fields, what lies about in a yard, and the mob.
import type { YardView } from "../../../protocol";

const INK = "#221a14";

/** Strips of field seen from above, as narrow as inheritance has left them. */
export function Fields() {
  return (
    <svg class="fields" aria-hidden="true">
      <pattern
        id="fields"
        width="520"
        height="300"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(-14)"
      >
        <path fill="#7d9f45" d="M0 0h520v300H0z" />
        <path fill="#d9bd5c" d="M0 0h54v170H0zM250 0h38v170h-38zM120 176h200v40H120z" />
        <path fill="#6b8f3d" d="M96 0h62v170H96zM400 0h44v170h-44zM0 256h250v40H0z" />
        <path fill="#9c7a48" d="M200 0h46v170h-46zM326 176h190v56H326z" />
        <path fill="#e6d44a" d="M330 0h34v170h-34zM256 256h260v40H256z" />
        <path
          stroke="#0000001c"
          stroke-width="3"
          d="M210 0v170m12 0V0m12 0v170M18 0v170m18 0V0M326 190h190m0 14H326m0 14h190"
        />
        <path
          stroke="#4a7030"
          stroke-width="22"
          stroke-linecap="round"
          d="M30 200h0m24 14h0m20-20h0M180 60h0m298 40h0m14 22h0M300 236h0"
        />
      </pattern>
      <rect width="100%" height="100%" fill="url(#fields)" />
    </svg>
  );
}

/** A stork's nest, a haystack and a hen; or a street lamp, a carpet rack and a small Fiat. */
export function Clutter({ kind }: { kind: YardView["kind"] }) {
  const isCity = kind === "city";
  return (
    <>
      <svg class="clutter left" viewBox="0 0 60 60" aria-hidden="true">
        {isCity ? (
          <>
            <path
              fill="none"
              stroke="#4d5358"
              stroke-width="2.5"
              d="M8 58V12q0-7 11-6M22 58V32h30v26M22 44h30"
            />
            <path fill="#ffe9a0" d="M15 7h10l-2 4h-6z" />
            <path fill="#a33b35" d="M28 31h17v19H28z" />
            <path fill="#e8c66a" d="m36.5 35 5 6-5 6-5-6z" />
          </>
        ) : (
          <>
            <path stroke="#6b4a2a" stroke-width="2.5" d="M12 58V20M39 34V24" />
            <path fill="#7a5a30" d="M3 17h18l-4 6H7z" />
            <path fill="#fff" d="M6 11q4-4 8-2V3h3v9q-5 5-11-1" />
            <path stroke="#d2401e" stroke-width="1.2" d="m17 4 6 2M12 14v4" />
            <path
              fill="#dfb94e"
              stroke="#a9832c"
              d="M24 57q1-27 15-28 14 1 15 28zM33 44l-2 8m9-13v9m6-2 2 7"
            />
          </>
        )}
      </svg>
      <svg class="clutter right" viewBox="0 0 60 60" aria-hidden="true">
        {isCity ? (
          <>
            <path fill="#e07b24" d="M5 53v-9l10-2 6-10h20l8 10 5 2v9z" />
            <path fill="#cfe6ee" d="m19 42 4-7h7v7zm14 0v-7h7l5 7z" />
            <path stroke={INK} stroke-width="9" stroke-linecap="round" d="M16 53h0m28 0h0" />
          </>
        ) : (
          <>
            <ellipse
              fill="#7fb6c6"
              stroke="#6d8b3f"
              stroke-width="2"
              cx="36"
              cy="51"
              rx="21"
              ry="7"
            />
            <path fill="#fff" d="M6 33q5 4 9 1l1-6h4l1 8q-2 8-9 6-6-2-6-9" />
            <path stroke="#d2401e" stroke-width="2" d="M16 27h4m1 4h2M13 42v4" />
            <path stroke="#4a7030" stroke-width="1.5" d="m50 48 1-14m3 15 3-11" />
          </>
        )}
      </svg>
    </>
  );
}

const HEADS_BY_ANGER = [0, 1, 3, 6, 10, 14];
const COATS = ["#3b3128", "#5a2a20", "#2f3a56", "#47402a"];
const ARMS = [
  <path key="fork" fill="none" stroke={INK} stroke-width="1.5" d="M16 38V2m-4 0v7h8V2" />,
  <g key="torch">
    <path stroke={INK} stroke-width="2" d="m15 30 2-18" />
    <path fill="#ff7a1c" d="M17 14c-8-3-1-9 0-14 6 6 7 12 0 14" />
    <path fill="#ffe05a" d="M17 13c-3-2-1-4 0-7 3 3 3 6 0 7" />
  </g>,
  <g key="placard">
    <path fill="#fff8e4" stroke={INK} d="M16 30V13H9V2h13v11h-6" />
    <path stroke="#c5321c" stroke-width="2" d="M15.5 4v4.5m0 1.2v1.8" />
  </g>,
];

/** Anger, as people who close in on a yard from both sides. */
export function Mob({ anger }: { anger: number }) {
  const heads = HEADS_BY_ANGER[Math.min(anger, HEADS_BY_ANGER.length - 1)] ?? 0;
  return (
    <span class="mob" aria-hidden="true">
      {Array.from({ length: heads }, (_, index) => (
        <svg
          key={index}
          viewBox="0 0 23 40"
          style={{ [index % 2 ? "right" : "left"]: `${(index >> 1) * 0.36}em` }}
          aria-hidden="true"
        >
          {ARMS[index % ARMS.length]}
          <path fill={COATS[index % COATS.length]} d="M1 40c0-18 14-18 14-12l2 1-2 11z" />
          <circle fill="#ec9a72" stroke={INK} stroke-width=".8" cx="8" cy="20" r="5" />
          <path fill="none" stroke={INK} d="m4.5 17.5 3 2m4-2-3 2M6 23q2-2 4 0" />
        </svg>
      ))}
    </span>
  );
}
