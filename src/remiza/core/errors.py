"""Errors that bad input causes. Each has a stable code, and its wording is in the catalogues."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from remiza.core.text import Language, translate

_LONGEST_QUOTE = 80
_LONGEST_DETAIL = 500  # Fluent refuses a value of a few thousand characters


class RemizaError(Exception):
    """The base of every error that bad input causes."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = {
            name: _cut(value, _LONGEST_DETAIL) if isinstance(value, str) else value
            for name, value in details.items()
        }

    def message(self, language: Language = "en") -> str:
        """The cause, as a sentence for whoever gave the input."""
        return translate(language, f"error-{self.code}", self.details)

    def __str__(self) -> str:
        return self.message()

    def __reduce__(self) -> tuple[Any, ...]:  # so that it survives the trip from a worker process
        return partial(type(self), self.code, **self.details), ()


class IllegalMove(RemizaError):
    """A move that the game does not offer to that seat now. Nothing has changed."""


class MissingExtra(RemizaError, ImportError):
    """For a module that cannot be imported without one of the package's extras."""


def quote(value: object) -> str:
    """Shows input in a message, however long or odd it is."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a huge number, or deep nesting
        text = type(value).__name__
    return _cut(text, _LONGEST_QUOTE)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def unknown(code: str, name: object, choices: Iterable[str]) -> RemizaError:
    """For a name that is not among the choices. The message lists them, or the likeliest."""
    listed = list(choices)
    if len(", ".join(listed)) > _LONGEST_DETAIL:
        listed = [*likeliest(quote(name), listed, 5), "…"]
    return RemizaError(code, name=quote(name), choices=", ".join(listed))


def likeliest(word: str, choices: Iterable[str], most: int = 1, least: int = 0) -> list[str]:
    """The choices that are most like the word, and at `least` so many percent alike."""
    from rapidfuzz import fuzz, process

    found = process.extract(
        word[:_LONGEST_QUOTE], list(choices), scorer=fuzz.ratio, limit=most, score_cutoff=least
    )
    return [choice for choice, _, _ in found]
