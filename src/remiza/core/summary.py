"""What a game gives to the lab: an observer, which follows one match and sums it up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from remiza.core.protocol import Move

# Over many games: the median of the amounts, their mean, or their sum as a share of all `out_of`.
MeasureKind = Literal["median", "mean", "share"]


class Reading(NamedTuple):
    """One game's part in a measure of drama."""

    kind: MeasureKind
    amount: float
    out_of: int = 1


class CardUse(NamedTuple):
    """What one seat did with its cards, as counts of copies by id."""

    early: Counter[str]  # at the top of the shuffled deck, which no play can have influenced
    drawn: Counter[str]
    played: Counter[str]
    set_aside: Counter[str]


class Summary(Struct):
    """What the lab counts in one finished game."""

    length: int  # in the game's own unit
    first: int  # the seat that began
    actions: Counter[str]
    # The game's own measures, each with how often its outcomes came up.
    counts: Mapping[str, Mapping[str, int] | Mapping[int, int]] = {}
    drama: Mapping[str, Reading] = {}  # the same names in every game, in the order to show
    cards: Sequence[CardUse] = ()  # by seat
    health: Sequence[float] = ()  # how far each seat ended from defeat, from 0 to 1


class Observer(Protocol):
    """Reads an engine's own events and state, secrets included, so no bot may ever get one."""

    def hear(self, seat: int, move: Move, is_cut_in: bool) -> None:
        """Called after every move, so it must be cheap."""

    def summary(self) -> Summary:
        """Called once the game is over."""
