"""Bots. They know only the protocol: each game brings its own policies."""

from hashlib import blake2b
from random import Random

import msgspec

from remiza.bots.search import best_move
from remiza.core.chance import key_from
from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.protocol import Game, Move, Policy, Setup, View


def levels_of(game: Game) -> tuple[str, ...]:
    return ("random", *game.policies, *(["hard"] if game.search else []))


def _policy_for(game: Game, level: str) -> Policy:
    known = (*levels_of(game), *game.scripts)
    if level not in known:
        raise unknown("unknown-bot", level, known)
    if level == "hard" and (problem := game.search):
        return lambda setup, view, luck: best_move(problem(setup, view), luck)
    return {"random": _at_random, **game.policies, **game.scripts}[level]


def _at_random(setup: Setup, view: View, luck: Random) -> Move:
    return luck.choice(view.moves)


class Bot:
    """Made by `remiza.new_bot`. It remembers nothing between moves."""

    def __init__(self, game: Game, level: str, setup: Setup, seed: int | None) -> None:
        self._game = game
        self._policy = _policy_for(game, level)
        self._setup = setup
        self._key = key_from(seed)

    def choose(self, view: View) -> Move:
        """One of the view's moves. It depends only on the level, setup, seed and this view."""
        view = self._typed(view)
        if not view.moves:
            raise RemizaError("no-moves")
        if len(view.moves) == 1:
            return view.moves[0]
        if self._game.chore is not None and self._game.chore in view.moves:
            return self._game.chore
        digest = blake2b(msgspec.msgpack.encode(view), key=self._key, digest_size=8).digest()
        return self._policy(self._setup, view, Random(int.from_bytes(digest)))

    def _typed(self, view: View) -> View:
        """Takes a view that came as JSON data too."""
        if type(view) is self._game.view_type:  # type: ignore[comparison-overlap]
            return view
        try:
            return msgspec.convert(view, self._game.view_type)  # type: ignore[return-value]
        except msgspec.ValidationError:
            raise RemizaError("bad-view", game=self._game.id, given=quote(view)) from None
