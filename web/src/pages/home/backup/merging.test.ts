import { expect, test } from "vitest";
import { readBackup } from "../../../ui/backupFile";
import { mergeOf, outcome, type SeatCheck } from "./merging";
import { isSound } from "./shapes";

const stored = (values: object) => new Map(Object.entries(values));
const seat = (code: string, token: string) => ({ code, game: "", token });
const server: SeatCheck = async ({ token }) => (token.startsWith("dead") ? null : token);

test("what only the file has is added, and the person is asked about what differs", async () => {
  const mine = stored({ name: "", mild: true, career: { format: 1, won: 2 }, a: { x: 1, y: 2 } });
  const career = { format: 1, won: 5 };
  const theirs = stored({ name: "Ola", mild: false, career, a: { y: 2, x: 1 }, unheard: [1] });
  const merge = await mergeOf(mine, theirs, server);
  expect(merge.clashes.map(({ key }) => key)).toEqual(["mild", "career"]);
  expect(outcome(mine, theirs, merge, merge.clashes.slice(1))).toEqual(
    stored({ name: "Ola", unheard: [1], career }),
  );
});

test("the page's own notes are merged without a question", async () => {
  const mine = stored({ "loaded-packs": [["a", "1"]], "workshop-deck": "x" });
  const theirs = stored({
    "loaded-packs": [
      ["b", "2"],
      ["a", "1"],
    ],
    "workshop-deck": "y",
  });
  const { added, clashes } = await mergeOf(mine, theirs, server);
  expect([added, clashes]).toEqual([
    stored({
      "loaded-packs": [
        ["a", "1"],
        ["b", "2"],
      ],
    }),
    [],
  ]);
});

test("a working token is never replaced unasked, and a dead one never comes back", async () => {
  const mine = stored({
    tables: [seat("A", "Ola"), seat("B", "dead"), seat("C", "Ola"), seat("D", "Ola")],
    "lost-tables": [seat("E", "dead")],
  });
  const theirs = stored({
    tables: [
      seat("A", "dead"),
      seat("B", "Jan"),
      seat("C", "Jan"),
      seat("E", "dead"),
      seat("F", "Jan"),
    ],
  });
  const merge = await mergeOf(mine, theirs, server);
  expect(merge.seats).toEqual(["B", "F"]);
  expect(merge.clashes).toEqual([{ key: "tables", code: "C", mine: "Ola", theirs: "Jan" }]);
  const tables = (atC: string) => [
    seat("A", "Ola"),
    seat("B", "Jan"),
    seat("C", atC),
    seat("D", "Ola"),
    seat("F", "Jan"),
  ];
  expect(outcome(mine, theirs, merge, []).get("tables")).toEqual(tables("Ola"));
  expect(outcome(mine, theirs, merge, merge.clashes).get("tables")).toEqual(tables("Jan"));
});

test("with no word from the server, the person chooses between two tokens", async () => {
  const [mine, theirs] = [
    stored({ tables: [seat("A", "x")] }),
    stored({ tables: [seat("A", "y")] }),
  ];
  const { added, clashes } = await mergeOf(mine, theirs, async () => undefined);
  expect([added.size, clashes.length]).toEqual([0, 1]);
});

test.each([
  ['{"remiza_browser":{"format":2,"stored":{}}}', "newer"],
  ['{"remiza_browser":{"format":1,"stored":{"name":"O', "damaged"],
  ['{"remiza_browser":{"format":1,"stored":[]}}', "damaged"],
  ['{"remiza_browser":{"stored":{}}}', "damaged"],
  ['{"remiza_browser":null}', "damaged"],
  ['{"format":1,"game":"wykoppp"}', undefined],
  ["", undefined],
])("%s is not read", (text, why) => expect(readBackup(text)).toBe(why));

test.each([
  ["language", "de"],
  ["name", 7],
  ["tables", [null]],
  ["tables", [seat("../x", "t")]],
  ["tables", [seat("A", "ż\n")]],
  ["career", { won: 1 }],
  ["print", null],
])("%s cannot be %j", (key, value) => expect(isSound(key, value)).toBe(false));
