"""Monte Carlo search over sampled worlds, for any game that can state a decision as a `Search`.

Every candidate is tried in the same worlds, so luck cancels out of their differences. A candidate
is dropped once it is unlikely to be best, and the heuristic's choice stands unless it is beaten.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Protocol, TypeVar

from remiza.core.protocol import Move

WorldT = TypeVar("WorldT")

BUDGET = 60_000  # of work, as a game counts it. It is no clock, so that a seed repeats
WORLDS_PER_ROUND = 4
MOST_WORLDS = 48
DROP_AT = 1.0  # standard errors behind the leader
SWITCH_AT = 0.7  # standard errors ahead of the heuristic's choice
NEGLIGIBLE = 0.002  # as a chance of winning


class Search(Protocol[WorldT]):
    """One decision, as a problem to search."""

    @property
    def candidates(self) -> Sequence[Move]:
        """The moves worth trying, with the heuristic's own choice first."""

    def sample(self, luck: Random) -> WorldT:
        """A world that fits the view."""

    def try_move(self, world: WorldT, move: Move, budget: int) -> tuple[float, int]:
        """The chance of winning after that move in a copy of the world, and the work it took."""


def best_move(problem: Search[WorldT], luck: Random) -> Move:
    """Spends up to `BUDGET` simulated moves, and fewer if the choice is clear."""
    default = problem.candidates[0]
    results: dict[Move, list[float]] = {move: [] for move in problem.candidates}
    spent = worlds = 0
    while len(results) > 1 and spent < BUDGET and worlds < MOST_WORLDS:
        world = problem.sample(luck)
        worlds += 1
        for move, chances in results.items():
            chance, work = problem.try_move(world, move, BUDGET // len(results))
            chances.append(chance)
            spent += work
        if worlds % WORLDS_PER_ROUND == 0:
            results = _contenders(results)
    if len(results) == 1:
        return next(iter(results))
    leader = _leader(results)
    if default in results and not _is_ahead(results[leader], results[default], SWITCH_AT):
        return default
    return leader


def _leader(results: dict[Move, list[float]]) -> Move:
    return max(results, key=lambda move: sum(results[move]))


def _gap(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """The mean difference, and its standard error."""
    differences = [a - b for a, b in zip(ours, theirs, strict=True)]
    mean, count = fmean(differences), len(differences)
    return mean, sqrt(sum((d - mean) ** 2 for d in differences) / (count * max(count - 1, 1)))


def _is_ahead(ours: list[float], theirs: list[float], errors: float) -> bool:
    mean, error = _gap(ours, theirs)
    return mean > errors * error + NEGLIGIBLE


def _contenders(results: dict[Move, list[float]]) -> dict[Move, list[float]]:
    best = results[_leader(results)]
    kept: dict[Move, list[float]] = {}
    for move, chances in results.items():
        # Two moves can be the same plan in another order. The earlier one is the heuristic's.
        is_twin = any(sum(map(abs, _gap(chances, other))) < NEGLIGIBLE for other in kept.values())
        if not is_twin and not _is_ahead(best, chances, DROP_AT):
            kept[move] = chances
    return kept
