import type { LiveSession } from "../../../table/liveSession";
import type { ScenarioParts } from "../../module";
import { LastWords, useFaces } from "../rivals/Talk";
import { loadGoalWords } from "./Briefing";
import { Strip } from "./Strip";

function Epilogue({ session }: { session: LiveSession }) {
  useFaces(session);
  return <LastWords session={session} />;
}

/** What a table shows of a user's own scenario. */
export async function loadParts(): Promise<ScenarioParts> {
  await loadGoalWords();
  return { Strip, Epilogue };
}
