// All that the first load holds of the party. Its screens and words come when a table needs them.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { report } from "../../../net/api";
import type { GameModule } from "../../module";

const OPTIONS = ["rules", "rounds", "hot_topic_flat"];

const screens = signal<typeof import("./screens") | undefined>(undefined);

async function load() {
  const loaded = await import("./screens");
  await loaded.loadPartyWords();
  screens.value = loaded;
}

function useScreens(isNeeded: boolean) {
  useEffect(() => {
    if (isNeeded && !screens.value) load().catch(report);
  }, [isNeeded]);
  return isNeeded ? screens.value : undefined;
}

/** The dice game's module, which hands a table with the party's rules to the party. */
export const withParty = (game: GameModule): GameModule => ({
  ...game,
  forFriends: { options: { rules: "party" }, lesson: "first-party" },
  ignores: (table, option) => Boolean(table.party) && !OPTIONS.includes(option),
  Board({ session }) {
    const party = useScreens(Boolean(session.table.party));
    if (!session.table.party) return <game.Board session={session} />;
    return party ? <party.Board session={session} /> : null;
  },
  LobbyPanel({ session }) {
    const party = useScreens(Boolean(session.table.party));
    return party ? <party.Headlines session={session} /> : null;
  },
  beats: (scene) => (scene.names.table.party ? [] : (game.beats?.(scene) ?? [])),
});
