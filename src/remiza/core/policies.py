"""What a game gives to the bots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Protocol, TypeVar

from remiza.core.protocol import Move, SetupT, ViewT

Seen = TypeVar("Seen", contravariant=True)

# Luck for one decision. It is made only when asked for, as most decisions need none.
Luck = Callable[[], Random]


class Strategy(Protocol[Seen]):
    """One bot's way of playing. It may keep what it has worked out, but never what it has seen."""

    def choose(self, view: Seen, luck: Luck) -> Move:
        """One of the view's moves, of which there are at least two."""

    def cut_in(self, view: Seen, luck: Luck) -> Move | None:
        """A move to make although the game is not waiting for it, if one is worth it."""


# Takes the setup, and the name of a character or None.
NewStrategy = Callable[[SetupT, str | None], Strategy[ViewT]]


@dataclass(frozen=True)
class _Plain(Generic[SetupT, ViewT]):
    policy: Callable[[SetupT, ViewT, Random], Move]
    setup: SetupT

    def choose(self, view: ViewT, luck: Luck) -> Move:
        return self.policy(self.setup, view, luck())

    def cut_in(self, view: ViewT, luck: Luck) -> None:
        return None


def plain(policy: Callable[[SetupT, ViewT, Random], Move]) -> NewStrategy[SetupT, ViewT]:
    """The strategy of a function that chooses a move, has no character and never cuts in."""
    return lambda setup, character: _Plain(policy, setup)


@dataclass(frozen=True)
class Bots(Generic[SetupT, ViewT]):
    """A game's ways of choosing a move. Each sees the setup and a view, and nothing else."""

    # Weakest first. `easy` is the lesson's rival, and `normal` gives hints and stands in.
    levels: Mapping[str, NewStrategy[SetupT, ViewT]]
    # One-track players, which the lab measures the bots and the rules against.
    scripts: Mapping[str, NewStrategy[SetupT, ViewT]] = field(default_factory=dict)
    # A move that even a random bot makes as soon as it can.
    chore: Move | None = None
    # Any level can have one, written as in "normal:bold".
    characters: Sequence[str] = ()
    # The kinds of public event after which bots think of cutting in.
    cut_in_after: frozenset[str] = frozenset()
