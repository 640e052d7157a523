import { describe, expect, test } from "vitest";
import type { GameEvent } from "./events";
import { grievancesOf, lastActOf } from "./grievances";
import { storyOf } from "./story";

type Told = [kind: string, seat?: number, data?: object];

/** Each list of events is one of the server's steps. */
const logOf = (...steps: Told[][]) =>
  steps.flatMap((events, step) =>
    events.map(([kind, seat = null, data = {}]) => ({ step, kind, seat, data })),
  ) as GameEvent[];

const kindsOf = (events: { kind: string }[]) => events.map(({ kind }) => kind).join(" ");

describe("the log", () => {
  const linesOf = (log: GameEvent[]) => storyOf(log).map(({ told }) => kindsOf(told));

  test("has one line for all of a turn's income", () => {
    const log = logOf(
      [
        ["turn", 1],
        ["income", 1, { amount: 4 }],
        ["triggered", 1],
        ["gain", 1, { amount: 3 }],
      ],
      [["organise", 1]],
      [["collect", 1, { amount: 2 }]],
    );
    expect(linesOf(log)).toEqual(["turn", "income", "organise"]);
    expect(storyOf(log)[1]?.told[0]?.data.amount).toBe(9);
    expect(log[1]?.data.amount).toBe(4);
  });

  test("has one line for a trigger, its choice, its roll and its result", () => {
    const log = logOf(
      [
        ["triggered", 0],
        ["asked", 0],
      ],
      [
        ["chose", 0],
        ["rolled", 0, { hit: true }],
        ["gain", 0],
        ["triggered", 2],
      ],
    );
    expect(linesOf(log)).toEqual(["triggered option die gain"]);
  });
});

describe("what was done to a player", () => {
  const blame = (log: GameEvent[]) =>
    grievancesOf(log, 0, lastActOf(log, 0)).map(({ culprit, harms }) => [culprit, kindsOf(harms)]);

  test("tells a raid's harm from that of a card played during it", () => {
    const log = logOf(
      [["raid", 1, { rival: 0 }]],
      [["resolved", 2, { card: "fine" }], ["pay", 0, { card: "fine" }], ["window"]],
      [
        ["duel", 1],
        ["gear_lost", 0],
        ["demolished", 0],
        ["removed", 0],
        ["anger", 0],
        ["removed", 1],
        ["raid_over", 1],
      ],
    );
    expect(blame(log)).toEqual([
      [{ kind: "card", rival: 2, card: "fine" }, "pay"],
      [{ kind: "raided", rival: 1 }, "gear_lost demolished anger"],
    ]);
  });

  test("names the counter that cancelled a card, and nothing from before the player acted", () => {
    const log = logOf(
      [["anger", 0]],
      [["play", 0, { id: 101 }]],
      [["play", 1, { id: 102, rival: 0 }]],
      [
        ["resolved", 1, { id: 102, card: "veto" }],
        ["cancelled", 0, { id: 101, by: "veto", rival: 1 }],
      ],
    );
    expect(blame(log)).toEqual([[{ kind: "counter", rival: 1, card: "veto" }, "cancelled"]]);
  });

  test("blames the news on no rival, and debt on no card", () => {
    const log = logOf([
      ["headline", undefined, { card: "tax" }],
      ["triggered", 2, { card: "tax" }],
      ["pay", 0],
      ["debt", 0],
      ["turn", 0],
      ["anger", 0],
    ]);
    expect(blame(log)).toMatchObject([
      [{ kind: "news" }, "pay debt"],
      [{ kind: "none" }, "anger"],
    ]);
  });
});
