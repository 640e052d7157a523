"""The state of a party, as plain data. Who wrote what is in here, and nowhere else."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from remiza.core.protocol import Mutable, Result
from remiza.games.wykoppp.party.stock import stock_size
from remiza.games.wykoppp.setup import WykopppSetup
from remiza.games.wykoppp.state import Count

Phase = Literal["post", "vote", "reveal", "admin", "verdict"]
Place = Literal["draft", "queue", "front", "buried", "removed", "expired"]
Duty = Literal["drunk", "banned"]
Verdict = Literal["granted", "ignored", "banned", "moot"]
Reason = Literal["duplicate", "false", "spam", "boring"]
IDS_IN_A_ROUND = 100
Face = Annotated[int, Meta(ge=0, le=6)]
Gains = tuple[tuple[int, int], ...]  # a seat, and its new points


class Comment(Struct, frozen=True):
    """A one-liner, which counts as `count` comments."""

    id: int
    seat: int
    count: Count
    stock: Count  # the line that stands unless the writer has typed another


class Find(Struct, frozen=True):
    """A headline and its ending. Ids are dealt shuffled, so their order says nothing."""

    id: int
    author: int
    round: int
    headline: Count
    ending: Annotated[int, Meta(ge=0, le=2)] | None = None  # of the stock ones, once it is posted
    place: Place = "draft"
    votes: Annotated[int, Meta(ge=-100, le=100)] = 0
    comments: tuple[Comment, ...] = ()
    backers: Gains = ()  # what the front page would pay each digger
    reasons: tuple[Reason, ...] = ()


class AdminRequest(Struct, frozen=True):
    """What somebody asks of the admins. The rest is filled in when it is decided."""

    kind: Literal["remove", "ban", "modernise"]
    target: int | str
    callers: tuple[int, ...] = ()
    verdict: Verdict | None = None
    roll: Face = 0  # 0 if people decided
    gains: Gains = ()


class Slide(Struct, frozen=True):
    """One moment of the reveal: some finds, and the points that land with them."""

    kind: Literal["count", "buried", "front", "scores"]
    seconds: float
    finds: tuple[int, ...] = ()
    gains: Gains = ()


class Turn(Struct, frozen=True):
    """What one seat has rolled and chosen in this round. It is all that seat's secret."""

    mood: Face = 0
    spare_id: int = 0  # of the second find, should it search
    action: str | None = None
    roll: Face = 0
    amount: Count = 0
    digs: tuple[int, ...] = ()
    buries: tuple[tuple[int, Reason], ...] = ()
    lines: tuple[Count, ...] = ()  # the stock comments on offer
    comment: tuple[int, Count] | None = None  # a find, and a stock comment
    request: AdminRequest | None = None
    rulings: tuple[int, ...] = ()  # for each open request so far: 1 grants it, and -1 refuses


class Player(Mutable):
    """One seat. Its `score` leaves out the finds whose author is still a secret."""

    followers: Count = 0
    score: Count = 0
    reached: tuple[Count, ...] = (0,)  # for each score, the first round that ended with as much
    banned: bool = False  # from the next round
    duty: Duty | None = None  # why it is this round's administration
    busy: bool = False
    out: bool = False
    turn: Turn = Turn()
    good_digs: Count = 0
    buries: Count = 0
    calls: Count = 0


class State(Mutable):
    """Headlines are drawn at random from the first of the `piles` that has any."""

    players: list[Player]
    piles: tuple[tuple[Count, ...], ...]
    heard: tuple[Count, ...] = ()  # stock comments from the games before
    round: Count = 0
    phase: Phase = "post"
    finds: tuple[Find, ...] = ()  # all of the evening's, in order of id
    blocked: tuple[str, ...] = ()
    slides: tuple[Slide, ...] = ()
    requests: tuple[AdminRequest, ...] = ()
    result: Result | None = None

    def copy(self) -> "State":
        """Shares only what is frozen."""
        twin = self.__copy__()
        twin.players = [player.__copy__() for player in self.players]
        return twin

    def at(self, place: Place) -> list[Find]:
        """The finds that are there."""
        return [find for find in self.finds if find.place == place]

    def find(self, find_id: object) -> Find:
        """By its id."""
        return {find.id: find for find in self.finds}[find_id]  # type: ignore[index]

    def put(self, find: Find) -> None:
        """Adds a find, or replaces the one with its id."""
        others = (each for each in self.finds if each.id != find.id)
        self.finds = tuple(sorted((*others, find), key=lambda each: each.id))

    def draft_of(self, seat: int) -> Find | None:
        """The headline that the seat has yet to finish."""
        return next((f for f in self.finds if f.author == seat and f.ending is None), None)

    def comment_id(self, seat: int) -> int:
        """Of the one comment that the seat can write in this round."""
        return self.round * IDS_IN_A_ROUND + seat

    @property
    def open_requests(self) -> list[AdminRequest]:
        """Those that the admins have yet to decide."""
        return [request for request in self.requests if request.verdict is None]


def new_state(setup: WykopppSetup) -> State:
    """Before the first round, with every stock headline to draw from."""
    return State([Player() for _ in range(setup.players)], (tuple(range(stock_size()[0])),))
