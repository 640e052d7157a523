import type { Point } from "../../../games/ending";
import { Portrait, seatClass } from "../../../ui/Portrait";

const [WIDTH, HEIGHT] = [320, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [24, 40, 16, 22];
const FACE = 20;
const MOST_LABELS = 10;

interface ChartProps {
  title: string;
  points: Point[];
  /** Their lines are drawn bold. */
  winners: number[];
  /** The index of the point that ends the stretch to mark. */
  marked?: number;
}

/** A line for each seat, which ends in its portrait. */
export function Chart({ title, points, winners, marked }: ChartProps) {
  const top = Math.max(1, ...points.flatMap((point) => point.figures.map(Number)));
  const lines = (points[0]?.figures ?? []).map((_, seat) =>
    points.flatMap(({ figures }) => figures[seat] ?? []),
  );
  const x = (index: number) =>
    LEFT + (index * (WIDTH - LEFT - RIGHT)) / Math.max(points.length - 1, 1);
  const y = (value: number) => HEIGHT - BOTTOM - (value * (HEIGHT - TOP - BOTTOM)) / top;
  // Equal figures would hide each other, so each seat's line is nudged, and its portrait queues.
  const nudge = (seat: number) => (seat / Math.max(lines.length - 1, 1) - 0.5) * 7;
  const ends = lines.map((line) => ({ x: x(line.length - 1), y: y(line[line.length - 1] ?? 0) }));
  const portraits = ends.map((end) => {
    const near = ends.filter((each) => each.x === end.x && Math.abs(each.y - end.y) < FACE * 0.7);
    const gap = Math.min(FACE * 0.7, (RIGHT - FACE / 2) / Math.max(near.length - 1, 1));
    return { x: end.x + near.indexOf(end) * gap, y: end.y };
  });
  const levels = top <= 7 ? [...Array(top + 1).keys()] : [0, Math.round(top / 2), top];
  const every = Math.ceil(points.length / MOST_LABELS);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
          {marked && (
            <g class="turning">
              <rect x={x(marked - 1)} width={x(1) - x(0)} y={TOP - 4} height={y(0) - TOP + 8} />
              <path d={`M${x(marked - 0.5)} ${TOP - 4}l-7-10h14z`} />
            </g>
          )}
          {levels.map((value) => (
            <g key={value}>
              <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(value)} y2={y(value)} />
              <text x={LEFT / 2} y={y(value) + 4}>
                {value}
              </text>
            </g>
          ))}
          {points.map(
            ({ when }, index) =>
              index > 0 &&
              (index - (marked ?? 0)) % every === 0 && (
                <text key={when} x={x(index - 0.5)} y={HEIGHT - 4}>
                  {when}
                </text>
              ),
          )}
          {lines.map((line, seat) => (
            <polyline
              key={seat}
              class={seatClass(seat)}
              stroke-width={winners.includes(seat) ? 4 : 1.8}
              points={line
                .map((figure, index) => `${x(index)},${y(figure) + nudge(seat)}`)
                .join(" ")}
            />
          ))}
        </svg>
        {portraits.map((at, seat) => (
          <span
            key={seat}
            style={{
              left: `${((at.x - FACE / 2) / WIDTH) * 100}%`,
              top: `${((at.y - FACE / 2) / HEIGHT) * 100}%`,
              width: `${(FACE / WIDTH) * 100}%`,
            }}
          >
            <Portrait seat={seat} />
          </span>
        ))}
      </div>
    </figure>
  );
}
