import type { LiveSession } from "../../../table/liveSession";
import type { ScenarioParts } from "../../module";
import { LastWords } from "../rivals/Talk";
import { loadGoalWords } from "../scenario/Briefing";
import { Strip } from "../scenario/Strip";

const StripIfAny = ({ session }: { session: LiveSession }) =>
  session.table.scenario?.goal ? <Strip session={session} /> : null;

/** A game that is tried again keeps its goal and its rivals, and ends as an ordinary one does. */
export async function loadParts(): Promise<ScenarioParts> {
  await loadGoalWords();
  return { Strip: StripIfAny, Epilogue: LastWords };
}
