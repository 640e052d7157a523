import type { ScenarioParts } from "../../module";
import { LastWords } from "../rivals/Talk";
import { loadGoalWords } from "./Briefing";
import { Strip } from "./Strip";

/** What a table shows of a user's own scenario. */
export async function loadParts(): Promise<ScenarioParts> {
  await loadGoalWords();
  return { Strip, Epilogue: LastWords };
}
