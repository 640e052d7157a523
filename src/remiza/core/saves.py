"""Opening saved matches."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Raw, Struct

from remiza.core.chance import Chance
from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.files import decode_text
from remiza.core.game import AnyGame
from remiza.core.match import Match
from remiza.core.migrations import SAVE_FORMAT, format_of, migrate_progress
from remiza.core.protocol import Setup


class _Progress(Struct):
    state: Raw
    chance: Chance
    events: list[Event] = []


class _WithSetup(Struct):
    setup: Raw


@contextmanager
def as_damage() -> Iterator[None]:
    """Turns whatever goes wrong in reading stored data into an error that says it is damaged."""
    try:
        yield
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError) as fault:
        raise RemizaError("damaged-save", cause=str(fault)) from None


def load_setup(text: str | bytes | Raw, find_game: Callable[[str], AnyGame]) -> Setup:
    """From the JSON of `match.setup`, as whichever game it names."""
    with as_damage():
        game = find_game(msgspec.json.decode(text, type=Setup).game)
        setup: Setup = msgspec.json.decode(text, type=game.setup_type)
        if not game.min_players <= setup.players <= game.max_players:
            raise ValueError(f"{setup.players} players")
        return setup


def resume(game: AnyGame, setup: Setup, text: str | bytes) -> Match:
    """A match from its setup and the JSON of `progress_of`, in this format or an earlier one."""
    game = game.variant(getattr(setup, "options", None))
    with as_damage():
        progress = msgspec.json.decode(migrate_progress(text, game.migrations), type=_Progress)
        state = msgspec.json.decode(progress.state, type=game.state_type)
        engine = game.engine(setup, state, progress.chance)
        engine.check()
        match = Match(game, engine, progress.events)
        for seat in range(setup.players):
            match.view(seat)
        if match.result is None and not (match.waiting and all(map(match.moves, match.waiting))):
            raise ValueError("nobody can move")
        return match


def load_match(text: str | bytes, find_game: Callable[[str], AnyGame]) -> Match:
    """From a whole save, even one that an editor has saved again in another encoding."""
    with as_damage():
        text = decode_text(text) if isinstance(text, bytes) else str.removeprefix(text, "\ufeff")
        format_of(text, SAVE_FORMAT)
        setup = load_setup(msgspec.json.decode(text, type=_WithSetup).setup, find_game)
    return resume(find_game(setup.game), setup, text)


def require(holds: object, fault: str) -> None:
    """For an engine's `check`."""
    if not holds:
        raise ValueError(fault)
