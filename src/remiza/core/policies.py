"""What a game gives to the bots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from remiza.core.protocol import Move, SetupT, ViewT

WorldT = TypeVar("WorldT")

# Chooses one of the view's moves, of which there are at least two.
Policy = Callable[[SetupT, ViewT, Random], Move]


class Search(Protocol[WorldT]):
    """One decision, as a problem for `bots/search.py`."""

    @property
    def candidates(self) -> Sequence[Move]:
        """The moves worth trying, with the heuristic's own choice first."""

    def sample(self, luck: Random) -> WorldT:
        """A world that fits the view."""

    def try_move(self, world: WorldT, move: Move) -> tuple[float, int]:
        """The chance of winning after that move in a copy of the world, and the moves it took."""


@dataclass(frozen=True)
class Bots(Generic[SetupT, ViewT]):
    """A game's ways of choosing a move. Each sees the setup and a view, and nothing else."""

    # At least `easy`, which is the lesson's rival, and `normal`, which gives hints and stands in.
    policies: Mapping[str, Policy[SetupT, ViewT]]
    # If the game has one, it is the `hard` bot.
    search: Callable[[SetupT, ViewT], Search[Any]] | None = None
    # One-track players, which the lab measures the bots and the rules against.
    scripts: Mapping[str, Policy[SetupT, ViewT]] = field(default_factory=dict)
    # A move that even a random bot makes as soon as it can.
    chore: Move | None = None
