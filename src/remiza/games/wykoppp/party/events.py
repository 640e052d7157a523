"""What can happen at a party, besides the rounds, resignations and wins of every preset."""

from remiza.core.events import GameEvent
from remiza.games.wykoppp.party.state import Duty, Phase, Place, Verdict


class PhaseBegan(GameEvent, frozen=True):
    """Has no seat."""

    kind = "phase"
    phase: Phase


class OnDuty(GameEvent, frozen=True):
    """The seat posts nothing in this round, and is its administration."""

    kind = "duty"
    why: Duty


class Ready(GameEvent, frozen=True):
    """The seat has finished the phase. It is all that others learn of its moves meanwhile."""

    kind = "ready"


class Named(GameEvent, frozen=True):
    """A find has left the queue for `place`, and the seat is its author."""

    kind = "named"
    find: int
    place: Place
    votes: int
    amount: int


class Followed(GameEvent, frozen=True):
    """The seat gains followers."""

    kind = "followed"
    amount: int
    why: str


class Ruled(GameEvent, frozen=True):
    """The seat's request is decided. It has only the field of its own target."""

    kind = "ruled"
    request: str
    verdict: Verdict
    find: int | None = None
    rival: int | None = None
    action: str | None = None
