import { api } from "../net/api";
import { keepSeat } from "../net/tokens";
import type { Brief, Seated } from "../protocol";
import { language, t } from "../ui/i18n";
import { playerName } from "../ui/storage";

/** A game's built-in scenarios, in order of play. */
export const fetchBriefs = (game: string) => api<Brief[]>(`scenarios/${game}`);

const nameToPlayUnder = () => playerName.value.trim() || t("home-default-name");

/** How a new table begins: with its briefing, or straight away with the rival's greeting. */
export type Entrance = "briefing" | "greeting";

// Kept only as long as the page, so that a reload begins nothing again.
const entrances = new Map<string, Entrance>();

export const setEntrance = (code: string, entrance: Entrance) => entrances.set(code, entrance);

/** A table has its entrance once. */
export function takeEntrance(code: string) {
  const entrance = entrances.get(code);
  entrances.delete(code);
  return entrance;
}

/** Opens a table at a puzzle or a chapter, and keeps its seat. Returns the table's code. */
export async function openScenario(game: string, scenario: string, deck?: Brief["deck"]) {
  const request = { game, name: nameToPlayUnder(), scenario, deck, language: language.value };
  const { code, token } = await api<Seated>("scenarios", request);
  keepSeat({ code, game, token, isUnlisted: true });
  return code;
}

/** As `openScenario`, for a user's own file. */
export async function openScenarioFile(game: string, file: File) {
  const query = new URLSearchParams({ file: file.name, name: nameToPlayUnder() });
  const { code, token } = await api<Seated>(`scenarios/${game}/file?${query}`, file);
  keepSeat({ code, game, token });
  setEntrance(code, "briefing");
  return code;
}
