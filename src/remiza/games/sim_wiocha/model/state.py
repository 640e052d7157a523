"""The state of a game of Sim Wiocha, as plain data.

Hands and piles hold card ids. A card gets a number only when it is played, so a number never
follows a hidden card. Frozen records are shared between copies.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from remiza.core.protocol import Mutable, Result
from remiza.games.sim_wiocha.model.pending import Pending, Turn
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup

STARTING_JABOL = 10
FATAL_ANGER = 5
END_OF_RAID, FOR_GOOD = -1, -2
RAIDS_REMEMBERED = 3
LAST_SEAT_NUMBER = 100  # cards are numbered above it, so that a target's number says what it is

MOST = 1_000_000  # a pack's cards could multiply jabol, debt or anger past any bound
Amount = Annotated[int, Meta(ge=0, le=MOST)]
MarkKind = Literal[
    "strength",
    "resistance",
    "income",
    "demolition",
    "foiled",
    "beaten",
    "away",
    "halted",
    "cut_income",
    "divert_income",
    "exposed_church",
    "exposed_state",
]


class Mark(Struct, frozen=True, gc=False):
    """A lasting effect on a group, a place or a player."""

    kind: MarkKind
    until: int  # the seat whose next turn ends it, END_OF_RAID or FOR_GOOD
    amount: int = 0


class Gear(Struct, frozen=True, gc=False):
    """A property card in play."""

    id: int
    card: str
    exhausted: bool = False


class Member(Struct, frozen=True, gc=False, cache_hash=True):
    """A crowd or a person in play, with the property that it holds."""

    id: int
    card: str
    gear: Gear | None = None


class Group(Mutable):
    """A crowd, a person, or a crowd led by a person."""

    id: int  # its first member's, which is the crowd if it has one
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=2)]
    exhausted: bool = True
    job: int = 0  # the place where it works
    marks: tuple[Mark, ...] = ()


class Place(Mutable):
    """A place card in play."""

    id: int
    card: str
    exhausted: bool = True
    marks: tuple[Mark, ...] = ()


Piece = Group | Place


class Player(Mutable):
    """One seat's yard, piles and numbers."""

    deck: list[str]  # drawn from the end
    hand: list[str]
    aside: list[str]
    places: list[Place]
    groups: list[Group]
    spent: tuple[str, ...] = ()  # played or removed, in the open
    marks: tuple[Mark, ...] = ()
    jabol: Amount = STARTING_JABOL
    anger: Amount = 0
    debt: Amount = 0
    out_in_week: Amount = 0
    # Cards that changed yards. With these, the deck list still tells which cards are unseen.
    moved_in: tuple[str, ...] = ()
    moved_out: tuple[str, ...] = ()
    raided_by: tuple[int, ...] = ()  # the last few, newest first. No rule uses it, but grudges do

    def mark_holders(self) -> "list[Player | Group | Place]":
        """The player and each of their pieces."""
        return [self, *self.groups, *self.places]

    def copy(self) -> "Player":
        """A twin that can change without changing this one."""
        twin = self.__copy__()
        twin.deck, twin.hand, twin.aside = self.deck[:], self.hand[:], self.aside[:]
        twin.places = [place.__copy__() for place in self.places]
        twin.groups = [group.__copy__() for group in self.groups]
        return twin


class Paper(Struct, frozen=True, gc=False):
    """The region's news. All of it is public."""

    now: str = ""  # this week's headline, if it has one
    coming: str = ""
    past: tuple[str, ...] = ()  # oldest first, and each once
    editors: tuple[int, ...] = ()  # those who have chosen a headline; the first has waited longest


class State(Mutable):
    """All that changes with play, the luck aside."""

    players: list[Player]
    pending: list[Pending]
    first: int = 0
    active: int = 0
    week: Amount = 1
    last_id: Amount = LAST_SEAT_NUMBER
    result: Result | None = None
    # The triggers that have gone off in this chain: the card's number, its id, and the ability.
    fired: tuple[tuple[int, str, int], ...] = ()
    news: Paper | None = None

    def copy(self) -> "State":
        """A twin that can change without changing this one."""
        twin = self.__copy__()
        twin.players = [player.copy() for player in self.players]
        twin.pending = [record.__copy__() for record in self.pending]
        return twin


def new_state(setup: SimWiochaSetup) -> State:
    """Empty yards, and each deck in the order of its list."""
    piles = ([card for card, n in deck.cards.items() for _ in range(n)] for deck in setup.decks)
    return State([Player(pile, [], [], [], []) for pile in piles], [Turn()])
