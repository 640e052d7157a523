// The built-in puzzles, and the way to a table with one.
import { useState } from "preact/hooks";
import { report } from "../../../net/api";
import type { Brief } from "../../../protocol";
import { go } from "../../../ui/router";
import { fetchBriefs, openScenario } from "../../scenarios";

const GAME = "sim-wiocha";

let fetched: Brief[] | undefined;

/** Easiest first. */
export async function fetchPuzzles() {
  fetched ??= (await fetchBriefs(GAME)).filter(({ kind }) => kind === "puzzle");
  return fetched;
}

/** The first that is unsolved after that one, going round to the start. */
export function nextAfter(puzzles: Brief[], id: string, solved: string[]) {
  const at = puzzles.findIndex((each) => each.id === id);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return others.find((each) => !solved.includes(each.id));
}

/** A second tap, while the first is on its way, opens nothing. */
export function useOpener() {
  const [isOpening, setOpening] = useState(false);
  return ({ id }: Brief) => {
    if (isOpening) return;
    setOpening(true);
    openScenario(GAME, id).then(
      (code) => go(`t/${code}`),
      (fault) => {
        setOpening(false);
        report(fault);
      },
    );
  };
}
