"""Messages from the Fluent catalogues, which the web client reads too."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal, Protocol, get_args

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["pl", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Translated(Protocol):
    """A text that is data, such as a card's name, and so is in no catalogue."""

    @property
    def pl(self) -> str:
        """In Polish."""

    @property
    def en(self) -> str:
        """In English."""


def in_language(text: Translated, language: Language) -> str:
    """The one of its versions that a reader of that language wants."""
    return text.pl if language == "pl" else text.en


_ENTRY = re.compile(r"^(?=-?[A-Za-z][\w-]* *=)", re.MULTILINE)
_NAME = re.compile(r"-?[A-Za-z][\w-]*")


@cache
def _entries(language: Language) -> dict[str, str]:
    """The source of each message and term. Parsing all at once would hold up every table."""
    return {
        entry.partition("=")[0].strip(): entry
        for file in (files("remiza") / "locales" / language).iterdir()
        for entry in _ENTRY.split(file.read_text(encoding="utf-8"))[1:]
    }


@cache
def _bundle(language: Language) -> "FluentBundle":
    from fluent.runtime import FluentBundle

    return FluentBundle([language], use_isolating=False)


@cache
def _bundle_with(language: Language, key: str) -> "FluentBundle":
    """Adds that message at its first use, with all that it may refer to."""
    from fluent.runtime import FluentResource

    bundle, entries, needed = _bundle(language), _entries(language), [key]
    for each in needed:
        needed += (entries.keys() & _NAME.findall(entries[each])).difference(needed)
    bundle.add_resource(FluentResource("\n".join(entries[each] for each in needed)))
    return bundle


def has_message(key: str) -> bool:
    """The catalogues have the same keys, so the language does not matter."""
    return key in _entries("en")


def translate(language: Language, key: str, values: Mapping[str, object] | None = None) -> str:
    """A missing key or value is a fault of ours, so it raises."""
    bundle = _bundle_with(language, key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, faults = bundle.format_pattern(pattern, dict(values or {}))
    if faults:
        raise ValueError(f"{language}/{key}: {faults[0]}")
    return str(text)


def signed(amount: int) -> str:
    """With a plus or a real minus sign, as a change is shown."""
    return f"{amount:+}".replace("-", "−")
