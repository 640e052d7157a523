"""A review, as the page gets it."""

from typing import Literal

from msgspec import Struct

from remiza.core.protocol import Move, Mutable
from remiza.games.sim_wiocha.model.views import SimWiochaView

Upside = Literal["wins", "survives", "goads", "calms", "keeps", "wrecks"]


class ChancePoint(Struct, frozen=True):
    """The start of one of the seat's turns."""

    at: str  # names the moment, for trying again from it
    view: SimWiochaView
    chance: float


class NamedMove(Struct, frozen=True):
    """A move with what each of its parts stands for: some cards, or a seat."""

    move: Move
    names: list[list[str] | int]


class Mistake(Struct, frozen=True):
    """A decision at which something else was better, by more than the noise."""

    at: str
    view: SimWiochaView
    made: list[NamedMove]
    better: list[NamedMove]  # empty if it was better to wait
    sequel: list[list[NamedMove]]  # how the bot would go on, if nobody answered
    chance_made: float
    chance_better: float
    deals: int  # of the hidden cards, in which both were played out
    upside: Upside | None  # the plainest way in which the better one came out ahead
    upside_amount: float  # a share of the deals, or a mean of anger or of jabol


class GameReview(Mutable):
    """It is finished when `progress` is 1."""

    chart: list[ChancePoint]
    final: float  # the seat's share of the victory
    mistakes: list[Mistake]  # the costliest first
    weighed: int  # decisions that have been screened
    is_partial: bool  # the game was too big for all of them to be
    progress: float
