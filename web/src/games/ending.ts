import type { LogEntry } from "../protocol";

/** Every seat's figure as a week or a round ends. The start of the game is `when` 0. */
export interface Point {
  when: number;
  /** Null for a seat that had left by then. */
  figures: (number | null)[];
}

/** Its title is the message `award-<name>`, and `award-<name>-for` words the amount. */
export interface Award {
  name: string;
  icon: string;
  seat: number;
  amount: number;
}

/** How a finished game went, in words. The results page lays it out. */
export interface Ending {
  /** By seat: how it ended for them. */
  fates: string[];
  /** Those who left the game, from the first to go. */
  fallen: number[];
  chart: Point[];
  /** The winner took the lead for good on the way to the point with this index. */
  turningPoint?: { index: number; text: string };
  awards: Award[];
}

const DEPARTURES = ["out", "resign"];

/** The seats that left the game, in the order in which they did. */
export const fallenIn = (log: LogEntry[]) =>
  log.filter((entry) => DEPARTURES.includes(entry.kind)).map((entry) => Number(entry.seat));

/** The figures that each event of a kind gives as a week or a round begins, and then the last. */
export function chartOf(log: LogEntry[], kind: string, field: string, last: Point): Point[] {
  const points: Point[] = [];
  const gone = new Set<number | null>();
  let leaving: (number | null)[] = [];
  const add = ({ when, figures }: Point) => {
    points.push({ when, figures: figures.map((each, seat) => (gone.has(seat) ? null : each)) });
    for (const seat of leaving) gone.add(seat);
    leaving = [];
  };
  for (const entry of log) {
    if (DEPARTURES.includes(entry.kind)) leaving.push(entry.seat);
    const when = Number(entry.data[kind]) - 1;
    if (entry.kind === kind && when < last.when)
      add({ when, figures: entry.data[field] as number[] });
  }
  add(last);
  return points;
}

/** The index of the point from which the winner is always alone in front, if there is one. */
export function leadTakenAt(chart: Point[], winner: number, best: "lowest" | "highest") {
  const sign = best === "highest" ? 1 : -1;
  const leads = chart.map(({ figures }) =>
    figures.every(
      (each, seat) =>
        seat === winner || each === null || sign * ((figures[winner] ?? 0) - each) > 0,
    ),
  );
  const index = leads.lastIndexOf(false) + 1;
  return index > 0 && index < chart.length ? index : undefined;
}

/** Something to be the best at. */
export interface Contest {
  name: string;
  icon: string;
  /** The smallest total that is worth a mention. */
  least: number;
  /** Whom an event counts for, and how much. */
  score(entry: LogEntry): [seat: unknown, amount: unknown] | false;
}

/** A contest's `score` for whoever causes events of a kind: one each, or their `field`. */
export const tally =
  (kind: string, field?: string): Contest["score"] =>
  (entry) =>
    entry.kind === kind && [entry.seat, field ? entry.data[field] : 1];

const MOST_AWARDS = 4;

/** The most striking outright wins, spread so that nobody gets a second before others get a first. */
export function awardsOf(contests: Contest[], log: LogEntry[]): Award[] {
  const wins = contests.flatMap(({ name, icon, least, score }) => {
    const totals = new Map<number, number>();
    for (const entry of log) {
      const [seat, amount] = score(entry) || [];
      if (typeof seat === "number") totals.set(seat, (totals.get(seat) ?? 0) + Number(amount));
    }
    const [[seat, amount] = [0, 0], [, next] = [0, 0]] = [...totals].sort((a, b) => b[1] - a[1]);
    const merit = (amount - next / 2) / least;
    return amount >= least && amount > next ? [{ name, icon, seat, amount, merit }] : [];
  });
  wins.sort((a, b) => b.merit - a.merit);
  const earlier = (win: (typeof wins)[number]) =>
    wins.slice(0, wins.indexOf(win)).filter(({ seat }) => seat === win.seat).length;
  return [...wins].sort((a, b) => earlier(a) - earlier(b)).slice(0, MOST_AWARDS);
}
