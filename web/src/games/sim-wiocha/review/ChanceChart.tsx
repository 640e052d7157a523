import type { GameReview, SimWiochaView } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { classes } from "../../../ui/widgets";
import { points } from "./words";

const [WIDTH, HEIGHT] = [330, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 14, 12, 22];
const MOST_LABELS = 10;
const PIN = 9;

interface ChartProps {
  review: GameReview;
  /** The moment that is on the table. */
  at?: string;
  onPick(at: string): void;
}

/** The turn on the chart that a moment follows, as an index. One before the first goes with it. */
function turnOf({ chart }: GameReview, at: string) {
  const begun = chart.filter((point) => Number.parseInt(point.at, 10) <= Number.parseInt(at, 10));
  return Math.max(begun.length - 1, 0);
}

const weekOf = (view: SimWiochaView) => t("sim-wiocha-week", { week: view.week });

/** The chance at the start of each turn, ending in the result, with a numbered pin for a mistake. */
export function ChanceChart({ review, at, onPick }: ChartProps) {
  const { chart, final, mistakes } = review;
  const gap = (WIDTH - LEFT - RIGHT) / Math.max(chart.length, 1);
  const x = (index: number) => LEFT + index * gap;
  const y = (chance: number) => HEIGHT - BOTTOM - chance * (HEIGHT - TOP - BOTTOM);
  const chances = [...chart.map((point) => point.chance), final];
  const line = chances.map((chance, index) => `${x(index)},${y(chance)}`).join(" ");
  const every = Math.ceil(chart.length / MOST_LABELS);
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return (
    <figure class="chances">
      <figcaption>{t("review-chart")}</figcaption>
      <div>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          <polygon points={`${x(0)},${y(0)} ${line} ${x(chart.length)},${y(0)}`} />
          {[0, 0.5, 1].map((level) => (
            <g key={level}>
              <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(level)} y2={y(level)} />
              <text x={LEFT / 2 - 2} y={y(level) + 4}>
                {t("review-percent", { amount: level * 100 })}
              </text>
            </g>
          ))}
          <polyline points={line} />
          {chart.map((point, index) => (
            <g key={point.at}>
              <circle
                class={classes(point.at === at && "on-table")}
                cx={x(index)}
                cy={y(point.chance)}
                r={point.at === at ? 6 : Math.min(gap / 3, 3.5)}
              />
              {index % every === 0 && (
                <text x={x(index)} y={HEIGHT - 5}>
                  {point.view.week}
                </text>
              )}
            </g>
          ))}
          {mistakes.map((mistake, rank) => {
            const index = turnOf(review, mistake.at);
            const share = mistake.view.active === mistake.view.seat ? 0.3 : 0.7;
            const [from = 0, to = from] = chances.slice(index);
            const [cx, foot] = [x(index + share), y(from + share * (to - from))];
            const cy = foot + (foot < HEIGHT / 2 ? 1 : -1) * (PIN * 2.4);
            return (
              <g key={mistake.at} class="pin">
                <line x1={cx} x2={cx} y1={foot} y2={cy} />
                <circle class={classes(mistake.at === at && "on-table")} cx={cx} cy={cy} r={PIN} />
                <text x={cx} y={cy + 4.5}>
                  {rank + 1}
                </text>
              </g>
            );
          })}
        </svg>
        {chart.map((point, index) => (
          <button
            key={point.at}
            type="button"
            name="turn"
            aria-label={`${weekOf(point.view)}: ${t("review-percent", { amount: points(point.chance) })}`}
            style={{ left: share(x(index - 0.5), WIDTH), width: share(gap, WIDTH) }}
            onClick={() => {
              const within = mistakes.find((each) => turnOf(review, each.at) === index);
              onPick(within && within.at !== at ? within.at : point.at);
            }}
          />
        ))}
      </div>
    </figure>
  );
}
