// The rivals' looks, on a square of 100. Eyes are at y = 48; RivalFace.tsx draws them by the mood.
import type { ComponentChildren } from "preact";

export const INK = "#221a14";
const GOLD = "#f2b62b";
const WHITE = "#fffaf0";

export interface Look {
  skin: string;
  /** The outline of the head. */
  head: string;
  /** How far each ear is from the middle. */
  ears?: number;
  brows: [colour: string, width: number];
  /** Shoulders, and any hair behind the head. */
  body: ComponentChildren;
  /** On the skin, under the eyes and the mouth. */
  marks?: ComponentChildren;
  /** The nose, and whatever else lies over the features. */
  front: ComponentChildren;
  /** A beating knocks it askew. */
  hat?: ComponentChildren;
  /** In place of the usual smirk. */
  grin?: ComponentChildren;
  smugEyes?: "shut" | "wink" | "open";
  /** Beaten, it has a black eye and a plaster. The others only weep. */
  brawls?: boolean;
  lids?: string;
  lips?: string;
}

const line = (d: string, stroke = INK, width = 1.6) => (
  <path fill="none" stroke={stroke} stroke-width={width} d={d} />
);
const tint = (d: string, fill: string) => <path stroke="none" fill={fill} d={d} />;
const cheeks = line("M33 60h0M67 60h0", "#e8604c66", 11);

