"""Reading a user's file, whatever saved it, and reporting all that is wrong with it at once."""

import re
import tomllib
from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from remiza.core.errors import RemizaError, quote
from remiza.core.protocol import Source
from remiza.core.text import Language, translate
from remiza.core.workshop import LARGEST_PACK

MOST_FAULTS_SHOWN = 200

# cp1250 is what Polish Windows saves. Among equally good readings, the first is taken.
_LIKELY = ("utf_8", "utf_16", "cp1250", "utf_16_le", "utf_16_be")
_NOT_POLISH = re.compile("[^\t\n\r -~ąćęłńóśźżĄĆĘŁŃÓŚŹŻ]")

# A dotted key nests with no brackets, and tomllib's memory grows with the square of its length.
# A card's text has at most 200 characters, so it cannot look like this.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){101}"""
)


def decode_text(raw: bytes) -> str:
    """Reads UTF-8 or UTF-16, with or without a byte order mark, or cp1250.

    It never fails: bytes that are no text are left for the caller's parser to complain of.
    """
    readings = {
        encoding: reading
        for encoding in _LIKELY
        for reading in from_bytes(raw, cp_isolation=[encoding], threshold=inf)
    }
    if marked := [reading for reading in readings.values() if reading.bom]:
        return str(marked[0])
    # The library's own ranking needs more text than a short deck list has: to it, "GĘŚ" in
    # cp1250 is sound UTF-8, and "{}" in UTF-16 is Chinese.
    texts = [*map(str, readings.values()), raw.decode("cp1250", errors="replace")]
    return min(texts, key=lambda text: _NOT_POLISH.subn("", text)[1])


class Fault(NamedTuple):
    """One thing wrong in a file, with the entry and the field where it is."""

    key: str
    error: RemizaError
    row: int = 0  # or line, where the file has them
    sheet: str = ""  # in a workbook that has several

    def message(self, language: Language) -> str:
        """One line: the place, then the error."""
        row = translate(language, "error-row", {"row": str(self.row)}) if self.row else ""
        sheet = self.sheet and translate(language, "error-sheet", {"sheet": self.sheet[:40]})
        where = ", ".join(part for part in (sheet, row, self.key) if part)
        return (f"{where}: " if where else "") + self.error.message(language)


class FileFaults(RemizaError):
    """Everything wrong with one file, in the order of its lines. Typed work has the name ""."""

    def __init__(self, file: str, faults: Sequence[Fault]) -> None:
        super().__init__("file-faults", file=file)
        self.faults = sorted(faults, key=lambda fault: (fault.sheet, fault.row))

    def message(self, language: Language = "en") -> str:
        """A heading, and a line for each of the first `MOST_FAULTS_SHOWN` faults."""
        lines = [fault.message(language) for fault in self.faults[:MOST_FAULTS_SHOWN]]
        if more := len(self.faults) - len(lines):
            lines.append(translate(language, "error-more-faults", {"amount": more}))
        is_file = bool(self.details["file"])
        heading = super().message(language) if is_file else translate(language, "error-to-fix")
        return "\n  ".join([heading, *lines])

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


def parse_toml(text: str) -> dict[str, Any]:
    """Raises `ValueError` for bad syntax, and `RecursionError` for what is too deep to parse."""
    if _ENDLESS_KEY.search(text):
        raise RecursionError
    return tomllib.loads(text)
