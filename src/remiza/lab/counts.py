"""Counts and their intervals. All are whole numbers, so the order of adding changes nothing."""

from collections import Counter
from math import sqrt
from typing import Any

from msgspec import Struct

# Keys are (what is counted, its kind, its name).
Tally = Counter[tuple[str, str, str | int]]

WHOLE = 720_720  # one win, in parts that any 16 or fewer players can share equally
Z = 1.96


class Rate(Struct, kw_only=True):
    """How often something won, between the `low` and `high` ends of its interval."""

    name: str | int
    games: int
    win_rate: float
    low: float
    high: float


def wilson(wins: float, games: float) -> tuple[float, float]:
    """The 95% score interval, which stays sound for few games and for rates near 0 or 1."""
    if not games:
        return 0.0, 1.0
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    spread = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return max(centre - spread, 0.0), min(centre + spread, 1.0)


def named(tally: Tally, what: str, kind: str) -> dict[Any, int]:
    """The counts of one kind, in the order of their names."""
    return dict(sorted((key[2], count) for key, count in tally.items() if key[:2] == (what, kind)))


def mean(tally: Tally, kind: str, name: str | int) -> float:
    """Over all its tries, and 0 if it had none."""
    return tally["sum", kind, name] / WHOLE / max(tally["tries", kind, name], 1)


def rate_fields(name: str | int, rate: float, games: int) -> dict[str, Any]:
    """Those of a `Rate`, for it or for a struct that adds to it."""
    low, high = (round(end, 4) for end in wilson(rate * games, games))
    return {"name": name, "games": games, "win_rate": rate, "low": low, "high": high}


def tallied_rate(tally: Tally, kind: str, name: str | int) -> dict[str, Any]:
    """As `rate_fields`, from a tally."""
    return rate_fields(name, mean(tally, kind, name), tally["tries", kind, name])
