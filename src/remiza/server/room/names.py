"""What people type for others to read: names and chat."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from remiza.core.errors import RemizaError
from remiza.server.limits import Limits

_DIRECTION_OVERRIDES = "\u202d\u202e\u2066\u2067\u2068"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # fillers, which draw nothing
_UNSEEN = ("Cf", "Zs", "Mn", "Me")


def looks_of(text: str) -> str:
    """What two names share if a reader would take them for one. It is empty for a blank."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    return "".join(
        each
        for each in letters
        if each not in _BLANK_LETTERS and unicodedata.category(each) not in _UNSEEN
    )


def numbered(name: str, others: Iterable[str], most: int) -> str:
    """The name, with the lowest number that tells it from the others if it needs one."""
    taken = {looks_of(other) for other in others}
    tails = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: most - len(tail)].rstrip() + tail for tail in tails)
    return next(each for each in names if looks_of(each) not in taken)


def _clean(text: str, most: int) -> str | None:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    categories = {unicodedata.category(letter) for letter in text}
    # Controls and direction overrides could scramble the lines of a log.
    scrambles = "Cc" in categories or any(mark in text for mark in _DIRECTION_OVERRIDES)
    return None if scrambles or len(text) > most or not looks_of(text) else text


def clean_name(name: str, limits: Limits) -> str:
    """With its spaces tidied. One that is blank, too long or could scramble a log is refused."""
    if (clean := _clean(name, limits.name_length)) is None:
        raise RemizaError("bad-name", most=limits.name_length)
    return clean


def clean_line(text: str, most: int) -> str:
    """As `clean_name`, for a line of at most that many characters."""
    if (clean := _clean(text, most)) is None:
        raise RemizaError("bad-line", most=most)
    return clean
