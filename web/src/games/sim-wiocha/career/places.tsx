// The county's places. Each stands on y = 0, and keeps within 85 to either side and 90 above.
import type { ComponentChildren } from "preact";

const INK = "#221a14";
const WOOD = "#7d5530";
const CREAM = "#f5ecd5";
const BRICK = "#c0391b";
const GOLD = "#f2b62b";
const GLASS = "#9ccbe0";
const STONE = "#b3b9b8";
export const WATER = "#5fa8cf";

const line = (d: string, stroke = INK, width = 1.5) => (
  <path fill="none" stroke={stroke} stroke-width={width} d={d} />
);
const ground = (fill: string) => (
  <path
    fill={fill}
    stroke="none"
    d="M-84 2c-4-24 40-28 84-27s88 5 85 27C82 24 30 24 0 23S-80 24-84 2"
  />
);

function At(props: { x: number; y?: number; size?: number; children: ComponentChildren }) {
  const { x, y = 0, size = 1 } = props;
  return <g transform={`translate(${x} ${y}) scale(${size})`}>{props.children}</g>;
}

const smoke = (fill: string) => (
  <g class="smoke" fill={fill} stroke="none">
    <circle cx="1" cy="-5" r="4" />
    <circle cx="6" cy="-12" r="6" />
    <circle cx="16" cy="-18" r="8" />
  </g>
);

const flag = (
  <>
    {line("M0 0v-24")}
    <path fill="#fff" stroke-width="1" d="M0-24h16v10H0z" />
    <path fill="#d8232a" stroke-width="1" d="M0-19h16v5H0z" />
  </>
);

/** What grows and stands between the places. */
export const CLUTTER = {
  spruce: (
    <g stroke="none">
      <path fill="#5b3a21" d="M-2-6h4v6h-4z" />
      <path fill="#2c5a34" d="M0-42l9 15H5l9 12H8l9 10h-34l9-10h-6l9-12h-4z" />
    </g>
  ),
  apple: (
    <g stroke="none">
      <path fill="#5b3a21" d="M-2-14h4V0h-4z" />
      <path fill="#3f6e33" d="M-11-11a9 9 0 0 1-2-16 13 13 0 0 1 26 0 9 9 0 0 1-2 16z" />
      {line("M-7-19h0M3-29h0M8-18h0", "#d8452a", 3.5)}
    </g>
  ),
  poplar: (
    <g stroke="none">
      <path fill="#5b3a21" d="M-1-7h2v7h-2z" />
      <path fill="#4d7a3a" d="M0-44C9-30 10-5 0-5S-9-30 0-44" />
    </g>
  ),
  haystack: (
    <>
      {line("M0-22v8", "#5b3a21")}
      <path fill="#c99a35" stroke="none" d="M-10 0c0-22 20-22 20 0z" />
    </>
  ),
  cow: (
    <g stroke-width="1">
      {line("M-7-4v4M6-4v4M-10-11l-2 6", INK, 1.6)}
      <rect fill="#fff" x="-10" y="-14" width="19" height="10" rx="4" />
      <path fill={INK} d="M-5-14h6q0 6-4 5zM8-14l6 3v6h-4z" />
    </g>
  ),
};

const stall = (colour: string) => (
  <>
    {line("M-14 0v-22M14 0v-22")}
    <path fill={WOOD} d="M-15-9h30v9h-30z" />
    <path fill="#fff" d="M-18-19l4-10h28l4 10z" />
    {line("M-11-21l1-6M0-21v-6M11-21l-1-6", colour, 4)}
    {line("M-8-12h0M0-12h0M8-12h0", GOLD, 5)}
  </>
);

const goalposts = (
  <>
    <path fill="#ffffff50" stroke="none" d="M0 8v-22l7-14v22z" />
    {line("M0 8v-22l7-14v22", INK, 4)}
    {line("M0 8v-22l7-14v22", "#fff", 2)}
  </>
);

const sandbags = (count: number) =>
  Array.from({ length: count }, (_, n) => (
    <rect
      key={n}
      fill="#e3cd9a"
      stroke-width="1.2"
      x={n * 15}
      y="-7"
      width="15"
      height="8"
      rx="4"
    />
  ));

