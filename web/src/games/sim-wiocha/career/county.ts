// Where things lie on the county's map, which is laid out once for a phone and once for a laptop.

export type Point = [x: number, y: number];

export interface County {
  width: number;
  height: number;
  /** The road's start, then a bend and a chapter's stop by turns, and last the Sejm's door. */
  road: Point[];
  /** How far short of a stop the player waits. */
  short: number;
  /** Where each chapter's place stands. */
  places: Point[];
  river: Point[];
  /** The stretch of the road that crosses the river. */
  bridge: [from: number, to: number];
  /** The county's edge, and the sign that marks it. */
  border: Point[];
  sign: Point;
}

const pairs = (text: string) => text.split(" ").map((pair) => pair.split(",").map(Number) as Point);

/** From the village at the bottom to the capital at the top. */
export const TALL: County = {
  width: 360,
  height: 1720,
  road: pairs(
    "110,1760 185,1668 280,1570 190,1478 78,1400 170,1312 282,1230 190,1142 78,1060 170,968 282,885 190,797 78,715 170,627 282,540 190,455 78,365 170,255 282,150 190,186",
  ),
  short: 0.85,
  places: pairs("108,1600 256,1425 106,1255 254,1075 106,915 254,742 106,565 254,400 112,150"),
  river: pairs(
    "760,1020 560,960 420,1000 340,1035 254,1045 180,1085 140,1112 70,1150 -60,1140 -200,1180 -400,1150",
  ),
  bridge: [7.2, 7.65],
  sign: [62, 250],
  border: pairs("-400,200 -200,260 -60,240 60,222 180,236 280,258 420,236 560,270 760,220"),
};

/** Three rows, from the bottom left to the top right. */
export const WIDE: County = {
  width: 1200,
  height: 640,
  road: pairs(
    "-260,640 130,606 275,560 440,604 620,566 790,606 975,562 1130,480 1020,372 860,412 680,368 520,408 345,378 70,335 265,170 440,206 615,168 790,200 940,170 1090,172",
  ),
  short: 0.6,
  places: pairs("135,540 480,555 830,550 885,345 545,350 222,325 125,135 480,150 1090,135"),
  river: pairs("700,-200 730,60 745,200 800,275 885,315 1040,290 1200,250 1600,330"),
  bridge: [16.55, 16.88],
  sign: [850, 150],
  border: pairs("800,-200 830,40 862,180 960,252 1200,215 1600,240"),
};

/** The point so far along a smooth line through these points. Each is one further than the last. */
export function along(points: Point[], distance: number): Point {
  const index = Math.floor(distance);
  const t = distance - index;
  const at = (offset: number) => points[Math.min(Math.max(index + offset, 0), points.length - 1)];
  const spline = (axis: 0 | 1) => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((offset) => at(offset)?.[axis]);
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  return [spline(0), spline(1)];
}

const STEPS = 10;

/** Points close enough together to draw a stretch of the line, or to travel it. */
export function stretch(points: Point[], from = 0, to = points.length - 1) {
  const steps = Math.max(Math.ceil((to - from) * STEPS), 1);
  return Array.from({ length: steps + 1 }, (_, n) =>
    along(points, from + ((to - from) * n) / steps),
  );
}

/** How far along the road a chapter's stop is. */
export const stopAt = (chapter: number) => 2 * chapter + 2;

/** The same scatter on every visit: a number from 0 to 1 for each pair of whole numbers. */
export function noise(x: number, y: number) {
  const wave = Math.sin(x * 127.1 + y * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
