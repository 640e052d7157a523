"""Reading the edition that a file names, as people write it."""

from collections.abc import Iterable
from functools import cache

from remiza.core.editions import EDITIONS, Edition
from remiza.core.errors import RemizaError, unknown
from remiza.core.files import Fault, FileFaults
from remiza.core.text import LANGUAGES, translate
from remiza.games.sim_wiocha.packs.names import fold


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
