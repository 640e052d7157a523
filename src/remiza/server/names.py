"""What people type for others to read: names and chat."""

import unicodedata

from remiza.core.errors import RemizaError

LONGEST_NAME = 24
LONGEST_LINE = 300
_DIRECTION_OVERRIDES = "\u202d\u202e\u2066\u2067\u2068"


def _clean(text: str, most: int) -> str | None:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    categories = {unicodedata.category(letter) for letter in text}
    # Controls and direction overrides could scramble the lines of a log.
    scrambles = "Cc" in categories or any(mark in text for mark in _DIRECTION_OVERRIDES)
    return None if scrambles or categories <= {"Cf", "Zs"} or len(text) > most else text


def clean_name(name: str) -> str:
    if (clean := _clean(name, LONGEST_NAME)) is None:
        raise RemizaError("bad-name", most=LONGEST_NAME)
    return clean


def clean_line(text: str) -> str:
    if (clean := _clean(text, LONGEST_LINE)) is None:
        raise RemizaError("bad-line", most=LONGEST_LINE)
    return clean
