"""The registry: the one place that names every game."""

from remiza.core.errors import unknown
from remiza.core.protocol import Game
from remiza.games import sim_wiocha, wykoppp

GAMES: dict[str, Game] = {game.id: game for game in (sim_wiocha.GAME, wykoppp.GAME)}


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("unknown-game", name, GAMES)
    return GAMES[name]
