"""Names as people type them, made fit to store and to compare."""

import unicodedata
from collections.abc import Container
from hashlib import sha256


def tidy(text: str) -> str:
    """Without stray or invisible spaces."""
    visible = text.replace("\u200b", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(name: str, between_words: str = "") -> str:
    """Drops case, diacritics, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    spaced = (c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return between_words.join("".join(spaced).split())


def name_key(name: str) -> str:
    """Like `fold`, but keeps the signs that make another name of it, as in `Rolnicy+`."""
    signs = (c for c in name if c in "!?*" or unicodedata.category(c) in ("Sm", "Sc", "So"))
    return fold(name) + "".join(signs)


def new_id(name: str, taken: Container[str]) -> str:
    """For a card that has only a name, in any alphabet. It is the same at every reading."""
    words = fold(name.replace("+", " plus "), "-")
    if words and words.isascii() and words[:60] not in taken:
        return words[:60]
    latin = fold(words.encode("ascii", "ignore").decode(), "-")[:50] or "card"
    return f"{latin}-{sha256(name_key(name).encode()).hexdigest()[:8]}"
