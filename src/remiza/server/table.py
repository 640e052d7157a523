"""A table as it is stored, and a draft of a change to it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.match import Match, all_events, progress_of
from remiza.core.protocol import Event, Move, Mutable
from remiza.server.messages import Asks, Pace, Settings, Status

TABLE_FORMAT = 1
HOLD_BANK = 4
NO_MATCH = Raw(b"null")


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str | None = None
    bot: str | None = None
    owner: str | None = None  # the hash of its token
    deck: str | None = None
    asks: Asks | None = None
    holds: int = HOLD_BANK


class WindowClock(Struct, frozen=True):
    id: int
    opened_at: float
    deadlines: dict[int, float]


class UndoTrail(Struct, frozen=True):
    """One seat's latest moves, none of which told anybody anything new."""

    seat: int
    before: Raw
    commands: tuple[tuple[Move, ...], ...]


class Table(Mutable, kw_only=True):
    """Its fields are replaced, never changed in place, so a shallow copy is a draft."""

    format: int = TABLE_FORMAT
    code: str
    game: str
    host: str  # the hash of the host's token, since seats move
    seats: tuple[Seat, ...]
    options: dict[str, Any]
    settings: Settings
    bot_seed: int
    status: Status = "lobby"
    step: int = 0
    setup_id: str | None = None
    progress: Raw = NO_MATCH
    window: WindowClock | None = None
    bots_due_at: float | None = None
    cards_seen: tuple[str, ...] = ()
    undo: UndoTrail | None = None
    rematch: str | None = None

    def seats_of(self, owner: str | None) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if owner and seat.owner == owner]

    def acting_seat(self, owner: str, named: int | None) -> int:
        held = self.seats_of(owner)
        if not held:
            raise RemizaError("wrong-token")
        if named is not None and named not in held:
            raise RemizaError("not-your-seat")
        return held[0] if named is None else named

    def change_seat(self, index: int, **changes: Any) -> None:
        changed = replace(self.seats[index], **changes)
        self.seats = (*self.seats[:index], changed, *self.seats[index + 1 :])

    def bot_at(self, seat: int) -> str | None:
        return self.seats[seat].bot

    @property
    def people(self) -> int:
        return sum(seat.bot is None for seat in self.seats)

    @property
    def pace(self) -> Pace:
        return self.settings.pace or ("fair" if self.people > 1 else "quick")

    def asks(self, seat: int) -> Asks:
        alone = self.people == 1 and self.pace == "quick"
        return self.seats[seat].asks or ("mine" if alone else "all")


def owner_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


def save_progress(match: Match) -> Raw:
    return Raw(msgspec.json.encode(progress_of(match)))


class Draft:
    """A change in the making. Nobody sees it unless it is stored."""

    def __init__(self, table: Table, match: Match | None, now: float) -> None:
        self.table = table.__copy__()
        self.match = match and match.copy()
        self.now = now
        self.events: list[Event] = []
        self.is_public = False  # then the step rises
        self.tells_everybody = False  # as a setting does, which leaves the step alone
        self.seats_told: set[int] = set()
        self.new_setup: tuple[str, bytes] | None = None

    @property
    def game(self) -> Match:
        if self.match is None:
            raise RemizaError("not-started")
        return self.match

    def play(self, seat: int, move: Sequence[str | int]) -> None:
        self.game.play(seat, move)
        self.seats_told.add(seat)
        self.record(all_events(self.game))

    def record(self, events: Sequence[Event]) -> None:
        self.events += events
        self.is_public = self.is_public or any(event.only is None for event in events)
