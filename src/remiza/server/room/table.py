"""A table as it is stored, and a draft of a change to it."""

from collections.abc import Container, Sequence
from hashlib import sha256
from itertools import accumulate
from math import inf
from secrets import token_urlsafe
from time import thread_time
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from remiza.bots import CutIns
from remiza.core.briefs import Brief
from remiza.core.editions import Edition
from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import Match, all_events, progress_of, starts_a_turn
from remiza.core.party import Headline, Texts
from remiza.core.protocol import Move, Mutable, Setup
from remiza.core.text import Language
from remiza.games import find_game
from remiza.server.limits import Limits
from remiza.server.messages import Asks, ChatLine, LostDeck, Pace, Settings, Status

TABLE_FORMAT = 3
HOLD_BANK = 4
COVERING_BOT = "normal"
MOST_ON_OFFER = 250_000  # moves, for all seats. Just freeing more would hold up every table
NO_MATCH = Raw(b"null")


class Brought(Struct, frozen=True):
    """Where a deck from somebody's workshop came from, and the cards that came with it."""

    by: str  # the hash of the token of the device that holds it
    stamp: str  # by which that device knows whether it has been edited since
    cards: dict[str, Any]
    is_allowed: bool  # by the host. Until then the cards are not the table's
    digest: str  # of the cards, so that the host allows exactly those that were shown


class Seat(Struct, frozen=True, omit_defaults=True):
    """Empty while it has no name. A bot's has a level in `bot`, and a person's an `owner`."""

    name: str | None = None
    bot: str | None = None
    owner: str | None = None  # the hash of its token
    deck: str | None = None
    asks: Asks | None = None
    holds: int = HOLD_BANK
    covered: bool = False
    own_deck: dict[str, Any] | None = None
    brought: Brought | None = None
    lost_deck: LostDeck | None = None
    heir: str | None = None  # the hash of a token that takes the seat when it is first used


class Loss(Struct, frozen=True):
    """How and when a token lost its last seat."""

    why: Literal["left", "removed", "relinked", "moved"]
    at: float


class PinnedPack(Struct, frozen=True):
    """The pack that the host has loaded, under its file's name."""

    name: str
    pool_id: str = field(name="shelf_id")  # of its card pool, among the stored setups
    edition: Edition | None = "first"  # that it is laid over
    named: Edition | None = None  # by the file itself


class WindowClock(Struct, frozen=True):
    """When each person's time to answer in the open window runs out."""

    id: int
    opened_at: float
    deadlines: dict[int, float]


class TurnClock(Struct, frozen=True):
    """Runs for one seat at a time, and never in a window."""

    seat: int
    since: float
    is_onlooker: bool = False


class PhaseClock(Struct, frozen=True):
    """Runs for everybody at a party."""

    round: int
    phase: str
    is_show: bool
    step: int  # its first. A move made at any step since is still in time
    opened_at: float
    seconds: float | None = None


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
    pack: PinnedPack | None = None
    setup_id: str | None = None
    progress: Raw = NO_MATCH
    window: WindowClock | None = None
    bots_due_at: float | None = None
    cut_in_due: bool = False  # the bots have yet to turn down their latest chance to cut in
    cards_seen: tuple[str, ...] = ()
    undo: UndoTrail | None = None
    turn_clock: TurnClock | None = None
    time_used: dict[int, float] = field(default_factory=dict)  # in this turn, by seat
    out_of_time: tuple[int, ...] = ()  # a bot finishes this turn for them
    paused_at: float | None = None
    lesson_step: int | None = None
    lines_said: int = 0
    replay: str | None = None
    position_sum: int = 0  # the checksum of the replay's latest position
    rematch: str | None = None
    losses: dict[str, Loss] = field(default_factory=dict)  # the latest, by the token's hash
    free_lesson: str | None = None  # the id of one that has no script
    scenario: Brief | None = None  # unless it began in the usual way, or is a lesson
    puzzle_start: Raw = NO_MATCH
    attempt: int = 1
    # Of a party.
    phase: PhaseClock | None = None
    text_language: Language | None = None
    headlines: tuple[Headline, ...] = ()  # the host's own
    seen: tuple[str, ...] = ()  # the stock text of the games that this is a rematch of
    lines: Texts = field(default_factory=dict)
    ballots: dict[str, int] = field(default_factory=dict)  # the audience's, in this round
    applause: dict[int, int] = field(default_factory=dict)
    skipping: bool = False  # bots play every seat to the end, without pausing

    def seats_of(self, owner: str | None) -> list[int]:
        """Several, on a shared device; none for a spectator."""
        return [index for index, seat in enumerate(self.seats) if owner and seat.owner == owner]

    def acting_seat(self, owner: str, named: int | None) -> int:
        """The named seat if the token holds it, or with none named, its first."""
        held = self.seats_of(owner)
        if not held and owner in self.losses:
            raise RemizaError("wrong-token", why=self.losses[owner].why)
        if not held:
            raise RemizaError("wrong-token")
        if named is not None and named not in held:
            raise RemizaError("not-your-seat")
        return held[0] if named is None else named

    def existing(self, seat: int) -> int:
        """Returns the seat, or refuses one that the table does not have."""
        if not 0 <= seat < len(self.seats):
            raise RemizaError("no-such-seat", seat=str(seat), last=len(self.seats) - 1)
        return seat

    def change_seat(self, index: int, **changes: Any) -> None:
        """Replaces those of its fields."""
        changed = replace(self.seats[index], **changes)
        self.seats = (*self.seats[:index], changed, *self.seats[index + 1 :])

    def bot_at(self, seat: int) -> str | None:
        """The bot that plays that seat now: its level, and perhaps a character."""
        is_covered = self.seats[seat].covered or seat in self.out_of_time or self.skipping
        return self.seats[seat].bot or (COVERING_BOT if is_covered else None)

    def host_among(self, away: Container[str]) -> str:
        """While the host is away, the first person who is present stands in."""
        present = (seat.owner for seat in self.seats if seat.owner and seat.owner not in away)
        return next(present, self.host) if self.host in away else self.host

    def require_host(self, owner: str | None, away: Container[str]) -> None:
        """Refuses anybody but the host, or whoever stands in for them."""
        if owner != self.host_among(away):
            raise RemizaError("host-only")

    @property
    def has_own_cards(self) -> bool:
        """Whether the host's pack, a guest's deck or a scenario may have brought any."""
        if self.scenario is not None:
            return self.scenario.is_own or self.scenario.kind in ("sandbox", "retry")
        return self.pack is not None or any(s.brought and s.brought.cards for s in self.seats)

    @property
    def devices(self) -> int:
        """How many different tokens hold seats."""
        return len({seat.owner for seat in self.seats if seat.owner})

    @property
    def people(self) -> int:
        """How many seats are not bots', counting empty ones."""
        return sum(seat.bot is None for seat in self.seats)

    @property
    def pace(self) -> Pace:
        """The one that is set, or else fair wherever people could read each other's timing."""
        return self.settings.pace or ("fair" if self.people > 1 else "quick")

    def asks(self, seat: int) -> Asks:
        """Which windows stop for that seat. Alone among bots, only its own do by default."""
        alone = self.people == 1 and self.pace == "quick"
        return self.seats[seat].asks or ("mine" if alone else "all")


