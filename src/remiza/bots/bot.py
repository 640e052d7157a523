"""A bot: a game's strategy behind the checks and the luck that every bot shares."""

from functools import partial
from hashlib import blake2b
from random import Random

import msgspec

from remiza.core.chance import key_from
from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.game import AnyGame
from remiza.core.policies import Strategy, plain
from remiza.core.protocol import Move, Setup, View


def levels_of(game: AnyGame) -> tuple[str, ...]:
    """Those that a table offers, weakest first. The lab's scripts are not among them."""
    return ("random", *game.bots.levels)


def level_of(name: str) -> str:
    """A bot's level, without its character."""
    return name.partition(":")[0]


def character_of(game: AnyGame, name: str) -> str | None:
    """A bot's character, if it has one. Refuses one that the game does not know."""
    _, colon, character = name.partition(":")
    if colon and character not in game.bots.characters:
        raise unknown("unknown-character", character, game.bots.characters or ["–"])
    return character or None


def check_bot(game: AnyGame, name: str) -> None:
    """Refuses a level that no table offers, and an unknown character."""
    if level_of(name) not in levels_of(game):
        raise unknown("unknown-bot", name, levels_of(game))
    character_of(game, name)


def _at_random(setup: Setup, view: View, luck: Random) -> Move:
    return luck.choice(view.moves)


def _strategy(game: AnyGame, name: object, setup: Setup) -> Strategy[View]:
    known = {"random": plain(_at_random), **game.bots.levels, **game.bots.scripts}
    if not isinstance(name, str) or level_of(name) not in known:
        raise unknown("unknown-bot", name, known)
    return known[level_of(name)](setup, character_of(game, name))


class Bot:
    """Made by `remiza.new_bot`. It remembers nothing between moves."""

    def __init__(self, game: AnyGame, level: str, setup: Setup, seed: int | None) -> None:
        self._game = game
        self._strategy = _strategy(game, level, setup)
        self._key = key_from(seed)

    def choose(self, view: View) -> Move:
        """One of the view's moves. It depends only on the level, setup, seed and this view."""
        view = self._typed(view)
        if not view.moves:
            raise RemizaError("no-moves")
        if len(view.moves) == 1:
            return view.moves[0]
        if self._game.bots.chore is not None and self._game.bots.chore in view.moves:
            return self._game.bots.chore
        return self._strategy.choose(view, partial(self._luck, view))

    def cut_in(self, view: View) -> Move | None:
        """For a seat that the game is not waiting for: a move worth making all the same, if any."""
        view = self._typed(view)
        return self._strategy.cut_in(view, partial(self._luck, view)) if view.moves else None

    def _luck(self, view: View) -> Random:
        digest = blake2b(msgspec.msgpack.encode(view), key=self._key, digest_size=8).digest()
        return Random(int.from_bytes(digest))

    def _typed(self, view: View) -> View:
        """Takes a view that came as JSON data too."""
        if type(view) is self._game.view_type:
            return view
        try:
            kind: type[View] = self._game.view_type
            return msgspec.convert(view, kind)
        except msgspec.ValidationError:
            raise RemizaError("bad-view", game=self._game.id, given=quote(view)) from None
