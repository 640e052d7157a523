import { expect, test } from "vitest";
import type { Rival } from "../../../protocol";
import type { GameEvent } from "../show/events";
import { listen } from "./taunts";

type Told = [kind: string, seat?: number, data?: object];

const MOMENTS = ["raids", "raided", "gloats", "angered", "loses", "foiled", "burek"];
const PAUSE: Told[] = Array(6).fill(["window"]);
const NEXT_WEEK: Told[] = [["week"], ["turn", 0], ...PAUSE];

const rival = (name: string, keys = MOMENTS): Rival => ({
  taunts: Object.fromEntries(
    keys.map((key) => [key, [1, 2].map((n) => ({ pl: `${name} ${key} ${n}`, en: "" }))]),
  ),
});

function heard(told: Told[], rivals = [rival("A"), rival("B")]) {
  const log = told.map(([kind, seat = null, data = {}]) => ({ step: 0, kind, seat, data }));
  return listen(log as GameEvent[], rivals, "").said.map(({ line }) => line.pl);
}

test.each<[Told[], string[]]>([
  [[["raid", 2, { rival: 0 }]], ["B raids 1"]],
  [[["raid", 0, { rival: 2 }]], ["B raided 1"]],
  [[["raid", 1, { rival: 2 }]], []],
  [
    [
      ["turn", 2],
      ["anger", 0],
    ],
    ["B gloats 1"],
  ],
  [[["anger", 1]], ["A angered 1"]],
  [[["demolished", 2]], ["B loses 1"]],
  [[["removed", 0]], []],
  [[["cancelled", 1, { rival: 0 }]], ["A foiled 1"]],
  [
    [
      ["raid", 2, { rival: 1 }],
      ["play", 0, { card: "klin" }],
    ],
    ["B foiled 1"],
  ],
  [
    [
      ["raid", 2, { rival: 1 }],
      ["raid_over", 2],
      ["play", 0, { card: "klin" }],
    ],
    [],
  ],
  [[["give", 0, { card: "burek" }]], ["A burek 1"]],
  [[["play", 2, { card: "burek" }]], ["B burek 1"]],
  [[["play", 0, { card: "constructor" }]], []],
])("%j is answered with %j", (told, lines) => expect(heard(told)).toEqual(lines));

test("a moment is answered every other week, until its lines run out", () => {
  const week: Told[] = [...NEXT_WEEK, ["anger", 1]];
  const after = (weeks: number) => heard(Array(weeks).fill(week).flat());
  expect(after(2)).toEqual(["A angered 1"]);
  expect(after(3)).toEqual(["A angered 1", "A angered 2"]);
  expect(after(9)).toEqual(after(3));
});

test("a turn has two taunts at most, and they do not tread on each other", () => {
  const turn: Told[] = [
    ["raid", 0, { rival: 1 }],
    ["removed", 1],
    ...PAUSE,
    ["anger", 1],
    ...PAUSE,
    ["anger", 0],
  ];
  expect(heard(turn)).toEqual(["A raided 1", "A angered 1"]);
});

test("whoever has a line says it", () => {
  expect(heard([["anger", 0]], [rival("A", []), rival("B")])).toEqual(["B gloats 1"]);
});
