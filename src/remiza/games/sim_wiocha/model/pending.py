"""Pending work: the records on the engine's stack.

From the bottom, the stack holds the turn, then a raid, the setting aside or an editor's choice,
then announced cards, then abilities that wait or are resolving, and on top a window or a choice.
Each record's behaviour is in the one `Handler` that names it.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from remiza.core.protocol import Mutable
from remiza.games.sim_wiocha.model.abilities import Path

NO_TARGET = NO_ANSWER = NOBODY = -1

Outcome = Literal["smash", "kick", "riot", "demolish"]
RaidStage = Literal["pairing", "fight", "outcomes", "revenge", "siege"]
# Something that an ability acts on: its owner, and its number. A player's number is their seat.
Mention = tuple[int, int]


class Turn(Mutable, tag="turn"):
    """The active player's turn. Triggers can resolve between any two of its steps."""

    step: Literal["start", "income", "deeds", "end", "done"] = "start"
    raided: tuple[int, ...] = ()
    rearrangements: Annotated[int, Meta(ge=0)] = 0


class SetAside(Mutable, tag="set_aside"):
    """The end of a turn, when cards are picked to leave the hand."""

    picks: tuple[str, ...] = ()


class Duel(Struct, frozen=True, gc=False):
    """One pair in a raid. Its numbers are filled in when it is fought."""

    attacker: int
    defender: int = 0  # 0 if unopposed
    attack: int = 0
    defence: int = 0
    winner: int = 0  # a group; 0 if nobody wins

    @property
    def effect(self) -> int:
        """By how much it was won."""
        return abs(self.attack - self.defence) if self.winner else 0


class Order(Struct, frozen=True, gc=False):
    """The outcome that a winning group takes."""

    group: int
    outcome: Outcome
    place: int = 0


class Raid(Mutable, tag="raid"):
    """The active player's raid on a rival's yard."""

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


class Cause(Struct, frozen=True, gc=False):
    """What set off a trigger: the other player, and in a duel their group and the effect."""

    foe: int = NOBODY
    group: int = 0
    effect: int = 0


NO_CAUSE = Cause()


class Trigger(Mutable, tag="trigger"):
    """An ability that has been set off, and has yet to find its targets."""

    seat: int
    card: str
    ability: int
    source: int
    orgs: int
    cause: Cause = NO_CAUSE
    answer: int = NO_ANSWER  # from the `Choice` that lay on it


class Step(Struct, frozen=True, gc=False):
    """An effect that is still to be done, with what the blocks around it have settled."""

    path: Path
    them: int = NOBODY
    picked: tuple[Mention, ...] | None = None
    player: int = NOBODY  # for a block that names several players, the one whose go this is


class Resolving(Mutable, tag="resolving"):
    """An ability in the middle of its effects. A block puts its branch in front of `steps`."""

    seat: int
    card: str
    ability: int
    source: int
    orgs: int
    targets: tuple[Mention, ...]
    steps: tuple[Step, ...]
    feuds: tuple[int, ...] = ()  # who gains anger at the end, as mafia and state have clashed
    cause: Cause = NO_CAUSE
    answer: int = NO_ANSWER


class Choice(Mutable, tag="choice"):
    """A question from the ability beneath it: one of a block's options, or one of some targets."""

    seat: int
    path: Path  # of the block that asks; empty if a trigger asks for its target
    options: tuple[int, ...]
    targets: tuple[int, ...] = ()


class Editing(Mutable, tag="editing"):
    """A player who is out chooses next week's headline, before a turn begins."""

    seat: int
    offers: tuple[str, ...]


class Window(Mutable, tag="window"):
    """Waits for answers to the record beneath it."""

    id: int
    waiting: tuple[int, ...]


Pending = Turn | Editing | SetAside | Raid | Announcement | Trigger | Resolving | Choice | Window
