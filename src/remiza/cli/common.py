"""What the commands share: the language, and the flags that set up a match."""

import json
import locale
import os
from collections.abc import Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.text import LANGUAGES, Language, translate
from remiza.games import GAMES

Lang = Annotated[
    str | None, typer.Option(envvar="REMIZA_LANG", metavar="pl|en", help="Overrides the locale.")
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Seed = Annotated[int | None, typer.Option(help="Repeats the luck.")]
Decks = Annotated[str | None, typer.Option(help="A deck id or file for each seat, with commas.")]
Packs = Annotated[list[Path] | None, typer.Option(help="A card pack; may be repeated.")]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="REMIZA_DB", metavar="PATH_OR_URL", help="By default, in your data folder."
    ),
]
Options = Annotated[list[str] | None, typer.Option(metavar="K=V", help="A rule option.")]

_override: ContextVar[Language | None] = ContextVar("language", default=None)


def use_language(given: str | None) -> None:
    """Takes a `--lang`, which may come before the command or after it."""
    if given is not None:
        if given not in LANGUAGES:
            raise unknown("unknown-language", given, LANGUAGES)
        _override.set("pl" if given == "pl" else "en")


def chosen_language() -> Language:
    """The one asked for, or else the system's: Polish if that is Polish, or English."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return _override.get() or ("pl" if system.lower().startswith(("pl", "polish")) else "en")


def say(key: str, **values: object) -> str:
    """One of the command line's messages, in the chosen language."""
    return translate(chosen_language(), f"cli-{key}", values)


def print_json(content: object) -> None:
    """Indented, and with Polish letters as they are."""
    print(msgspec.json.format(msgspec.json.encode(content)).decode())


def split_list(text: str | None) -> list[str] | None:
    """At commas. None, for a flag that was not given, stays None."""
    return None if text is None else [part.strip() for part in text.split(",")]


def parse_options(pairs: Sequence[str] | None) -> dict[str, object]:
    """From `name=value`. A value is read as JSON where it can be, and is otherwise text."""
    options: dict[str, object] = {}
    for pair in pairs or ():
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise RemizaError("bad-pair", given=quote(pair))
        try:
            options[name] = None if value.lower() == "none" else json.loads(value.lower())
        except (ValueError, RecursionError):
            options[name] = value
    return options


def write_file(file: Path, content: str | bytes) -> None:
    """Text is written as UTF-8. A failure is an error that names the file."""
    try:
        file.write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as fault:
        raise RemizaError("unwritable-file", file=str(file), cause=str(fault.strerror)) from None
