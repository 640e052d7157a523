import { gameOf } from "../../games";
import type { TableView } from "../../protocol";

const PERSON_SECONDS = 4; // a guess
const PARTY_ROUND_MINUTES = 2.2; // a little under its clocks, however many play

/** Roughly how long the game in a lobby will take. */
export function minutesOf(table: TableView) {
  if (table.party) return Math.round(PARTY_ROUND_MINUTES * Number(table.options.rounds));
  const seats = table.seats.filter((seat) => seat.name);
  while (seats.length < 2) seats.push(...table.seats.slice(0, 1));
  const { moves, windows, pause = 1 } = gameOf(table.game).length({ ...table, seats });
  const botShare = seats.filter((seat) => seat.bot).length / seats.length;
  const perMove = botShare * table.seconds.bot_move * pause + (1 - botShare) * PERSON_SECONDS;
  const perWindow = table.pace === "fair" ? table.seconds.window : perMove;
  const minutes = (moves * perMove + windows * perWindow) / 60;
  return minutes < 8 ? Math.ceil(minutes) : Math.round(minutes / 5) * 5;
}
