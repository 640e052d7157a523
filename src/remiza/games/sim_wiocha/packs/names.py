"""Names as people type them, made fit to store and to compare."""

import re
import unicodedata
from collections.abc import Container
from hashlib import sha256

_WORD = re.compile(r"[^\W_]+")
_ODD = re.compile(r"[^\w\s,.;:-]")  # few signs are, and only they need looking up


def tidy(text: str) -> str:
    """Without stray or invisible spaces."""
    visible = text.replace("\u200b", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(name: str, between_words: str = "") -> str:
    """Drops case, diacritics, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    plain = _ODD.sub(lambda odd: "" if unicodedata.combining(odd[0]) else " ", letters)
    return between_words.join(_WORD.findall(plain))


def name_key(name: str) -> str:
    """Like `fold`, but keeps the signs that make another name of it, as in `Rolnicy+`."""
    odd = _ODD.findall(name)
    signs = (c for c in odd if c in "!?*" or unicodedata.category(c) in ("Sm", "Sc", "So"))
    return fold(name) + "".join(signs)


def new_id(name: str, taken: Container[str]) -> str:
    """For a card that has only a name, in any alphabet. It is the same at every reading."""
    words = fold(name.replace("+", " plus "), "-")
    if words and words.isascii() and words[:60] not in taken:
        return words[:60]
    latin = fold(words.encode("ascii", "ignore").decode(), "-")[:50] or "card"
    return f"{latin}-{sha256(name_key(name).encode()).hexdigest()[:8]}"
