"""Which edition a file is for, and which one is played."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from remiza.core.errors import RemizaError, unknown
from remiza.core.files import Fault, FileFaults
from remiza.core.text import LANGUAGES, translate
from remiza.games.sim_wiocha.model.cards import DEFAULT_EDITION, EDITIONS, Edition
from remiza.games.sim_wiocha.packs.names import fold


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


@cache
def _spellings() -> dict[str, Edition]:
    return {
        fold(word): edition
        for number, edition in enumerate(EDITIONS, 1)
        for language in LANGUAGES
        for word in (
            str(number),
            translate(language, f"sheet-edition-{edition}"),
            translate(language, f"sim-wiocha-option-edition-{edition}"),
        )
    }


def read_edition(given: object) -> Edition:
    """From its name in either language, or its number."""
    word = fold(str(given).removesuffix(".0")) if isinstance(given, str | int | float) else ""
    if word not in _spellings():
        raise unknown("unknown-edition", given, EDITIONS)
    return _spellings()[word]


def one_edition(mentions: Iterable[tuple[int, object]], file: str) -> Edition | None:
    """The edition that these numbered lines of a file name. No two of them may differ."""
    named: Edition | None = None
    faults = []
    for line, given in mentions:
        try:
            edition = read_edition(given)
        except RemizaError as error:
            faults.append(Fault("", error, line))
            continue
        named = named or edition
        if edition != named:
            faults.append(Fault("", RemizaError("edition-twice"), line))
    if faults:
        raise FileFaults(file, faults)
    return named
