import { describe, expect, test } from "vitest";
import type { LogEntry, WykopppView } from "../../protocol";
import { advance } from "./advance";
import { forTv, type OwnedFind, standIns, worthShowing } from "./folding";
import { storyOf } from "./story";

const event = (kind: string, data = {}, seat = 0): LogEntry => ({ step: 0, kind, seat, data });
const find = (id: number, more = {}) =>
  ({ id, owner: id % 2, votes: 0, comments: 0, front: false, worth: 1, ...more }) as OwnedFind;
const ids = (finds: OwnedFind[]) => finds.map(({ id }) => id);

describe("the log", () => {
  const linesOf = (...log: LogEntry[]) =>
    storyOf(log).map(({ told }) =>
      told.map(({ kind, data }) => (data.verb ? `${data.verb} ${data.amount}` : kind)).join(", "),
    );
  const [dig, bury] = [event("dig", { find: 1 }), event("bury", { find: 2 })];

  test("has one line for a turn's points, whatever comes between them", () => {
    const log = [event("vote"), dig, bury, dig, event("front"), bury, event("mood")];
    expect(linesOf(...log)).toEqual(["vote, dig 2, bury 2", "front", "mood"]);
  });

  test("does not count on past an undo", () => {
    expect(linesOf(event("vote"), dig, event("undo"), dig)).toEqual(["vote, dig 1", "undo", "dig"]);
  });
});

describe("the feed", () => {
  const touched: Record<number, object> = { 1: { votes: -1 }, 2: { comments: 1 } };
  const finds = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((id) => find(id, touched[id]));

  test("shows the newest, the pinned and the touched", () => {
    expect(ids(worthShowing(finds, [5]))).toEqual([10, 9, 8, 7, 5, 2, 1]);
  });

  test("has each player's oldest untouched find stand for the rest", () => {
    expect(standIns(finds)).toEqual([4, 3]);
  });

  test("on a TV has the best eight, and always the one in the news", () => {
    const many = Array.from({ length: 12 }, (_, id) => find(id, { votes: 1, worth: id }));
    expect(ids(forTv(many, 0))).toEqual([11, 10, 9, 8, 7, 6, 5, 0]);
  });
});

test("a score waits for the fanfare, and not for the vote before it", () => {
  const viewWith = (score: number, only: OwnedFind) =>
    ({ players: [{ score, finds: [only] }] }) as unknown as WykopppView;
  const after = viewWith(10, find(1, { votes: 5, front: true }));
  const data = { find: 1, owner: 0, votes: 5, score: 10 };
  const dug = advance(viewWith(1, find(1, { votes: 4 })), event("dig", data, 1), after);
  expect(dug).toEqual(viewWith(1, find(1, { votes: 5 })));
  expect(advance(dug, event("front", data), after)).toEqual(after);
});