/** By the ids of the chapters. */
export const PLACES: Record<string, ComponentChildren> = {
  miedza: (
    <>
      <path fill="#e2c14f" d="M-84 18l22-52h56l-6 52z" />
      <path fill="#8a5f38" d="M12 18L6-34h56l22 52z" />
      {line("M-68 14l16-44M-52 14l12-44M-37 14l8-44M-23 14l5-44", "#b8922a", 2)}
      {line("M68 14L52-30M52 14L40-30M37 14l-8-44M23 14l-5-44", "#5b3a21", 2)}
      <path fill="#6f9a3e" d="M-12 18l6-52H6l6 52z" />
      <At x={-52} y={-34}>
        <path fill="#dbe8f0" d="M-20-20h40V0h-40z" />
        <path fill="#b58a3c" d="M-26-19l10-18h32l10 18z" />
        <path fill={WOOD} d="M-4-14h8V0h-8z" />
        <path fill={GLASS} d="M-15-14h7v7h-7zM8-14h7v7H8z" />
      </At>
      <path fill="#5b3a21" d="M-3-20l1-26h4l1 26z" />
      <path fill="#4f8438" d="M-13-40a11 11 0 0 1-3-20 16 16 0 0 1 32 0 11 11 0 0 1-3 20z" />
      {line("M-10-50h0M2-64h0M11-50h0M-1-52h0M5-12h0", GOLD, 4.5)}
      <path fill={STONE} d="M-6 13V3q6-7 12 0v10z" />
      <At x={48} y={-8}>
        <path fill={BRICK} d="M-22-6v-12h20v-6h18v18z" />
        {line("M-16-18v-10M0-24v-12h15v12", INK, 2)}
        <circle fill={GOLD} stroke-width="4" cx="9" cy="-5" r="8" />
        <circle fill={GOLD} stroke-width="3" cx="-16" cy="-1" r="4.5" />
      </At>
    </>
  ),
  odpust: (
    <>
      {ground("#d9c68e")}
      <path fill="#8f6238" d="M-8-4v-30h48v30z" />
      <path fill="#4e3a2a" d="M-8-54h40l14 22H-8z" />
      <path fill="#a1723f" d="M-34-2l4-54h22l4 54z" />
      <path fill="#4e3a2a" d="M-34-55l8-8c-8-9 5-12 7-19 2 7 15 10 7 19l8 8z" />
      {line("M-19-82v-11M-23-89h8", INK, 2)}
      {line("M-27-52l-2 48M-11-52l2 48M3-31v26M17-31v26M31-31v26", "#5b3a21", 1)}
      <path fill="#3b2716" d="M-25-2v-13a6 6 0 0 1 12 0v13zM-22-38v-7a3 3 0 0 1 6 0v7z" />
      <path fill={GOLD} d="M6-14v-9a4 4 0 0 1 8 0v9zM21-14v-9a4 4 0 0 1 8 0v9z" />
      {line("M-31-50q-18 22-44 20", INK, 1)}
      {line("M-39-39h0M-58-28h0", BRICK, 5)}
      {line("M-48-32h0M-68-27h0", "#fff", 5)}
      <At x={-60} y={14}>
        {stall(BRICK)}
      </At>
      <At x={56} y={16}>
        {stall("#17697c")}
      </At>
      {line("M72-8l-4-30M72-8l7-24", INK, 0.8)}
      <ellipse fill="#d6407e" cx="67" cy="-44" rx="6" ry="7" />
      <ellipse fill={GOLD} cx="79" cy="-37" rx="5" ry="6" />
    </>
  ),
  derby: (
    <>
      <path fill={WOOD} d="M-40-34v-16h80v16z" />
      {line("M-33-53h0M-22-54h0M-11-53h0M11-53h0M22-54h0M33-53h0", "#f6cfa4", 7)}
      {line("M-33-45h0M-22-46h0M-11-45h0", "#2d8a3e", 9)}
      {line("M11-45h0M22-46h0M33-45h0", BRICK, 9)}
      {line("M-46-34v-42M46-34v-42")}
      <path fill="#ffd93b" d="M-46-76l20 6-20 7z" />
      <path fill={BRICK} d="M46-76l20 6-20 7z" />
      <path fill="#5f9a3e" d="M-85 20l20-56H65l20 56z" />
      <path
        fill="#7a5530"
        stroke="none"
        d="M-26-8c0-14 26-8 36-11 22-2 26 14 12 19C10 12-30 8-26-8M-74 4c2-18 26-16 24-2-2 10-24 12-24 2M52-8c8-10 22 0 20 10-10 6-26 0-20-10"
      />
      {line("M-77 15l16-46H61l16 46zM0-31v46M-17-9a17 9 0 1 0 34 0 17 9 0 1 0-34 0", "#fffc")}
      <ellipse fill={GLASS} stroke="none" cx="-8" cy="-3" rx="10" ry="3" />
      <At x={-72}>{goalposts}</At>
      <g transform="translate(72) scale(-1 1)">{goalposts}</g>
      <circle fill="#fff" cx="30" cy="2" r="6" />
      {line("M30 2h0M26-1h0M34 5h0", INK, 3)}
      <At x={-38} y={-12}>
        {CLUTTER.cow}
      </At>
    </>
  ),
  powodz: (
    <>
      <path fill={WATER} stroke="none" d="M-88-14c-8-36 44-44 90-42s92 8 86 42C60 8-60 8-88-14" />
      <At x={-36} y={-26}>
        <path fill="#dbe8f0" d="M-20-12h40V0h-40z" />
        <path fill="#a5361a" d="M-26-11l10-20h32l10 20z" />
        <path fill="#fff" stroke-width="1" d="M-6-38q3 9 11 4l1-9h-4l-1 5z" />
        {line("M4-44h0", BRICK, 3)}
      </At>
      <At x={38} y={-26}>
        {line("M-2-8l16 14", "#5b3a21", 2)}
        <circle fill="#f6cfa4" cx="-5" cy="-14" r="4" />
        <path fill="#f7c81e" d="M-10-4q5-12 10 0z" />
        <path fill={WOOD} d="M-20-6h40l-7 9h-27z" />
      </At>
      {line(
        "M-68-24q5 4 10 0t10 0M-26-24q5 4 10 0t10 0M6-42q5 4 10 0t10 0M54-18q5 4 10 0t10 0",
        "#fff",
      )}
      <path fill="#6f9a3e" d="M-86 20q4-20 18-22H68q14 2 18 22z" />
      <At x={-68} y={2}>
        {sandbags(9)}
      </At>
      <At x={-60} y={-5}>
        {sandbags(8)}
      </At>
      <At x={-22} y={-12}>
        {sandbags(3)}
      </At>
      <path fill="#7f8c96" d="M18-68a9 9 0 0 1 6-14 14 14 0 0 1 26-3 10 10 0 0 1 14 17z" />
      {line("M26-63l-3 7M38-63l-3 7M50-63l-3 7M61-63l-3 7", "#2f6f9c", 2)}
    </>
  ),
  gorzelnia: (
    <>
      {ground("#55703a")}
      {[-70, -44, -14, 22, 50, 72].map((x, n) => (
        <At key={x} x={x} y={n % 2 ? -20 : -10} size={n % 2 ? 1.6 : 1.35}>
          {CLUTTER.spruce}
        </At>
      ))}
      <At x={-22} y={-50} size={1.3}>
        {smoke("#f2efe6")}
      </At>
      <path fill="#f28a1e" d="M-40 14q-3-12 5-14h26q8 2 5 14z" />
      <path fill={GOLD} stroke="none" d="M-33 13l3-9 5 5 4-7 4 7 4-4 2 8z" />
      {line("M-42 16l38-3M-40 12l36 5", "#3b2716", 3.5)}
      <path fill="#c9733a" d="M-38 0c-10-16-2-28 9-31v-7q7-12 14 0v7c11 3 19 15 9 31z" />
      {line("M-41-14h38M-29-31h14", "#7c3f1a")}
      {line("M-20-43C0-56 26-46 22-34 6-28 6-38 22-30 34-22 6-18 12-24s16 2 10 10", INK, 4.5)}
      {line("M-20-43C0-56 26-46 22-34 6-28 6-38 22-30 34-22 6-18 12-24s16 2 10 10", "#e39a5c", 2.2)}
      <path fill={WOOD} d="M10 12q-4-13 0-26h24q4 13 0 26z" />
      {line("M9-7h26M9 5h26M35 0h8v4")}
      <path
        fill="#d7eef0"
        stroke-width="1.2"
        d="M39 18v-7l3-2V6h3v3l3 2v7zM54 18V8l3-2V1h3v5l3 2v10zM-62 16V6l3-2v-5h3v5l3 2v10z"
      />
    </>
  ),
  gmina: (
    <>
      {ground("#cfc9b8")}
      <path fill="#f0d98c" d="M-58 4v-50H58V4z" />
      <path fill="#a5361a" d="M-64-45l12-18H52l12 18z" />
      <path fill={CREAM} d="M-18 4v-52L0-66l18 18V4z" />
      <At x={0} y={-66}>
        {flag}
      </At>
      <circle fill="#fff" cy="-48" r="6" />
      {line("M0-52v4h3", INK, 1.2)}
      <path
        fill={GLASS}
        d="M-51-38h10v12h-10zM-35-38h10v12h-10zM25-38h10v12H25zM41-38h10v12H41zM-51-17h10v12h-10zM-35-17h10v12h-10zM25-17h10v12H25zM41-17h10v12H41z"
      />
      <path fill="#b3202a" d="M-13-36h26v9h-26z" />
      {line("M-8-31.5H8", "#fff")}
      <path fill={WOOD} d="M-8 4v-24H8V4zM0-20V4" />
      <path fill={STONE} d="M-16 4h32v5h-32z" />
      {["#33598c", "#a02a5c", "#55603a", "#6e5238"].map((coat, n) => (
        <At key={coat} x={24 + n * 14} y={17 + (n % 2) * 2}>
          <path fill={coat} stroke-width="1.2" d="M-5 0c0-17 10-17 10 0z" />
          <circle fill="#f6cfa4" stroke-width="1.2" cy="-15" r="3.6" />
        </At>
      ))}
      <At x={-70} y={14} size={1.2}>
        {CLUTTER.poplar}
      </At>
    </>
  ),
  szwagrowie: (
    <>
      {ground("#c9b98e")}
      <path fill="#4e3a2a" d="M-76-4v-36h60v36z" />
      {line("M-75-2v-38M-17-2v-38", WOOD, 4)}
      <path fill="#8b9099" d="M-83-38l37-24 37 24z" />
      <circle
        fill="#d9dde0"
        stroke="#d9dde0"
        stroke-width="5"
        stroke-dasharray="3 3"
        stroke-linecap="butt"
        cx="-46"
        cy="-18"
        r="12"
      />
      {line("M-46-18h0", INK, 4)}
      <path fill="#b5803f" d="M-80-14h64v9h-64z" />
      {[
        [-70, 13],
        [-58, 13],
        [-46, 13],
        [-64, 3],
        [-52, 3],
      ].map(([x, y]) => (
        <g key={x}>
          <circle fill="#e6c48a" cx={x} cy={y} r="6" />
          {line(`M${x} ${y}h0`, WOOD, 3)}
        </g>
      ))}
      <path fill={CREAM} d="M42 2v-40h36V2z" />
      <path fill={GLASS} d="M49-28h22v15H49z" />
      {line("M6 8v-48", INK, 3)}
      <path fill="#2d8a3e" d="M-2-50h86v12H-2z" />
      {line("M2-44h78", GOLD, 3)}
      <path fill={BRICK} d="M16 12v-28q8-6 16 0v28z" />
      <path fill="#fff" d="M20-13h8v8h-8z" />
      {line("M32-8q9 0 7 10t5 6", INK, 2)}
      {line("M62-50v-12", INK, 2)}
      <circle fill={GOLD} cx="62" cy="-71" r="11" />
      <path fill={INK} d="M62-78q9 12 0 13-9-1 0-13z" />
    </>
  ),
  kombinat: (
    <>
      {ground("#a9a9a0")}
      <path fill="#c4c9c8" d="M-82-6v-56h34v56z" />
      <path
        fill="none"
        stroke="#6f838c"
        stroke-width="5"
        stroke-linecap="butt"
        stroke-dasharray="5 5"
        d="M-75-56v48M-65-56v48M-55-56v48"
      />
      {[20, 44, 66].map((x, n) => (
        <At key={x} x={x} y={n * 7 - 8}>
          <At x={0} y={-70}>
            {smoke("#6f6f72cc")}
          </At>
          <path fill="#b56b55" d="M-7 0l3-70h8L7 0z" />
          <path fill="#fff" d="M-4.3-63h8.6l.3 7h-9.2zM-5-48H5l.3 7H-5.3z" />
        </At>
      ))}
      <path fill="#a8503a" d="M-50 10v-38l26-16v16L2-44v16l26-16v22h50v32z" />
      <path fill={GOLD} d="M-42-20h14v10h-14zM-18-20h14v10h-14zM6-20h14v10H6z" />
      <path fill="#46525e" d="M42 10v-22h26v22zM55-12v22" />
      {line("M-40 20V-2M18 20V-2", INK, 2)}
      <path fill="#fff" d="M-40-2q29 4 58 0v13q-29 4-58 0z" />
      {line("M-32 6l4-3 3 5 4-4 4 4 4-4 4 4 4-4 4 3M8 2v4M8 9h0", BRICK, 2)}
    </>
  ),
  sejm: (
    <>
      {ground("#ded8c8")}
      <path fill="#e6dfcc" d="M-84 4v-30H84V4z" />
      <path fill={GLASS} d="M-78-19h6v15h-6zM-66-19h6v15h-6zM60-19h6v15h-6zM72-19h6v15h-6z" />
      <path fill="#6fa896" d="M-40-52L-7-72H7l33 20z" />
      <At x={0} y={-71}>
        {flag}
      </At>
      <path fill="#fffaf0" d="M-42-36v-18q42-8 84 0v18z" />
      <path fill="#fffaf0" d="M-52 6v-44q52-10 104 0V6Q0 16-52 6z" />
      {line("M-52-29q52-9 104 0", INK, 1.2)}
      <path
        fill="none"
        stroke="#c9b98e"
        stroke-width="4"
        stroke-linecap="butt"
        stroke-dasharray="6 3"
        d="M-49-34q49-9 98 0"
      />
      {line("M-44-22V0M-33-23V2M-20-24V3M20-24V3M33-23V2M44-22V0", "#56707c", 4.5)}
      <path fill={WOOD} d="M-8 11v-30q8-8 16 0v30z" />
      <path fill="#c81e2a" d="M-8 11H8l7 13h-30z" />
    </>
  ),
};
