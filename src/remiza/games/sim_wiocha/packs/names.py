"""Names as people type them, made fit to store and to compare."""

import unicodedata


def tidy(text: str) -> str:
    """Without stray or invisible spaces."""
    visible = text.replace("\u200b", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(name: str, between_words: str = "") -> str:
    """Drops case, diacritics, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    spaced = (c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return between_words.join("".join(spaced).split())
