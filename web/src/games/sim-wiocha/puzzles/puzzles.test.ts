import { beforeEach, describe, expect, it, vi } from "vitest";
import { puzzleOfTheDay, streakOf, today } from "./calendar";
import { addProgress, isNewer, mergePuzzles, progress } from "./progress";

describe("the calendar", () => {
  it.each([24, 28, 33])("gives each of %i puzzles a day before any comes again", (length) => {
    const puzzles = Array.from({ length }, (_, index) => index);
    const days = puzzles.map((offset) => today(new Date(2027, 2, 15 + offset, 23, 59)));
    expect(new Set(days.map((day) => puzzleOfTheDay(puzzles, day))).size).toBe(length);
  });

  it("keeps a streak alive until a whole day has been missed", () => {
    const days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"];
    const asked = ["2027-01-01", "2027-01-02", "2027-01-03"];
    expect(asked.map((day) => streakOf(days, day))).toEqual([3, 3, 0]);
  });
});

describe("progress", () => {
  const held = new Map<string, string>();
  beforeEach(() => {
    vi.stubGlobal("navigator", {});
    vi.stubGlobal("localStorage", {
      getItem: (key: string) => held.get(key),
      setItem: (key: string, value: string) => held.set(key, value),
    });
  });

  it.each(["{", "7", '{"format":1,"solved":"x","days":[3]}'])("outlives the damaged %s", (text) => {
    held.set("remiza.puzzles", text);
    addProgress({ solved: ["a"] });
    addProgress({ solved: ["a", "b"] });
    expect(progress()).toEqual({ solved: ["a", "b"], first_try: [], days: [] });
  });

  it("joins a backup's, unless that is of a newer format", () => {
    const mine = { format: 1, solved: ["a", "b"], first_try: ["a"], days: [] };
    const theirs = { format: 1, solved: ["b", "c"], days: ["2027-01-01"] };
    expect(mergePuzzles(mine, theirs)).toEqual({ ...mine, ...theirs, solved: ["a", "b", "c"] });
    expect(mergePuzzles(mine, { ...theirs, format: 2 })).toBeUndefined();
  });

  it("leaves a newer format alone", () => {
    const newer = '{"format":2,"solved":["a"]}';
    held.set("remiza.puzzles", newer);
    addProgress({ solved: ["b"] });
    expect([isNewer(), progress().solved, held.get("remiza.puzzles")]).toEqual([true, [], newer]);
  });
});
