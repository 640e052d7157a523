"""Editions of a game's built-in cards, and the rule for which one is played.

A game that has them has the option `edition`, and its setups name theirs.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from remiza.core.errors import RemizaError

Edition = Literal["first", "second"]
EDITIONS: tuple[Edition, ...] = ("first", "second")
DEFAULT_EDITION: Edition = "second"


class Claim(NamedTuple):
    """The edition that a pack or a deck list names."""

    file: str
    named: Edition | None

    @property
    def edition(self) -> Edition:
        """A file that names none was written when there was only the first."""
        return self.named or "first"


def settle(option: Edition | None, claims: Sequence[Claim]) -> Edition:
    """The option if it is given, or else the one that the files agree on, or else the default."""
    if option is not None:
        return option
    files = {claim.edition: claim.file for claim in reversed(claims)}
    if len(files) > 1:
        raise RemizaError("editions-differ", first=files["first"], second=files["second"])
    return next(iter(files), DEFAULT_EDITION)


def edition_of(setup_or_options: object) -> Edition | None:
    """None in a game without editions, and in options that leave it open."""
    return getattr(setup_or_options, "edition", None)
