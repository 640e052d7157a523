import { beforeEach, expect, test, vi } from "vitest";
import type { LogEntry, TableView } from "../../protocol";
import type { Beat } from "./beat";
import { type Arrival, BeatQueue } from "./queue";

const tableAt = (step: number) =>
  ({ step, awaited: true, view: { coins: step * 10, moves: [["pass"]] } }) as TableView;

/** Each beat tells one event and adds one coin. */
function arrival(step: number, lengths: number[], within?: number): Arrival {
  const events = lengths.map((_, index) => ({ step, kind: `${step}.${index}` }) as LogEntry);
  const beats = lengths.map((ms, index) => ({
    ms,
    event: events[index],
    view: { coins: (step - 1) * 10 + index + 1, moves: [["pass"]] },
  }));
  return { table: tableAt(step), events, beats, within };
}

function watch() {
  const seen = { table: tableAt(0), log: [] as string[], beats: [] as Beat[], isPlaying: false };
  const clear = vi.fn();
  const queue = new BeatQueue({
    show(table, events) {
      seen.table = table;
      seen.log.push(...events.map((event) => event.kind));
    },
    perform: (beat) => seen.beats.push(beat),
    clear,
    setPlaying(isPlaying) {
      seen.isPlaying = isPlaying;
    },
  });
  queue.push(arrival(0, []));
  return { queue, seen, clear };
}

beforeEach(() => {
  vi.useFakeTimers();
});

test("numbers and the log change on their beat, and moves come only with the server's view", () => {
  const { queue, seen } = watch();
  const coming = arrival(1, [300, 500, 200]);
  queue.push(coming);
  expect(seen.table).toMatchObject({ awaited: false, view: { coins: 1, moves: [] } });
  vi.advanceTimersByTime(299);
  expect(seen.log).toEqual(["1.0"]);
  vi.advanceTimersByTime(1);
  expect(seen.table.view).toEqual({ coins: 2, moves: [] });
  vi.advanceTimersByTime(500);
  expect(seen.table).toBe(coming.table);
  expect(seen).toMatchObject({ log: ["1.0", "1.1", "1.2"], isPlaying: true });
  vi.advanceTimersByTime(200);
  expect(seen.isPlaying).toBe(false);
});

test("a move of one beat is on the screen at once", () => {
  const { queue, seen } = watch();
  queue.push(arrival(1, [600]));
  expect(seen.table).toEqual(tableAt(1));
});

test("a last beat with no view of its own plays over the old table", () => {
  const { queue, seen } = watch();
  queue.push({ ...arrival(1, []), beats: [{ ms: 400 }] });
  expect(seen.table.view).toEqual({ coins: 0, moves: [] });
  vi.advanceTimersByTime(400);
  expect(seen.table).toEqual(tableAt(1));
});

test("a skip ends on the latest table, with the whole log and nothing left to draw", () => {
  const { queue, seen, clear } = watch();
  queue.push(arrival(1, [300, 300]));
  queue.push(arrival(2, [300]));
  queue.skip();
  vi.runAllTimers();
  expect(seen).toMatchObject({ table: tableAt(2), log: ["1.0", "1.1", "2.0"], isPlaying: false });
  expect(seen.beats).toHaveLength(1);
  expect(clear).toHaveBeenCalled();
});

test("a table that a later one has replaced offers no moves", () => {
  const { queue, seen } = watch();
  queue.push(arrival(1, [300, 300]));
  queue.push(arrival(2, [300]));
  vi.advanceTimersByTime(300);
  expect(seen.table).toMatchObject({ step: 1, awaited: false, view: { coins: 10, moves: [] } });
});

test("a table with nothing to show neither waits for a last beat nor cuts one short", () => {
  const { queue, seen, clear } = watch();
  queue.push(arrival(1, [900]));
  queue.push(arrival(2, []));
  expect(seen).toMatchObject({ table: tableAt(2), isPlaying: true });
  expect(clear).not.toHaveBeenCalled();
});

test("a client that is a little behind hurries, and misses no beat", () => {
  const { queue, seen } = watch();
  for (const step of [1, 2, 3]) queue.push(arrival(step, [1000, 1000]));
  vi.advanceTimersByTime(3500);
  expect(seen).toMatchObject({ table: tableAt(3), isPlaying: false });
  expect(seen.beats).toHaveLength(6);
});

test("a client that is far behind drops what is old", () => {
  const { queue, seen } = watch();
  for (let step = 1; step <= 100; step++) queue.push(arrival(step, [1000, 1000]));
  vi.advanceTimersByTime(4000);
  expect(seen.table).toEqual(tableAt(100));
  expect(seen.log).toHaveLength(200);
});

test("a long absence is not played out", () => {
  const { queue, seen } = watch();
  queue.push(arrival(1, Array(60).fill(500)));
  expect(seen).toMatchObject({ table: tableAt(1), beats: [] });
});

test.each([0, 100, 900, 2000])("a question is shown before its time starts in %i ms", (within) => {
  const { queue, seen } = watch();
  queue.push(arrival(1, [1500, 500]));
  const question = arrival(2, [800, 800, 800], within);
  queue.push(question);
  vi.advanceTimersByTime(within);
  expect(seen.table).toBe(question.table);
  expect(seen.beats.at(-1)).toBe(question.beats.at(-1));
});

test("any mix of arrivals, waits and skips ends on the last table and tells each event once", () => {
  let luck = 1;
  const below = (bound: number) => {
    luck = (luck * 48271) % 2147483647;
    return luck % bound;
  };
  for (let round = 0; round < 200; round++) {
    const { queue, seen } = watch();
    const told = [];
    for (let step = 1; step <= 12; step++) {
      const lengths = Array.from({ length: below(5) }, () => below(2000));
      const coming = arrival(step, lengths, below(3) ? undefined : below(3000));
      for (const beat of coming.beats) if (!below(3)) beat.view = undefined;
      told.push(...coming.events.map((event) => event.kind));
      queue.push(coming);
      vi.advanceTimersByTime(below(1500));
      if (!below(6)) queue.skip();
      if (seen.table.awaited) expect(seen.table.view).toEqual(tableAt(seen.table.step).view);
    }
    vi.runAllTimers();
    expect(seen).toMatchObject({ table: tableAt(12), log: told, isPlaying: false });
  }
});
