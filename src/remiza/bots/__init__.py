"""Bots. They know only the protocol: each game brings its own policies."""

from hashlib import blake2b
from random import Random

import msgspec

from remiza.bots.search import best_move
from remiza.core.chance import key_from
from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.game import AnyGame
from remiza.core.policies import Policy
from remiza.core.protocol import Move, Setup, View


def levels_of(game: AnyGame) -> tuple[str, ...]:
    """Those that a table offers, weakest first. The lab's scripts are not among them."""
    return ("random", *game.bots.policies, *(["hard"] if game.bots.search else []))


def _policy_for(game: AnyGame, level: str) -> Policy[Setup, View]:
    known = (*levels_of(game), *game.bots.scripts)
    if level not in known:
        raise unknown("unknown-bot", level, known)
    if level == "hard" and (problem := game.bots.search):
        return lambda setup, view, luck: best_move(problem(setup, view), luck)
    return {"random": _at_random, **game.bots.policies, **game.bots.scripts}[level]


def _at_random(setup: Setup, view: View, luck: Random) -> Move:
    return luck.choice(view.moves)


class Bot:
    """Made by `remiza.new_bot`. It remembers nothing between moves."""

    def __init__(self, game: AnyGame, level: str, setup: Setup, seed: int | None) -> None:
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
        if self._game.bots.chore is not None and self._game.bots.chore in view.moves:
            return self._game.bots.chore
        digest = blake2b(msgspec.msgpack.encode(view), key=self._key, digest_size=8).digest()
        return self._policy(self._setup, view, Random(int.from_bytes(digest)))

    def _typed(self, view: View) -> View:
        """Takes a view that came as JSON data too."""
        if type(view) is self._game.view_type:
            return view
        try:
            kind: type[View] = self._game.view_type
            return msgspec.convert(view, kind)
        except msgspec.ValidationError:
            raise RemizaError("bad-view", game=self._game.id, given=quote(view)) from None
