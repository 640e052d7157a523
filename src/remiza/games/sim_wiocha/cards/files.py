"""Reading a user's text file, and reporting all that is wrong with it at once."""

from collections.abc import Sequence
from pathlib import Path

from remiza.core.errors import RemizaError, quote
from remiza.core.protocol import Source
from remiza.core.text import Language

LARGEST_FILE = 2 * 1024 * 1024

Fault = tuple[str, RemizaError]  # where in the file, and what


class FileFaults(RemizaError):
    def __init__(self, file: str, faults: Sequence[Fault]) -> None:
        super().__init__("file-faults", file=file)
        self.faults = faults

    def message(self, language: Language = "en") -> str:
        lines = (f"  {where}: {fault.message(language)}" for where, fault in self.faults)
        return "\n".join([super().message(language), *lines])

    def __reduce__(self) -> tuple[object, ...]:
        return FileFaults, (self.details["file"], self.faults)


def read_text(source: Source) -> str:
    try:
        with Path(source).open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (OSError, TypeError, ValueError) as fault:
        cause = getattr(fault, "strerror", None) or quote(source)
        raise RemizaError("unreadable-file", file=str(source), cause=cause) from None
    if len(raw) > LARGEST_FILE:
        raise RemizaError("file-too-large", file=str(source), megabytes=LARGEST_FILE >> 20)
    try:
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1250", errors="replace")  # what Polish Windows saves
    return text.replace("\r\n", "\n").replace("\r", "\n")
