"""Messages from the Fluent catalogues, which the web client reads too."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal, get_args

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["pl", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def _bundle(language: Language) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("remiza") / "locales" / language).iterdir():
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


def has_message(key: str) -> bool:
    return _bundle("en").has_message(key)


def translate(language: Language, key: str, values: Mapping[str, object] | None = None) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, faults = bundle.format_pattern(pattern, dict(values or {}))
    if faults:
        raise ValueError(f"{language}/{key}: {faults[0]}")
    return str(text)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
