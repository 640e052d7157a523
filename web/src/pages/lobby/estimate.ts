import { gameOf } from "../../games";
import type { TableView } from "../../protocol";

// The first is a guess. The others are the server's, from pacing.py.
const PERSON_SECONDS = 4;
const BOT_SECONDS = { slow: 1.8, normal: 0.9, fast: 0.25, instant: 0 };
const WINDOW_SECONDS = { slow: 9, normal: 4.5, fast: 2.7 };

/** Roughly how long the game in a lobby will take. */
export function minutesOf(table: TableView) {
  const seats = table.seats.filter((seat) => seat.name);
  while (seats.length < 2) seats.push(...table.seats.slice(0, 1));
  const { moves, windows } = gameOf(table.game).length({ ...table, seats });
  const botShare = seats.filter((seat) => seat.bot).length / seats.length;
  const { bots = "normal", windows: length = "normal" } = table.settings;
  const perMove = botShare * BOT_SECONDS[bots] + (1 - botShare) * PERSON_SECONDS;
  const perWindow = table.pace === "fair" ? WINDOW_SECONDS[length] : perMove;
  const minutes = (moves * perMove + windows * perWindow) / 60;
  return minutes < 8 ? Math.ceil(minutes) : Math.round(minutes / 5) * 5;
}
