// The registry: the one place that names every game.
import type { GameModule } from "./module";
import { simWiocha } from "./sim-wiocha";
import { wykoppp } from "./wykoppp";
import { withParty } from "./wykoppp/party/module";

/** In the order of the front page. */
export const games: GameModule[] = [simWiocha, withParty(wykoppp)];

/** The module for an id that came from the server. */
export const gameOf = (id: string) => games.find((game) => game.id === id) as GameModule;
