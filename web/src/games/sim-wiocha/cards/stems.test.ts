import { expect, test } from "vitest";
import { matches } from "./stems";

test.each([
  ["rolnicy", "rolnikow"],
  ["ksiadz", "ksiedza"],
  ["kosciol", "kosciola"],
  ["mafia", "mafii"],
  ["miasto", "miescie"],
  ["dostajesz 2 jabole", "jabolami"],
  ["city", "cities"],
  ["roll a die", "rolling"],
])("%s is found by %s", (text, query) => expect(matches(text, query)).toBe(true));

test("a word that only starts alike is not found", () => {
  expect(matches("rolnicy", "rolada")).toBe(false);
  expect(matches("rolnicy", "rolnik mafia")).toBe(false);
});
