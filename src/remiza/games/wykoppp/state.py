"""The state of a game of Wykoppp!, as plain data."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from remiza.core.protocol import Mutable, Result
from remiza.games.wykoppp.setup import WykopppSetup

HEAD_START = 4

Count = Annotated[int, Meta(ge=0, le=100_000)]
Phase = Literal["action", "vote", "comment"]


class Find(Struct, frozen=True, gc=False):
    """A link that somebody has posted. On the front page, no vote can reach it."""

    id: int
    votes: Annotated[int, Meta(ge=-4, le=5)] = 0
    comments: Count = 0
    front: bool = False


class Player(Mutable):
    """One seat's board. `score` is kept up to date with the finds and followers."""

    followers: Count = 0
    finds: tuple[Find, ...] = ()
    score: Count = 0
    # reached[n] is the first turn after which the score was at least n. It breaks ties.
    reached: tuple[Count, ...] = (0,)
    banned: bool = False
    glass_full: bool = False
    out: bool = False


class State(Mutable):
    """Whose turn and which round it is both follow from `turn`."""

    players: list[Player]
    turn: Count = 0  # counted over all seats from the start, skipped turns too
    mood: Annotated[int, Meta(ge=0, le=6)] = 0
    phase: Phase = "action"
    points: Count = 0  # for any find
    rival_points: Count = 0  # for rivals' finds only
    has_called: bool = False  # the admins, in a turn that goes on
    blocked: tuple[tuple[str, int], ...] = ()  # an action, and the last turn that cannot take it
    finds_made: Count = 0
    headline_offset: int = 0
    result: Result | None = None

    @property
    def active(self) -> int:
        """The seat whose turn it is."""
        return self.turn % len(self.players)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return self.turn // len(self.players) + 1

    def copy(self) -> "State":
        """Shares only what is frozen."""
        twin = self.__copy__()
        twin.players = [player.__copy__() for player in self.players]
        return twin


def new_state(setup: WykopppSetup) -> State:
    """Empty boards, but for any head start."""
    starts = (head_start(setup, seat) for seat in range(setup.players))
    return State([Player(followers=n, score=n, reached=(0,) * (n + 1)) for n in starts])


def head_start(setup: WykopppSetup, seat: int) -> int:
    """The last seat has the last word, so the others start with followers."""
    return HEAD_START if setup.options.head_start and seat < setup.players - 1 else 0
