// The registry: the one place that names every game.
import type { GameModule } from "../shell/game";
import { simWiocha } from "./sim-wiocha";
import { wykoppp } from "./wykoppp";

export const games: GameModule[] = [simWiocha, wykoppp];

export const gameOf = (id: string) => games.find((game) => game.id === id) as GameModule;
