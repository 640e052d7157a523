import { api } from "../net/api";
import { keepSeat } from "../net/tokens";
import type { Brief, Seated } from "../protocol";
import { language, t } from "../ui/i18n";
import { playerName } from "../ui/storage";

/** A game's built-in scenarios, in order of play. */
export const fetchBriefs = (game: string) => api<Brief[]>(`scenarios/${game}`);

/** Opens a table at a puzzle or a chapter, and keeps its seat. Returns the table's code. */
export async function openScenario(game: string, scenario: string, deck?: Brief["deck"]) {
  const name = playerName.value.trim() || t("home-default-name");
  const request = { game, name, scenario, deck, language: language.value };
  const { code, token } = await api<Seated>("scenarios", request);
  keepSeat({ code, game, token });
  return code;
}