/** By the slugs that a scenario's `face` may name. */
export const LOOKS: Record<string, Look> = {
  kazik: {
    brawls: true,
    skin: "#f0c197",
    head: "M29 36C29 16 71 16 71 36c0 14 2 24-3 36-5 17-31 17-36 0-5-12-3-22-3-36z",
    ears: 25,
    brows: ["#5a3a1e", 3.6],
    body: (
      <>
        <path fill="#f0c197" d="M8 104c2-16 18-16 32-20V70h20v14c14 4 30 4 32 20z" />
        <path fill={WHITE} d="M24 104l3-17 7-2c4 15 28 15 32 0l7 2 3 17z" />
        {line("M46 91l-1-3M50 92v-3M54 91l1-3", INK, 1)}
      </>
    ),
    marks: tint("M30 61q20 6 40 0c-1 31-39 31-40 0", "#4a403838"),
    front: (
      <>
        <path fill="#d9412b" d="M47 47c0 5-7 7-7 13 0 9 20 9 20 0 0-6-7-8-7-13" />
        {line("M45 58q1-2 3-2", "#ffb9a3", 2)}
        {line("M59 72l22-6", "#a87b1c", 2)}
        <path fill="#e6c04a" stroke-width="1" d="M78 67q4-8 13-5-4 8-13 5z" />
      </>
    ),
    hat: (
      <>
        {line("M52 14l2-8", INK, 3.5)}
        <path fill="#2f3a56" d="M28 34C10 28 26 11 52 12s36 18 20 21q-22-7-44 1z" />
        {line("M30 29q20-7 41-1", "#56658c")}
      </>
    ),
  },
  proboszcz: {
    skin: "#f9d3b4",
    head: "M28 38c0-22 44-22 44 0 3 10 8 17 7 27-2 28-56 28-58 0-1-10 4-17 7-27z",
    ears: 26,
    brows: ["#b9b4ab", 3],
    smugEyes: "shut",
    body: (
      <>
        <path fill="#26232a" d="M2 104c2-20 20-22 30-24h36c10 2 28 4 30 24z" />
        <path fill={WHITE} d="M44 84h12v10H44z" />
        {line("M24 86l4 18M76 86l-4 18", "#6f3fa0", 7)}
      </>
    ),
    marks: (
      <>
        {line("M30 63h0M70 63h0", "#ee6f6270", 13)}
        {line("M39 79q11 5 22 0", "#b5765a")}
        <path fill="#ddd8cf" d="M29 31q-7 6-4 14l6-4zM71 31q7 6 4 14l-6-4z" />
      </>
    ),
    grin: <path fill="#8a2b22" d="M40 67q10 4 20 0c-3 10-17 10-20 0z" />,
    front: (
      <>
        <path fill="#f3b193" d="M45 56c-4 9 14 9 10 0" />
        <g fill="#ffffff30" stroke="#9a7414" stroke-width="1.6">
          <circle cx="40" cy="49" r="8" />
          <circle cx="60" cy="49" r="8" />
          <path d="M48 48h4" />
        </g>
      </>
    ),
    hat: (
      <>
        <circle fill="#6f3fa0" cx="50" cy="8" r="5" />
        <path fill="#26232a" d="M29 32l-3-16q8-10 17-3 7-6 14 0 9-7 17 3l-3 16q-21-6-42 0z" />
        {line("M50 13v14M29 18l21 2 21-2", "#5c5766")}
      </>
    ),
  },
  seba: {
    brawls: true,
    skin: "#f3c9a5",
    head: "M28 36c0-30 44-30 44 0l2 30c0 26-48 26-48 0z",
    ears: 26,
    brows: ["#3a2c20", 5],
    body: (
      <>
        <path fill="#22408f" d="M0 104c0-24 18-28 30-32h40c12 4 30 8 30 32z" />
        {line("M24 79L5 92M25 84L6 98M76 79l19 13M75 84l19 14", WHITE, 2.2)}
      </>
    ),
    marks: (
      <>
        {tint("M29 39c-2-33 44-33 42 0l-5-10q-16-4-32 0z", "#4a403850")}
        {line("M58 18l7 9M58 23l4-3M61 26l4-3", "#b5604a", 1.3)}
      </>
    ),
    grin: (
      <>
        <path fill={WHITE} d="M38 68q13 1 25-4c-1 13-21 14-25 4z" />
        {tint("M51 67l5-1v6l-5 1z", INK)}
      </>
    ),
    front: (
      <>
        <path fill="#e9ac88" d="M49 48l-3 5 1 2-4 5q7 5 14 0l-3-6" />
        <path fill="#2d8a3e" d="M22 74q28 15 56 0l2 11q-5 4-11 5l2 14H56l-1-11q-20 1-35-8z" />
        {line("M30 80l-2 6M43 83l-1 7M57 83l1 7M70 80l2 6M59 98h9", "#ffd93b", 5)}
      </>
    ),
  },
  halina: {
    skin: "#f3c6a0",
    head: "M29 40c0-22 42-22 42 0l1 22c0 26-44 26-44 0z",
    brows: ["#4b3a30", 3],
    lips: "#a5362c",
    body: (
      <>
        <path fill="#f7c81e" d="M4 104c2-20 18-22 28-26h36c10 4 26 6 28 26z" />
        <path fill="#dba70e" d="M26 74L14 86l20 10 8-12zM74 74l12 12-20 10-8-12z" />
        <path fill="#17697c" d="M50 8c34 4 40 60 6 76H44C10 68 16 12 50 8z" />
      </>
    ),
    marks: (
      <>
        {cheeks}
        {line("M64 65h0", "#5a3a1e", 3)}
        <path fill="#b9b4ab" d="M29 42c0-22 42-22 42 0q-13-4-21-13-8 9-21 13z" />
      </>
    ),
    front: (
      <>
        <path fill="#eaa985" d="M49 49l-5 11q5 5 11 0" />
        <path fill="#17697c" d="M25 48C22 0 78 0 75 48 70 18 30 18 25 48z" />
        <path fill="#17697c" d="M50 85q-12-2-17 13 14 0 17-13 3 13 17 13-5-15-17-13z" />
        <circle fill="#17697c" cx="50" cy="85" r="4.5" />
        {line("M35 22h0M50 17h0M65 22h0M24 56h0M76 56h0", "#e5482f", 7)}
        {line(
          "M35 22h0M50 17h0M65 22h0M24 56h0M76 56h0M42 17h0M58 17h0M28 32h0M72 32h0",
          GOLD,
          2.5,
        )}
      </>
    ),
  },
  dziadek: {
    brawls: true,
    skin: "#e9b58b",
    head: "M29 36c0-20 42-20 42 0v28c0 22-42 22-42 0z",
    brows: [WHITE, 5],
    smugEyes: "wink",
    body: (
      <>
        <path fill="#55603a" d="M6 104c2-18 16-22 28-26h32c12 4 26 8 28 26z" />
        {line("M20 88v14M80 88v14", "#39422a")}
      </>
    ),
    marks: (
      <path
        fill="#e8e4da"
        d="M28 52q3 10 12 10h20q9 0 12-10 7 14 1 24l2 6-7 2v7l-8-1-2 7-8-4-8 5-3-8-7 1v-7l-7-2 2-6q-6-10 1-24z"
      />
    ),
    grin: (
      <>
        <path fill="#5c1a14" d="M40 70q11 2 21-2c-2 13-18 13-21 2z" />
        {tint("M52 70h4v5h-4z", WHITE)}
      </>
    ),
    front: (
      <>
        <path fill={WHITE} d="M50 61q-12-3-21 7 13 4 21-3 8 7 22 1-10-8-22-5z" />
        <path fill="#cf6a62" d="M48 47c-1 6-6 10-4 14 4 7 14 4 13-2 0-4-4-7-4-12" />
      </>
    ),
    hat: (
      <>
        <path fill="#6b4423" d="M25 32c0-32 50-32 50 0z" />
        <path fill="#a87a48" d="M22 28q-8 18-2 36 9 2 10-8V30zM70 26q12-12 25-7 1 12-21 19z" />
        <path
          fill="#c19a66"
          d="M28 35q-5-9 1-16 4-3 8-1 6-4 13-1 7-3 13 1 4-2 8 1 6 7 1 16-22-4-44 0z"
        />
        {line("M36 23l-1 5M45 22v5M55 22v5M64 23l1 5M21 63l-2 11", "#6b4423")}
      </>
    ),
  },
  wojt: {
    skin: "#f5c4a2",
    head: "M31 34c0-27 38-27 38 0 1 12 8 22 7 33-2 25-50 25-52 0-1-11 6-21 7-33z",
    ears: 24,
    brows: ["#3d2a1a", 4],
    body: (
      <>
        <path fill="#6e5238" d="M2 104c2-20 18-23 30-26h36c12 3 28 6 30 26z" />
        <path fill={WHITE} d="M36 80h28l-14 24z" />
        {line("M22 83q28 22 56 0", INK, 7)}
        <path
          fill="none"
          stroke={GOLD}
          stroke-width="4.5"
          stroke-dasharray="1 5"
          d="M22 83q28 22 56 0"
        />
        <circle fill={GOLD} cx="50" cy="94" r="6" />
        {line("M50 94h0", "#b3202a", 5)}
      </>
    ),
    marks: (
      <>
        {cheeks}
        <path fill="#3d2a1a" d="M32 26q-8 7-5 19l6-5zM68 26q8 7 5 19l-6-5z" />
        {line("M44 80q6 2 12 0", "#b5765a")}
      </>
    ),
    front: (
      <>
        <path fill="#3d2a1a" d="M50 59c-12-3-18 4-20 13q12-1 20-6 8 5 20 6c-2-9-8-16-20-13z" />
        <path fill="#eba381" d="M47 50c-9 14 15 14 6 0" />
      </>
    ),
    hat: line("M31 30q16-14 37-3M31 28q14-18 35-7M31 26q10-20 31-10", "#3d2a1a", 2.2),
  },
  mirek: {
    brawls: true,
    skin: "#eebf96",
    head: "M30 36c0-22 40-22 40 0v24c0 32-40 32-40 0z",
    ears: 22,
    brows: ["#7a4a1c", 3.4],
    body: (
      <>
        <path fill="#b3762a" d="M28 30c-8 18 0 34-12 50l9-1-2 8h54l-2-8 9 1c-12-16-4-32-12-50z" />
        <path fill="#232326" d="M4 104c2-16 18-19 32-22h28c14 3 30 6 32 22z" />
        <path fill="#c0391b" d="M40 80h20l-3 24H43z" />
        <path fill="#45454c" d="M38 78l-14 12 9 2-2 6 13 6zM62 78l14 12-9 2 2 6-13 6z" />
      </>
    ),
    front: (
      <>
        {line("M37 77c-1-17 27-17 26 0", "#7a4a1c", 4)}
        <path fill="#e5a67f" d="M50 47l-5 12q5 4 10 0" />
        <path
          fill="#b3762a"
          d="M28 43q-6-14 1-23l-1-6 7 1 3-7 6 4 6-6 5 6 7-4 2 7 8-1-1 6q7 9 1 23l-5-12-6 2-4-4-7 4-6-4-5 4-6-2z"
        />
        <circle fill="none" stroke={GOLD} cx="27" cy="61" r="3" />
      </>
    ),
    hat: (
      <path
        fill="#3c4f5e"
        stroke="#d9d3c0"
        stroke-width="1.4"
        d="M33 18h34c1 12-14 13-15 2h-4c-1 11-16 10-15-2z"
      />
    ),
  },
  jarek: {
    brawls: true,
    skin: "#f2bd9d",
    head: "M29 38c0-34 42-34 42 0 2 10 6 18 5 30-2 24-50 24-52 0-1-12 3-20 5-30z",
    ears: 25,
    brows: ["#2c221b", 4.4],
    body: (
      <>
        <path fill="#9a6334" d="M-2 104c0-22 14-26 28-30h48c14 4 28 8 28 30z" />
        <path fill="#2c3038" d="M36 80h28v24H36z" />
        <path
          fill="#f4ead2"
          d="M26 60q-9-2-10 6-8 3-4 11-4 8 5 11 1 8 10 7 3 8 12 6 8-4 3-17zM74 60q9-2 10 6 8 3 4 11 4 8-5 11-1 8-10 7-3 8-12 6-8-4-3-17z"
        />
        {line(
          "M19 73q3-3 4 1M23 85q3-3 4 1M33 93q3-3 4 1M78 74q3-3 4 1M73 86q3-3 4 1M63 94q3-3 4 1",
          "#b9a67c",
          1.3,
        )}
      </>
    ),
    marks: (
      <>
        {line("M38 24q4-6 11-6", "#fff9", 3.5)}
        {line("M41 31q9-3 18 0", "#b5765a", 1.3)}
        {tint("M25 63q25-2 50 0c2 29-52 29-50 0", "#4a40382c")}
      </>
    ),
    grin: (
      <>
        <path fill={WHITE} d="M35 66q15 4 30-1c-2 16-27 16-30 1z" />
        <path fill={GOLD} stroke-width="1.2" d="M52 68l7-1v8l-7 2z" />
        {line("M45 68v8", INK, 1)}
      </>
    ),
    front: <path fill="#e89e7d" d="M46 52c-11 13 19 13 8 0" />,
  },
  przewodniczaca: {
    skin: "#f6cdaa",
    head: "M29 40c0-22 42-22 42 0v20c0 31-42 31-42 0z",
    brows: ["#5c1f1a", 2.2],
    lids: "#6fb1dc",
    lips: "#c81e3a",
    body: (
      <>
        <path fill="#33598c" d="M4 104c2-18 18-21 30-24h32c12 3 28 6 30 24z" />
        <path fill="#f6cdaa" d="M39 76h22l2 6-13 17-13-17z" />
        {line("M39 85h0M44 89h0M50 90h0M56 89h0M61 85h0", "#c81e3a", 5)}
        <path fill={WHITE} d="M68 88h11v7H68z" />
        <path
          fill="#a8392b"
          d="M26 28q-12 1-10 12-9 6-2 14-5 10 5 13 1 10 13 7h36q12 3 13-7 10-3 5-13 7-8-2-14 2-11-10-12z"
        />
        {line(
          "M20 45q5-4 5 2M18 56q5-4 5 2M23 66q4-4 5 1M75 46q5-5 6 1M77 57q5-5 5 1M72 67q4-5 6 0",
          "#5c1f1a",
          1.3,
        )}
      </>
    ),
    marks: cheeks,
    front: (
      <>
        <path fill="#eeb08e" d="M49 50l-4 10q5 3 10 0" />
        <path
          fill="#a8392b"
          d="M27 26h46q4 14-5 13-3-1-3-4-6 4-10-1-5 4-10 0-4 5-10 1 0 3-3 4-9 1-5-13z"
        />
      </>
    ),
    hat: (
      <>
        <path fill="#f28a1e" d="M26 27c0-27 48-27 48 0z" />
        <path fill="#ffab4a" d="M45 26V6h10v20z" />
        <path fill="#f28a1e" d="M20 31q0-6 6-6h48q6 0 6 6-30-3-60 0z" />
      </>
    ),
  },
  posel: {
    skin: "#cf8a52",
    head: "M29 36c0-22 42-22 42 0v28q-2 14-13 20-5 1-8-1-3 2-8 1-11-6-13-20z",
    ears: 23,
    brows: ["#241a16", 3.2],
    smugEyes: "open",
    body: (
      <>
        <path fill="#1d2b52" d="M0 104c0-20 20-21 34-25h32c14 4 34 5 34 25z" />
        <path fill={WHITE} d="M35 78h30l-7 26H42z" />
        <path fill="#17897c" d="M45 85h10l-2 5 4 14H43l4-14z" />
        {line("M47 94l6-3M45 100l10-5", GOLD, 2)}
        {line("M73 89h0", GOLD, 4)}
      </>
    ),
    marks: (
      <>
        {line("M39 48h2M59 48h2", "#ecc197", 15)}
        {line("M50 80v3", "#8a4f26")}
      </>
    ),
    grin: (
      <>
        <path fill="#fff" d="M34 63q16 5 32 0c-3 19-29 19-32 0z" />
        {line("M37 69q13 5 26 0", "#b9c4cc", 1)}
        <path fill="#fff" stroke-width=".8" d="M66 57l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" />
      </>
    ),
    front: (
      <>
        <path fill="#c27a43" d="M49 48l-4 11q5 3 10 0" />
        <path fill="#d5d5d5" d="M27 32h6l-2 15h-3zM73 32h-6l2 15h3z" />
      </>
    ),
    hat: (
      <>
        <path
          fill="#241a16"
          d="M27 36C20 18 30 12 38 13 50 0 82 10 73 36l-7-8q-14 4-27-3-8 2-12 11z"
        />
        {line("M42 19q12-8 24 1M46 23q9-3 17 0", "#6b5f66")}
      </>
    ),
  },
  asystent: {
    skin: "#f8dcc0",
    head: "M31 38c0-24 38-24 38 0v18c0 16-12 27-19 27S31 72 31 56z",
    ears: 22,
    brows: ["#6b4a1e", 2.4],
    smugEyes: "open",
    body: (
      <>
        <path fill="#8b9099" d="M12 104l3-15 25-5h20l25 5 3 15z" />
        <path fill="#f8dcc0" d="M44 76h12v12H44z" />
        <path fill="#cfe6ee" d="M39 84l11 4 11-4-4 20H43z" />
        <path fill="#d6407e" d="M47 88h6l1 16h-8z" />
      </>
    ),
    marks: line("M36 60h0M39 63h0M35 64h0M62 62h0M57 34h0", "#d9705c", 1.8),
    grin: (
      <>
        <path fill="#fff" stroke-width="1.3" d="M46 69h8v6h-8zM50 69v6" />
        {line("M41 66q9 6 18 0", INK, 2)}
      </>
    ),
    front: (
      <>
        <path fill="#f0bd9c" d="M50 49l-4 11q4 2 7 0" />
        <path
          fill="#6b4a1e"
          d="M30 42l-4-22 7 3 1-14 8 8 5-13 6 12 8-11 2 13 10-6-2 12 4-1-5 19-4-12H34z"
        />
        {line("M37 17l2 8M47 13l1 11M59 14l-2 10M68 19l-4 7", "#e8d29a", 1.4)}
        {line("M81 42l3-20", INK, 3)}
        <path fill="#3a3d44" d="M73 39l14 2-5 38-14-2z" />
        <path fill="#a9d66b" stroke-width="1" d="M76 44l7 1-1 7-7-1z" />
        <path fill="#f8dcc0" d="M72 60q15-3 15 6l-2 22-12-1q-1-8-4-12z" />
        {line("M72 65h8M71 70h8", INK, 1.2)}
      </>
    ),
  },
};
