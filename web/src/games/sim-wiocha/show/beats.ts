import type { SimWiochaView } from "../../../protocol";
import type { Scene } from "../../../table/show/beat";
import { CARD_BEATS } from "./cardBeats";
import { RAID_BEATS } from "./raidBeats";
import { Script } from "./script";
import { YARD_BEATS } from "./yardBeats";

const WRITERS = { ...CARD_BEATS, ...YARD_BEATS, ...RAID_BEATS };

/** Sim Wiocha's show. The server leaves time for it by `SHOW_SECONDS`, in model/show.py. */
export const beatsOf = (scene: Scene) => new Script(scene as Scene<SimWiochaView>).write(WRITERS);
