"""The stock text, and the headlines that a host pastes in."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from remiza.core.errors import RemizaError
from remiza.core.party import Headline
from remiza.core.text import LANGUAGES, Language

BLANK = "___"
ENDINGS = 3
LONGEST_HEADLINE = 100
LONGEST_LINE = 60
MOST_OWN = 200
FIRST_OWN = 10_000  # the number of a host's first headline, well past the stock's

_ANY_BLANK = re.compile(r"_{2,}")
_BULLET = re.compile(r"^(?:[-*•–]|\d{1,3}[.)]) ")


class Stock(Struct, frozen=True, forbid_unknown_fields=True):
    """One language's. Its jokes are its own, and no translation of another's."""

    comments: tuple[str, ...]
    headlines: tuple[Headline, ...]


@cache
def stock(language: Language) -> Stock:
    """Read when it is first needed."""
    file = files("remiza.games.wykoppp") / "stock" / f"{language}.toml"
    return msgspec.convert(tomllib.loads(file.read_text("utf-8")), Stock)


@cache
def stock_size() -> tuple[int, int]:
    """How many headlines and comments every language has. The rules know them only by number."""
    stocks = [stock(language) for language in LANGUAGES]
    return min(len(s.headlines) for s in stocks), min(len(s.comments) for s in stocks)


def headline(number: int, language: Language, own: Sequence[Headline] = ()) -> Headline:
    """A host's headline borrows the endings that it lacks from a stock one."""
    headlines = stock(language).headlines
    usual = headlines[number % len(headlines)]
    if not 0 <= number - FIRST_OWN < len(own):
        return usual
    mine = own[number - FIRST_OWN]
    return Headline(mine.text, (*mine.endings, *usual.endings)[:ENDINGS])


def read_headlines(lines: Sequence[str]) -> tuple[Headline, ...]:
    """A line has one blank, and any endings after `|`. Repeats and empty lines are dropped."""
    found: dict[str, Headline] = {}
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        text, *endings = (part.strip() for part in _BULLET.sub("", line).split("|"))
        text, blanks = _ANY_BLANK.subn(BLANK, text)
        if blanks != 1:
            raise RemizaError("wykoppp-headline-blank", line=number)
        if len(text) > LONGEST_HEADLINE:
            raise RemizaError("wykoppp-headline-long", line=number, most=LONGEST_HEADLINE)
        if len(endings) > ENDINGS or any(len(ending) > LONGEST_LINE for ending in endings):
            raise RemizaError("wykoppp-headline-endings", line=number, most=LONGEST_LINE)
        found.setdefault(text, Headline(text, tuple(filter(None, endings))))
        if len(found) > MOST_OWN:
            raise RemizaError("wykoppp-headline-count", most=MOST_OWN)
    return tuple(found.values())
