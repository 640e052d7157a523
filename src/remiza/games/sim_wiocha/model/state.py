"""The state of a game of Sim Wiocha, as plain data.

Hands and piles hold card ids. A card gets a number only when it is played, so a number never
follows a hidden card. Frozen records are shared between copies.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from remiza.core.protocol import Mutable, Result
from remiza.games.sim_wiocha.setup import SimWiochaSetup

STARTING_JABOL = 10
FATAL_ANGER = 5
END_OF_RAID = -1
NO_TARGET = -1

MOST = 1_000_000  # a pack's cards could multiply jabol, debt or anger past any bound
Count = Annotated[int, Meta(ge=0, le=MOST)]
MarkKind = Literal[
    "strength",
    "resistance",
    "demolition",
    "foiled",
    "beaten",
    "away",
    "halted",
    "cut_income",
    "divert_income",
]
Outcome = Literal["smash", "kick", "riot", "demolish"]
RaidStage = Literal["pairing", "fight", "outcomes", "revenge", "siege"]


class Mark(Struct, frozen=True, gc=False):
    """A lasting effect on a group, a place or a player."""

    kind: MarkKind
    until: int  # the seat whose next turn ends it, or END_OF_RAID
    amount: int = 0


class Gear(Struct, frozen=True, gc=False):
    """A property card in play."""

    id: int
    card: str
    exhausted: bool = False


class Member(Struct, frozen=True, gc=False):
    id: int
    card: str
    gear: Gear | None = None


class Group(Mutable):
    id: int  # its first member's, which is the crowd if it has one
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=2)]
    exhausted: bool = True
    job: int = 0  # the place where it works
    marks: tuple[Mark, ...] = ()


class Place(Mutable):
    id: int
    card: str
    exhausted: bool = True
    marks: tuple[Mark, ...] = ()


class Player(Mutable):
    deck: list[str]  # drawn from the end
    hand: list[str]
    aside: list[str]
    places: list[Place]
    groups: list[Group]
    spent: tuple[str, ...] = ()  # played or removed, in the open
    marks: tuple[Mark, ...] = ()
    jabol: Count = STARTING_JABOL
    anger: Count = 0
    debt: Count = 0
    out_in_week: Count = 0

    def mark_holders(self) -> "list[Player | Group | Place]":
        return [self, *self.groups, *self.places]

    def copy(self) -> "Player":
        twin = self.__copy__()
        twin.deck, twin.hand, twin.aside = self.deck[:], self.hand[:], self.aside[:]
        twin.places = [place.__copy__() for place in self.places]
        twin.groups = [group.__copy__() for group in self.groups]
        return twin


# Pending work. The engine runs the top record until somebody must decide.


class Turn(Mutable, tag="turn"):
    step: Literal["start", "deeds", "end"] = "start"
    raided: tuple[int, ...] = ()
    rearrangements: Count = 0


class SetAside(Mutable, tag="set_aside"):
    picks: tuple[str, ...] = ()


class Duel(Struct, frozen=True, gc=False):
    attacker: int
    defender: int = 0  # 0 if unopposed
    attack: int = 0
    defence: int = 0
    winner: int = 0  # a group; 0 if nobody wins

    @property
    def effect(self) -> int:
        return abs(self.attack - self.defence) if self.winner else 0


class Order(Struct, frozen=True, gc=False):
    """The outcome that a winning group takes."""

    group: int
    outcome: Outcome
    place: int = 0


class Raid(Mutable, tag="raid"):
    victim: int
    stage: RaidStage = "pairing"
    duels: tuple[Duel, ...] = ()
    all_paired: bool = False  # as it stood when the duels were fought
    orders: tuple[Order, ...] = ()
    held_back: tuple[int, ...] = ()
    brought_in: tuple[int, ...] = ()
    all_passed: bool = False


class Announcement(Mutable, tag="announcement"):
    """An event, a special or an ability that is paid for and waits for answers."""

    id: int
    seat: int
    card: str
    ability: int
    source: int  # the group or place that it comes from; 0 from the hand
    orgs: int
    target: int
    all_passed: bool = False


class Trigger(Mutable, tag="trigger"):
    seat: int
    card: str
    ability: int
    source: int


class Window(Mutable, tag="window"):
    """Waits for answers to the record beneath it."""

    id: int
    waiting: tuple[int, ...]


Pending = Turn | SetAside | Raid | Announcement | Trigger | Window


class State(Mutable):
    players: list[Player]
    pending: list[Pending]
    first: int = 0
    active: int = 0
    week: Count = 1
    last_id: Count = 100  # above every seat, so that a target's number says what it is
    result: Result | None = None

    def copy(self) -> "State":
        twin = self.__copy__()
        twin.players = [player.copy() for player in self.players]
        twin.pending = [record.__copy__() for record in self.pending]
        return twin


def new_state(setup: SimWiochaSetup) -> State:
    piles = ([card for card, n in deck.cards.items() for _ in range(n)] for deck in setup.decks)
    return State([Player(pile, [], [], [], []) for pile in piles], [Turn()])
