"""The measures of what makes a game worth playing. A game names them, and this adds them up."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from math import ceil, floor, sqrt

from msgspec import Struct

from remiza.core.summary import MeasureKind, Reading
from remiza.lab.counts import WHOLE, Tally, Z, named, wilson

PACIFIST = "pacifist"  # a game's script that never attacks, and the measure of its wins


class Measure(Struct, frozen=True):
    """One figure of drama, between the `low` and `high` ends of its 95% interval."""

    name: str
    kind: MeasureKind
    value: float
    low: float
    high: float

    def show(self, figure: float) -> str:
        """A share as a percentage, and all else as a number."""
        return f"{figure:.1%}" if self.kind == "share" else f"{round(figure, 1):g}"


def count_drama(tally: Tally, drama: Mapping[str, Reading]) -> None:
    """Adds one game's readings."""
    for name, (kind, amount, out_of) in drama.items():
        tally["drama", name, kind] += 1
        if kind == "median":
            tally["spread", name, int(amount)] += 1
        elif out_of:
            part = round(amount * WHOLE)
            tally["ratio", name, "games"] += 1
            tally["ratio", name, "part"] += part
            tally["ratio", name, "whole"] += out_of
            tally["ratio", name, "part²"] += part * part
            tally["ratio", name, "part × whole"] += part * out_of
            tally["ratio", name, "whole²"] += out_of * out_of


def measures(tally: Tally) -> list[Measure]:
    """In the game's own order. A share of nothing, such as of no raids, is left out."""
    found = []
    kinds: tuple[MeasureKind, ...] = ("median", "mean", "share")
    names = [name for what, name, _ in tally if what == "drama"]
    for name in sorted(names, key=lambda name: name == PACIFIST):
        kind = next(kind for kind in kinds if tally["drama", name, kind])
        if kind == "median":
            figures = _median(named(tally, "spread", name))
        elif sums := named(tally, "ratio", name):
            figures = _ratio(sums, kind)
        else:
            continue
        found.append(Measure(name, kind, *(round(figure, 4) for figure in figures)))
    return found


def _median(counts: Mapping[int, int]) -> tuple[float, float, float]:
    """Its interval is that of the sign test: so many games either side of the middle."""
    values, reached = list(counts), list(accumulate(counts.values()))
    games = reached[-1]

    def nth(place: int) -> int:
        return values[bisect_left(reached, min(max(place, 1), games))]

    middle, reach = (games + 1) / 2, Z * sqrt(games) / 2
    median = (nth(floor(middle)) + nth(ceil(middle))) / 2
    return median, nth(floor(middle - reach)), nth(ceil(middle + reach))


def _ratio(sums: Mapping[str, int], kind: MeasureKind) -> tuple[float, float, float]:
    """The raids of one game are alike, so the interval goes by how much games differ."""
    games, part, whole = sums["games"], sums["part"], sums["whole"]
    value = part / WHOLE / whole
    scatter = sums["part²"] * whole**2 + part**2 * sums["whole²"]
    scatter -= 2 * part * whole * sums["part × whole"]
    variance = scatter / WHOLE**2 / whole**4
    if kind == "mean":
        reach = Z * sqrt(variance * games / max(games - 1, 1))
        return value, max(value - reach, 0), value + reach
    # As many independent trials as would scatter this much.
    trials = min(value * (1 - value) / variance, whole) if variance else games
    return value, *wilson(value * trials, trials)
