import type { ScenarioParts } from "../../module";
import { Ending } from "./Ending";
import { Strip } from "./Strip";
import { hasWords } from "./words";

/** What a puzzle's table shows besides the board. */
export const loadParts = (): Promise<ScenarioParts> => hasWords.then(() => ({ Strip, Ending }));