def new_token() -> str:
    """A secret that proves a seat."""
    return token_urlsafe(24)


def owner_of(token: str) -> str:
    """The hash that is stored in its place, so that a copy of the database seats nobody."""
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


def save_progress(match: Match) -> Raw:
    """What a table stores of its match. The setup is pinned apart, once."""
    return Raw(msgspec.json.encode(progress_of(match)))


class Draft:
    """A change in the making. Nobody sees it unless it is stored."""

    def __init__(
        self,
        table: Table,
        match: Match | None,
        now: float,
        away: Container[str] = (),
        pool: Setup | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.table = table.__copy__()
        self.match = match and match.copy()
        self.now = now
        self.pool = pool  # a lobby's pack, laid over the built-in cards
        self.limits = limits or Limits()
        self.new_table: Table | None = None  # a rematch, which is stored first
        self.away = away  # the hashes of tokens that have not been heard from
        self.chat: ChatLine | None = None
        self.events: list[Event] = []
        self.mover: int | None = None  # the seat whose person has sent moves
        self.is_public = False  # then the step rises
        self.tells_everybody = False  # as a setting does, which leaves the step alone
        self.seats_told: set[int] = set()
        self.new_setup: tuple[str, bytes] | None = None
        self.give_up_at = inf  # in the processor time of the thread that works on it

    @property
    def game(self) -> Match:
        """The match, for a command that makes no sense in a lobby."""
        if self.match is None:
            raise RemizaError("not-started")
        return self.match

    def play(self, seat: int, move: Sequence[str | int]) -> None:
        """Makes a move, and records its events."""
        self.check_time()
        self.game.play(seat, move)
        self.seats_told.add(seat)
        self.record(all_events(self.game))
        if self.table.has_own_cards:
            offered = (len(self.game.moves(each)) for each in range(len(self.table.seats)))
            if any(total > MOST_ON_OFFER for total in accumulate(offered)):
                raise RemizaError("too-much-work")

    def check_time(self) -> None:
        """Raises `too-much-work` once the change has had all the processor time that it may."""
        if thread_time() > self.give_up_at:
            raise RemizaError("too-much-work")

    def record(self, events: Sequence[Event]) -> None:
        """Adds to the log. An event for everybody makes the change public."""
        self.events += events
        if self.table.out_of_time and starts_a_turn(self.game, events):
            self.table.out_of_time = ()
        public = [event.kind for event in events if event.only is None]
        self.is_public = self.is_public or bool(public)
        moments = CutIns(find_game(self.table.game), self.table.cut_in_due)
        moments.hear(public)
        self.table.cut_in_due = moments.is_due

    def in_lobby(self) -> Table:
        """The table, for a public change that makes no sense once it has started."""
        if self.table.status != "lobby":
            raise RemizaError("already-started")
        self.is_public = True
        return self.table

    def pin(self, setup: Setup) -> str:
        """Stores it with this change, and returns its id."""
        body = msgspec.json.encode(setup)
        self.new_setup = (sha256(body).hexdigest(), body)
        return self.new_setup[0]

    def require_host(self, seat: int) -> None:
        """Refuses a seat whose holder is not the host."""
        self.table.require_host(self.table.seats[seat].owner, self.away)

    def require_say_over(self, seat: int, target: int) -> None:
        """Anybody decides for their own seats, and the host for all."""
        seats = self.table.seats
        if seats[self.table.existing(target)].owner != seats[seat].owner:
            self.require_host(seat)
