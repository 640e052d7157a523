"""What a game gives to the lab."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct


class Summary(Struct):
    """What the lab counts in one finished game."""

    length: int  # in the game's own unit
    first: int  # the seat that began
    actions: Counter[str]
    # The game's own measures, each with how often its outcomes came up.
    counts: Mapping[str, Mapping[str, int] | Mapping[int, int]] = {}
    drawn: Sequence[set[str]] = ()  # by seat
    played: Sequence[set[str]] = ()
