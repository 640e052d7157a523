import { expect, test } from "vitest";
import type { LogEntry } from "../protocol";
import { awardsOf, chartOf, fallenIn, leadTakenAt, tally } from "./ending";

const event = (kind: string, seat: number | null, data = {}): LogEntry => ({
  step: 0,
  kind,
  seat,
  data,
});
const times = (count: number, kind: string, seat: number) => Array(count).fill(event(kind, seat));
const chart = (...rows: number[][]) => rows.map((figures, when) => ({ when, figures }));
const contest = (name: string, least = 1) => ({ name, icon: "", least, score: tally(name) });

test("the turning point is the last change of lead, and not the first", () => {
  const points = chart([0, 0, 0], [0, 1, 1], [2, 1, 3], [2, 2, 5], [2, 4, 5], [3, 5, 5]);
  expect(leadTakenAt(points, 0, "lowest")).toBe(4);
  expect(leadTakenAt(points.slice(0, 5), 2, "highest")).toBe(2);
});

test("a game won on a tie-break has no turning point", () => {
  expect(leadTakenAt(chart([0, 0], [0, 1], [2, 2]), 0, "lowest")).toBeUndefined();
});

test("a log that starts late keeps its weeks' numbers", () => {
  const log = [7, 8].map((week) => event("week", null, { week, anger: [week] }));
  const points = chartOf(log, "week", "anger", { when: 8, figures: [9] });
  expect(points.map((point) => point.when)).toEqual([6, 7, 8]);
});

test("an award needs an outright winner who has done enough", () => {
  const log = [...times(2, "tied", 0), ...times(2, "tied", 1), ...times(2, "few", 0)];
  log.push(...times(3, "won", 1), ...times(2, "won", 0));
  const awards = awardsOf(
    [contest("tied"), contest("few", 3), contest("won"), contest("none")],
    log,
  );
  expect(awards).toMatchObject([{ name: "won", seat: 1, amount: 3 }]);
});

test("everybody who has earned an award gets one before anybody gets a second", () => {
  const names = ["a", "b", "c", "d", "e"];
  const log = names.flatMap((name, n) => times(9 - n, name, name === "e" ? 1 : 0));
  const awards = awardsOf(
    names.map((name) => contest(name)),
    log,
  );
  expect(awards.map((award) => award.name)).toEqual(["a", "e", "b", "c"]);
});

test("a seat's line ends with the week in which it left, and it is no rival after that", () => {
  const week = (week: number, anger: number[]) => event("week", null, { week, anger });
  const log = [week(1, [0, 0, 0]), event("resign", 2), week(2, [1, 1, 0]), event("out", 1)];
  const points = chartOf(log, "week", "anger", { when: 2, figures: [1, 5, 0] });
  expect(points.map((point) => point.figures[2])).toEqual([0, 0, null]);
  expect(leadTakenAt(points, 0, "lowest")).toBe(2);
  expect(fallenIn(log)).toEqual([2, 1]);
});
