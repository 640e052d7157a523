"""What a match pins at its start: options, cards, decks, and a scenario's goal and twist."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from remiza.core.editions import Edition
from remiza.core.protocol import Setup
from remiza.games.sim_wiocha.model.cards import Card, Deck
from remiza.games.sim_wiocha.model.records import Record, Slug

PLAYER = 0  # the seat that a scenario's goal is for

Seat = Annotated[int, Meta(ge=0, le=15)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The length of a game, its house rules, and its cards."""

    weeks: Annotated[int, Meta(ge=0, le=1000)] = 30  # 0 for no limit
    fast: bool = False
    first_out_ends: bool = False
    riot_cap: Annotated[int, Meta(ge=0, le=5)] | None = None
    edition: Edition | None = None  # None leaves it to the packs and deck lists
    news: bool = False


class Goal(Record, frozen=True):
    """What seat 0 must do. The game ends as soon as that is done, or can no longer be.

    `win` is the usual victory. `oust` needs the rival in `seat` to be out, and `demolish` needs
    the place `card` to be gone from that rival's yard. Each must happen by the end of seat 0's
    turn in `week`, unless that is 0. `survive` needs seat 0 to be in when `week` ends.
    """

    kind: Literal["win", "survive", "oust", "demolish"] = "win"
    seat: Seat = 1
    card: Slug | None = None
    week: Annotated[int, Meta(ge=0, le=1000)] = 0


class Twist(Record, frozen=True):
    """How a scenario bends the game.

    `allies` are teams, whose members are not one another's rivals and win together. The bonuses
    and triggers of `cards` work as if every yard had those cards, and nothing can remove them.
    """

    allies: Annotated[
        tuple[Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=15)], ...],
        Meta(max_length=8),
    ] = ()
    cards: Annotated[tuple[Slug, ...], Meta(max_length=4)] = ()


class SimWiochaSetup(Setup, frozen=True):
    """The public facts of a match, which never change."""

    options: Options
    cards: dict[str, Card]
    decks: tuple[Deck, ...]  # one for each seat
    goal: Goal | None = None
    twist: Twist = Twist()

    def __post_init__(self) -> None:
        if self.options.edition is None:
            force_setattr(self, "options", replace(self.options, edition=self.edition))

    @property
    def edition(self) -> Edition:
        """One that was stored with none named is of the first."""
        return self.options.edition or "first"

    @cached_property
    def sides(self) -> tuple[frozenset[int], ...]:
        """For each seat, itself and its allies."""
        return tuple(
            frozenset({seat}.union(*(team for team in self.twist.allies if seat in team)))
            for seat in range(self.players)
        )

    @cached_property
    def headlines(self) -> tuple[str, ...]:
        """The shared pile of news, which is empty unless that house rule is on."""
        cards = self.cards.values() if self.options.news else ()
        return tuple(card.id for card in cards if card.type == "news")

    @cached_property
    def cards_used(self) -> tuple[Card, ...]:
        """Those that this match can meet, in the order of the whole set."""
        used = set(self.twist.cards).union(*(deck.cards for deck in self.decks), self.headlines)
        return tuple(card for key, card in self.cards.items() if key in used)

    @cached_property
    def timings(self) -> frozenset[str]:
        """Those of all the abilities in this match. No other triggers need be looked for."""
        return frozenset().union(*(card.timings for card in self.cards_used))

    @cached_property
    def bonuses_cross_yards(self) -> bool:
        """Whether a change to one yard can change the numbers of another."""
        return any(bonus.scope != "own" for card in self.cards_used for bonus in card.bonuses)
