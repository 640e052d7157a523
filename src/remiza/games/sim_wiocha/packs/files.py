"""Reading a user's file, and reporting all that is wrong with it at once."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from remiza.core.errors import RemizaError, quote
from remiza.core.files import decode_text
from remiza.core.protocol import Source
from remiza.core.text import Language, translate
from remiza.core.workshop import LARGEST_PACK

MOST_FAULTS_SHOWN = 200


class Fault(NamedTuple):
    """One thing wrong in a file, with the entry and the field where it is."""

    key: str
    error: RemizaError
    row: int = 0  # or line, where the file has them

    def message(self, language: Language) -> str:
        """One line: the place, then the error."""
        row = translate(language, "error-row", {"row": str(self.row)}) if self.row else ""
        where = ", ".join(part for part in (row, self.key) if part)
        return (f"{where}: " if where else "") + self.error.message(language)


class FileFaults(RemizaError):
    """Everything wrong with one file, in the order of its lines."""

    def __init__(self, file: str, faults: Sequence[Fault]) -> None:
        super().__init__("file-faults", file=file)
        self.faults = sorted(faults, key=lambda fault: fault.row)

    def message(self, language: Language = "en") -> str:
        """A heading, and a line for each of the first `MOST_FAULTS_SHOWN` faults."""
        lines = [fault.message(language) for fault in self.faults[:MOST_FAULTS_SHOWN]]
        if more := len(self.faults) - len(lines):
            lines.append(translate(language, "error-more-faults", {"amount": more}))
        return "\n  ".join([super().message(language), *lines])

    def __reduce__(self) -> tuple[object, ...]:
        return FileFaults, (self.details["file"], self.faults)


def too_large(file: str) -> RemizaError:
    """The error for a file past `LARGEST_PACK`."""
    return RemizaError("file-too-large", file=file, megabytes=LARGEST_PACK >> 20)


def read_bytes(source: Source) -> bytes:
    """The file's content. One that is too large is refused without being read whole."""
    try:
        with Path(source).open("rb") as file:
            raw = file.read(LARGEST_PACK + 1)
    except (OSError, TypeError, ValueError) as fault:
        cause = getattr(fault, "strerror", None) or quote(source)
        raise RemizaError("unreadable-file", file=str(source), cause=cause) from None
    if len(raw) > LARGEST_PACK:
        raise too_large(str(source))
    return raw


def plain_text(raw: bytes) -> str:
    """A file's text, with one kind of line ending, ordinary spaces and no DOS end mark."""
    text = decode_text(raw)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")


def tidy(text: str) -> str:
    """Without stray or invisible spaces."""
    visible = text.replace("\u200b", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(name: str, between_words: str = "") -> str:
    """Drops case, diacritics, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    spaced = (c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return between_words.join("".join(spaced).split())
