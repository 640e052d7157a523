"""The review of a finished game. The game is handed only what the reviewed seat saw of it."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import Match
from remiza.core.protocol import Setup
from remiza.core.review import Instalment, Reviewer, Witnessed
from remiza.games import find_game
from remiza.server.room.positions import unpack_all
from remiza.server.room.table import save_progress


class Record(NamedTuple):
    """A stored change, with what is known of whether the reviewed seat's person made it."""

    events: bytes | None
    position: bytes | None
    is_by_hand: bool
    is_own_pass: bool


class _Position(Struct):
    view: Raw
    hands: list[list[str]]


def reviewer_of(game: str) -> Reviewer[Any, Any, Any]:
    """Refuses a game that has none."""
    if (reviewer := find_game(game).reviewer) is None:
        raise RemizaError("no-review")
    return reviewer


def begin(setup: Setup, seat: int, records: Sequence[Record]) -> Instalment:
    """The first instalment, which has the chart."""
    return reviewer_of(setup.game).begin(setup, seat, _witnessed(records, seat))


def go_on(setup: Setup, rest: bytes) -> Instalment:
    """The next one."""
    return reviewer_of(setup.game).go_on(setup, rest)


def deal_again(setup: Setup, seat: int, records: Sequence[Record], at: str) -> bytes:
    """The progress of a new match that starts at that moment of the old."""
    engine = reviewer_of(setup.game).deal_again(setup, seat, _witnessed(records, seat), at)
    return bytes(save_progress(Match(find_game(setup.game), engine)))


def _witnessed(records: Sequence[Record], seat: int) -> Iterator[Witnessed]:
    positions = unpack_all(record.position for record in records if record.position)
    try:
        for record in records:
            events = msgspec.json.decode(record.events or b"[]", type=list[Event])
            seen = [event for event in events if event.only in (None, seat)]
            view, hand = None, list[str]()
            if record.position:
                position = msgspec.json.decode(next(positions), type=_Position)
                view, hand = bytes(position.view), position.hands[seat]
            yield Witnessed(seen, view, hand, record.is_by_hand, record.is_own_pass)
    except (msgspec.MsgspecError, zlib.error) as fault:
        raise RemizaError("damaged-save", cause=str(fault)) from None
