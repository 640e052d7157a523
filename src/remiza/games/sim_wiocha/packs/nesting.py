"""Refusing data that is nested far deeper than any card, before anything recurses into it.

A card that is only a little too deep passes here, and its own check says where the fault is.
"""

from typing import Any

from remiza.core.errors import RemizaError
from remiza.games.sim_wiocha.model.abilities import DEEPEST_NESTING

MOST_LEVELS = 40  # of lists and tables in one entry. A block takes up to four


def too_deep() -> RemizaError:
    """The error, which tells how deep a card's effects may go."""
    return RemizaError("pack-nesting", most=DEEPEST_NESTING)


def is_too_deep(entry: dict[str, Any]) -> bool:
    """Whether it has lists or tables below `MOST_LEVELS`."""
    level: list[Any] = [entry]
    for _ in range(MOST_LEVELS):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [v for values in inside for v in values if isinstance(v, dict | list | tuple)]
    return bool(level)
