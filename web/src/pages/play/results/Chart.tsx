const WIDTH = 320;
const HEIGHT = 120;
const MARGIN = 22;
const DASHES = ["", "7 3", "2 3", "9 3 2 3"];

/** A line for each seat. `points[i][seat]` is that seat's figure at point i. */
export function Chart({ title, points }: { title: string; points: number[][] }) {
  const top = Math.max(1, ...points.flat());
  const seats = [...(points[0] ?? []).keys()];
  const x = (index: number) =>
    MARGIN + (index * (WIDTH - MARGIN - 6)) / Math.max(points.length - 1, 1);
  // Equal figures would hide each other, so each seat is nudged a little.
  const y = (value: number, seat = 0) =>
    HEIGHT - 8 - (value * (HEIGHT - 22)) / top - (seat % 4) * 1.5;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {[0, top].map((value) => (
          <g key={value}>
            <line x1={MARGIN} x2={WIDTH} y1={y(value)} y2={y(value)} />
            <text x={MARGIN - 4} y={y(value) + 4}>
              {value}
            </text>
          </g>
        ))}
        {seats.map((seat) => (
          <polyline
            key={seat}
            class={`seat-${seat % 8}`}
            stroke-dasharray={DASHES[seat % DASHES.length]}
            points={points.map((row, index) => `${x(index)},${y(row[seat] ?? 0, seat)}`).join(" ")}
          />
        ))}
      </svg>
    </figure>
  );
}

/** A seat's line, as the chart's legend. */
export function LineSample({ seat }: { seat: number }) {
  return (
    <svg class="line-sample" viewBox="0 0 26 8" aria-hidden="true">
      <polyline
        class={`seat-${seat % 8}`}
        stroke-dasharray={DASHES[seat % DASHES.length]}
        points="0,4 26,4"
      />
    </svg>
  );
}
