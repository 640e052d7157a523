"""Errors that bad input causes. Each has a stable code, and its wording is in the catalogues."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from remiza.core.text import Language, translate

_LONGEST_QUOTE = 80


class RemizaError(Exception):
    """The base of every error that bad input causes."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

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
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def unknown(code: str, name: object, choices: Iterable[str]) -> RemizaError:
    """For a name that is not among the choices, which the message lists."""
    return RemizaError(code, name=quote(name), choices=", ".join(choices))
