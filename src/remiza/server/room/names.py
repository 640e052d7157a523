"""What people type for others to read: names and chat."""

import unicodedata

from remiza.core.errors import RemizaError
from remiza.server.limits import Limits

_DIRECTION_OVERRIDES = "\u202d\u202e\u2066\u2067\u2068"


def _clean(text: str, most: int) -> str | None:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    categories = {unicodedata.category(letter) for letter in text}
    # Controls and direction overrides could scramble the lines of a log.
    scrambles = "Cc" in categories or any(mark in text for mark in _DIRECTION_OVERRIDES)
    return None if scrambles or categories <= {"Cf", "Zs"} or len(text) > most else text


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
