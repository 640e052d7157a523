"""A game as numbers, for learning agents. It is plain Python: only `remiza.rl` makes arrays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.protocol import View

LARGEST_SIZE = 1000

# A move, or a part of one, in terms that hold in every position, such as ("organise", 3).
Action = tuple[str | int, ...]
# Values by the name of their column. Those left out are 0.
Values = Mapping[str, int]
# The name of a table, the number of a row in it, and that row's values.
Row = tuple[str, int, Values]

_ViewT_contra = TypeVar("_ViewT_contra", bound=View, contravariant=True)


class Grid(NamedTuple):
    """The shape of one of an observation's tables."""

    rows: int
    columns: Sequence[str]


class Encoding(Protocol[_ViewT_contra]):
    """Made for one setup. It gets only views, so it cannot give away a secret."""

    sizes: Mapping[str, int]
    actions: Sequence[Action]
    tables: Mapping[str, Grid]
    out_is_final: bool  # a seat that is out is never asked anything again

    def spell(self, view: _ViewT_contra) -> Iterable[tuple[Action, ...]]:
        """The actions that make each of the view's moves. No spelling may begin another."""

    def describe(self, view: _ViewT_contra) -> Iterable[Row]:
        """The rows that are not empty."""


def read_sizes(defaults: Mapping[str, int], given: object) -> dict[str, int]:
    """A game's sizes, with those that a user has changed."""
    if not isinstance(given, Mapping):
        raise RemizaError("rl-not-a-mapping", name="sizes", given=quote(given))
    for name, size in given.items():
        if name not in defaults:
            raise unknown("rl-unknown-size", name, defaults)
        if type(size) is not int or not 1 <= size <= LARGEST_SIZE:
            raise RemizaError("rl-bad-size", name=name, given=quote(size), most=LARGEST_SIZE)
    return {**defaults, **given}


def check_size(sizes: Mapping[str, int], name: str, needed: int) -> None:
    """Refuses a position that does not fit, since leaving a part out would hide legal moves."""
    if needed > sizes[name]:
        raise RemizaError("rl-too-large", name=name, size=sizes[name], needed=needed)


def named(prefix: str, words: Iterable[object]) -> list[str]:
    """A column for each word, such as `stage_fight`."""
    return [f"{prefix}_{word}" for word in words]
