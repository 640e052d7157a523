import type { Brief } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { type County, noise, type Point, stretch } from "./county";
import { CLUTTER, PLACES, WATER } from "./places";

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

const CROPS = ["#9db857", "#aec463", "#d3c065", "#8fae50", "#b9c468", "#c4ad6c", "#9db857"];
const FIELD = { width: 170, height: 34 };
const CLUTTER_GRID = 34;
const FOREST_REACH = 175;
const USUAL_CLUTTER = ["apple", "poplar", "haystack", "apple", "poplar", "cow"] as const;

const through = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** The cells of a grid that cover the frame with some to spare, row by row. */
function cells({ left, top, width, height }: Frame, across: number, down: number) {
  const range = (from: number, length: number, size: number) =>
    Array.from({ length: Math.ceil(length / size) + 4 }, (_, n) => Math.floor(from / size) + n - 2);
  return range(top, height, down).flatMap((row) =>
    range(left, width, across).map((column): Point => [column, row]),
  );
}

/** Narrow strips, as inheritance leaves them. Each crop is one path. */
function Fields({ frame }: { frame: Frame }) {
  const corner = (column: number, row: number): Point => [
    column * FIELD.width + 46 * Math.sin(row / 3.1 + column),
    row * FIELD.height + 22 * Math.sin(column * 1.9) + 16 * noise(column, row),
  ];
  const paths = CROPS.map(() => "");
  for (const [x, y] of cells(frame, FIELD.width, FIELD.height)) {
    const outline = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
    paths[Math.floor(noise(y, x) * CROPS.length)] += `${through(outline)}z`;
  }
  return (
    <g stroke="#7f9d48" stroke-width="1">
      {paths.map((d, crop) => (
        <path key={crop} d={d} fill={CROPS[crop]} />
      ))}
    </g>
  );
}

/** Trees, haystacks and cows, wherever they are in nobody's way. */
function Clutter({ county, frame, forest }: { county: County; frame: Frame; forest?: Point }) {
  const lines = [...stretch(county.road), ...stretch(county.river)];
  const things = cells(frame, CLUTTER_GRID, CLUTTER_GRID).map(([column, row]) => {
    const x = (column + noise(column, row)) * CLUTTER_GRID;
    const y = (row + noise(row, column) / 2) * CLUTTER_GRID;
    const isNear = ([a, b]: Point, reach: number) => Math.hypot(a - x, b - y + 15) < reach;
    const isForest = forest && isNear(forest, FOREST_REACH);
    const isInTheWay =
      county.places.some(([a, b]) => Math.abs(a - x) < 98 && y > b - 80 && y < b + 56) ||
      lines.some((point) => isNear(point, 36));
    if (isInTheWay || noise(column + 7, row) > (isForest ? 0.9 : 0.17)) return null;
    const kind = USUAL_CLUTTER[Math.floor(noise(column, row + 7) * USUAL_CLUTTER.length)];
    return (
      <g key={`${column} ${row}`} transform={`translate(${x} ${y})`}>
        {CLUTTER[isForest || !kind ? "spruce" : kind]}
      </g>
    );
  });
  return <>{things}</>;
}

interface Props {
  county: County;
  frame: Frame;
  chapters: Brief[];
  /** How far along the road the player has come. */
  distance: number;
}

/** The map's picture. Nothing in it can be tapped. */
export function Countryside({ county, frame, chapters, distance }: Props) {
  const road = through(stretch(county.road));
  const river = through(stretch(county.river));
  const forest = county.places[chapters.findIndex(({ id }) => id === "gorzelnia")];
  const [signX, signY] = county.sign;
  return (
    <svg viewBox={`${frame.left} ${frame.top} ${frame.width} ${frame.height}`} aria-hidden="true">
      <Fields frame={frame} />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path
          d={through(stretch(county.border))}
          stroke="#b3202a"
          stroke-width="3"
          stroke-dasharray="14 8 1 8"
        />
        <path d={river} stroke="#dfe6b0" stroke-width="31" />
        <path d={river} stroke={WATER} stroke-width="24" />
        <path d={river} stroke="#fff8" stroke-width="2" stroke-dasharray="9 34" />
        <path
          d={through(stretch(county.road, ...county.bridge))}
          stroke="#5b3a21"
          stroke-width="36"
          stroke-linecap="butt"
        />
        <path d={road} stroke="#8b7545" stroke-width="26" />
        <path d={road} stroke="#e3cd9a" stroke-width="22" />
        <path d={road} stroke="#c7ab70" stroke-width="2" stroke-dasharray="10 12" />
        <path
          d={through(stretch(county.road, 0, distance))}
          stroke="#c0391b"
          stroke-width="6"
          stroke-dasharray="0 13"
        />
      </g>
      <g stroke="#221a14" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
        <Clutter county={county} frame={frame} forest={forest} />
        {chapters.map(({ id }, index) => (
          <g key={id} transform={`translate(${county.places[index]})`}>
            {PLACES[id]}
          </g>
        ))}
        <g transform={`translate(${signX} ${signY})`}>
          <path d="M-24 0v-14M24 0v-14" />
          <path fill="#2d7a3e" d="M-44-32h88v19h-88z" />
          <text y="-18" class="road-sign">
            {t("career-border")}
          </text>
        </g>
      </g>
    </svg>
  );
}
