"""Monte Carlo search over sampled worlds, for any game that can state a decision as a `Search`.

Every candidate is tried in the same worlds, so luck cancels out of their differences. The
heuristic's choice is usually right, so the others are challengers: each stays only while it is
ahead of that choice, and the budget goes on the few decisions where one is.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Protocol, TypeVar

from remiza.core.protocol import Move

WorldT = TypeVar("WorldT")

BUDGET = 40_000  # of work, as a game counts it. It is no clock, so that a seed repeats
FEWEST_WORLDS = 2  # before a challenger is dropped for trailing
ENOUGH_WORLDS = 4  # before one is taken for leading clearly
MOST_WORLDS = 24
DROP_AT = 1.0  # standard errors behind the best challenger
CLEAR_AT = 2.0  # and ahead of the heuristic's choice, to stop early
SWITCH_AT = 0.5  # or once the budget is spent
NEGLIGIBLE = 0.001  # as a chance of winning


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
    """Spends about `BUDGET` at most, and less if the choice is clear."""
    default, *challengers = problem.candidates
    leads: dict[Move, list[float]] = {move: [] for move in challengers}  # in each world
    spent = worlds = 0
    while leads and spent < BUDGET and worlds < MOST_WORLDS:
        world, share = problem.sample(luck), BUDGET // (len(leads) + 1)
        worlds += 1
        par, work = problem.try_move(world, default, share)
        spent += work
        seen = {par}
        for move in list(leads):
            chance, work = problem.try_move(world, move, share)
            leads[move].append(chance - par)
            spent += work
            if worlds == 1 and chance in seen:  # the same plan in another order
                del leads[move]
            seen.add(chance)
        if worlds >= FEWEST_WORLDS:
            leads = _contenders(leads)
        if (
            worlds >= ENOUGH_WORLDS
            and leads
            and all(_is_ahead(v, CLEAR_AT) for v in leads.values())
        ):
            break
    ahead = [move for move in leads if _is_ahead(leads[move], SWITCH_AT)]
    return max(ahead, key=lambda move: sum(leads[move]), default=default)


def _is_ahead(leads: list[float], errors: float) -> bool:
    """Whether their mean is above nothing by that many standard errors."""
    mean, count = fmean(leads), len(leads)
    error = sqrt(sum((lead - mean) ** 2 for lead in leads) / (count * max(count - 1, 1)))
    return mean > errors * error + NEGLIGIBLE


def _contenders(leads: dict[Move, list[float]]) -> dict[Move, list[float]]:
    best = max(leads.values(), key=sum, default=[])
    return {
        move: own
        for move, own in leads.items()
        if fmean(own) > NEGLIGIBLE
        and not _is_ahead([b - a for a, b in zip(own, best, strict=True)], DROP_AT)
    }
