"""What a game gives to a table if everybody moves at once, and writes lines for others to read.

A written line never enters the rules. It goes with a move, and takes the place of the stock line
that the move picks, so `moves` stays a finite list.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct, field

from remiza.core.protocol import Move
from remiza.core.text import Language

Texts = dict[str, str | None]  # by key; None for a line that the host has struck


class Headline(Struct, frozen=True, forbid_unknown_fields=True):
    """A text with a blank, and the stock ways to fill it."""

    text: str
    endings: tuple[str, ...] = ()


class Writing(Struct, frozen=True):
    """The words of one game, which are kept beside its rules."""

    language: Language  # of the stock text
    own: tuple[Headline, ...] = ()
    lines: Texts = field(default_factory=dict)


class Stage(NamedTuple):
    """The public facts of a phase, by which a server paces it."""

    round: int
    phase: str
    seconds: float
    is_show: bool  # there is nothing to decide, and it lasts just so long
    ballot: tuple[int, ...]  # what an audience may vote for now


class Party(Protocol):
    """Each `state` is the game's own, secrets included, so no bot may ever get one."""

    longest_line: int

    def stage(self, state: Any) -> Stage:
        """The phase that the game is in."""

    def read_headlines(self, lines: Sequence[str]) -> tuple[Headline, ...]:
        """A host's own. A line that will not do is refused by its number."""

    def stack(
        self, state: Any, own: Sequence[Headline], seen: Sequence[str], language: Language
    ) -> None:
        """Before the start, so that the host's are dealt first and those `seen` last."""

    def dealt(self, state: Any, writing: Writing) -> list[str]:
        """The stock text that a rematch should count as seen."""

    def line_for(self, state: Any, seat: int, move: Move) -> str | None:
        """The key of the line that may be written with this move, if it takes one."""

    def texts(self, state: Any, view: Any, writing: Writing) -> Texts:
        """The words of all that this view shows or offers, and of nothing else."""
