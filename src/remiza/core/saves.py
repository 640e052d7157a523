"""Opening saved matches."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Raw, Struct

from remiza.core.chance import Chance
from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.files import decode_text
from remiza.core.match import SAVE_FORMAT, Match
from remiza.core.protocol import Game, Setup


class _Header(Struct):
    format: int


class _Progress(Struct):
    state: Raw
    chance: Chance
    events: list[Event] = []


class _WithSetup(Struct):
    setup: Raw


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError) as fault:
        raise RemizaError("damaged-save", cause=str(fault)) from None


def check_format(text: str | bytes, known: int = SAVE_FORMAT) -> None:
    """Comes first, so that a later release's file is not called damaged."""
    found = msgspec.json.decode(text, type=_Header).format
    if found != known:
        raise RemizaError("save-format", found=str(found), known=known)


def load_setup(text: str | bytes | Raw, find_game: Callable[[str], Game]) -> Setup:
    with _as_damage():
        game = find_game(msgspec.json.decode(text, type=Setup).game)
        setup = msgspec.json.decode(text, type=game.setup_type)
        if not game.min_players <= setup.players <= game.max_players:
            raise ValueError(f"{setup.players} players")
        return setup


def resume(game: Game, setup: Setup, text: str | bytes) -> Match:
    """A match from its setup and the JSON of `progress_of`."""
    with _as_damage():
        check_format(text)
        progress = msgspec.json.decode(text, type=_Progress)
        state = msgspec.json.decode(progress.state, type=game.state_type)
        engine = game.engine(setup, state, progress.chance)
        engine.check()
        match = Match(game, engine, progress.events)
        for seat in range(setup.players):
            match.view(seat)
        if match.result is None and not (match.waiting and all(map(match.moves, match.waiting))):
            raise ValueError("nobody can move")
        return match


def load_match(text: str | bytes, find_game: Callable[[str], Game]) -> Match:
    with _as_damage():
        text = decode_text(text) if isinstance(text, bytes) else str.removeprefix(text, "\ufeff")
        check_format(text)
        setup = load_setup(msgspec.json.decode(text, type=_WithSetup).setup, find_game)
    return resume(find_game(setup.game), setup, text)


def require(holds: object, fault: str) -> None:
    """For an engine's `check`."""
    if not holds:
        raise ValueError(fault)
