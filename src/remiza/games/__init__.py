"""The registry: the one place that names every game."""

from remiza.core.errors import unknown
from remiza.core.game import AnyGame
from remiza.core.protocol import Setup
from remiza.games import sim_wiocha, wykoppp

GAMES: dict[str, AnyGame] = {sim_wiocha.GAME.id: sim_wiocha.GAME, wykoppp.GAME.id: wykoppp.GAME}


def find_game(name: object) -> AnyGame:
    """By its id. Anything else is refused with the ids that there are."""
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("unknown-game", name, GAMES)
    return GAMES[name]


def game_of(setup: Setup) -> AnyGame:
    """The game that is played with this setup, which may be a variant."""
    return find_game(setup.game).variant(getattr(setup, "options", None))
