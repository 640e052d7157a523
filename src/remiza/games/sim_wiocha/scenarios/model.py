"""The shape of a Sim Wiocha scenario. docs/scenarios.md explains each field."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from remiza.core.briefs import CardCounts, Line, Part, Prose
from remiza.core.scenarios import GuideStep, Scenario, SeatNumber
from remiza.games.sim_wiocha.model.records import YardKind
from remiza.games.sim_wiocha.model.setup import Goal, Twist
from remiza.games.sim_wiocha.model.state import FATAL_ANGER, STARTING_JABOL, Amount

Lines = Annotated[tuple[Line, ...], Meta(max_length=1000)]

# What a rival's taunts can answer, besides a card.
MOMENTS = ("start", "raids", "raided", "gloats", "angered", "loses", "foiled", "wins", "falls")


class YardPlan(Part, frozen=True, kw_only=True):
    """One seat's cards and numbers. The cards that it names come out of its `deck`."""

    deck: Line | None = None  # without one, the seat has only the cards named here
    cards: CardCounts = field(default_factory=dict)  # more for the deck, whatever the limits
    kind: YardKind | None = None  # by default the deck's, or a village
    pieces: Lines = ()
    hand: Lines = ()
    top: Lines = ()  # of the deck, in the order of drawing
    aside: Lines = ()
    jabol: Amount = STARTING_JABOL
    anger: Annotated[int, Meta(ge=0, le=FATAL_ANGER - 1)] = 0
    debt: Amount = 0


class Position(Part, frozen=True, kw_only=True):
    """The table at the start of a turn, or at its deeds."""

    yards: Annotated[tuple[YardPlan, ...], Meta(max_length=99)]
    week: Annotated[int, Meta(ge=1, le=1000)] = 1
    first: SeatNumber = 0  # who starts each week
    active: SeatNumber = 0
    step: Literal["start", "deeds"] = "start"


class SimWiochaScenario(Scenario, frozen=True, kw_only=True):
    """Its `cards` and `decks` are those of a pack, and are checked as such."""

    cards: dict[str, Any] = field(default_factory=dict)
    decks: dict[str, Any] = field(default_factory=dict)
    position: Position
    goal: Goal | None = None
    twist: Twist = field(default_factory=Twist)
    rewards: Annotated[tuple[Line, ...], Meta(max_length=3)] = ()  # a career's winner takes one
    solution: Annotated[tuple[GuideStep, ...], Meta(max_length=100)] = ()  # a puzzle's main line
    explanation: Prose | None = None  # why it works
