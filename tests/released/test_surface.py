"""The public surface. Lines are added to surface.txt, and never removed."""

import inspect
import re
from pathlib import Path
from typing import get_args

import pytest
from typer.main import get_command

import remiza
from remiza.cli import app
from remiza.games import GAMES
from remiza.games.sim_wiocha.model import abilities, cards
from remiza.games.sim_wiocha.packs.columns import COLUMNS
from remiza.lab import deck_search, report
from remiza.server.app import create_app
from remiza.server.limits import Limits
from remiza.server.messages import Settings

PROMISED = Path(__file__).with_name("surface.txt").read_text().splitlines()
MANUAL = "".join(
    page.read_text("utf-8") for page in (Path(__file__).parents[2] / "docs").glob("*.md")
)


def python_names():
    things = {name: getattr(remiza, name) for name in remiza.__all__}
    things |= {f"rl {name}": getattr(remiza.rl, name) for name in remiza.rl.__all__}
    for name, thing in things.items():
        yield f"python {name}"
        if inspect.isfunction(thing):
            yield from (f"python {name} {each}" for each in inspect.signature(thing).parameters)
        else:
            yield from (f"python {name} {each}" for each in vars(thing) if each[0] != "_")


def flags(command, path="remiza"):
    yield f"command {path}"
    for parameter in command.params:
        yield from (f"command {path} {flag}" for flag in parameter.opts if flag[0] == "-")
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def routes_and_fields():
    document = create_app(None).openapi()
    for path, methods in document["paths"].items():
        yield from (f"route {method.upper()} {path}" for method in methods)
    for name, schema in document["components"]["schemas"].items():
        yield f"json {name}: {' '.join(schema.get('properties', ()))}"


def settings_and_formats():
    structs = {"limit": Limits, "setting": Settings}
    structs |= {f"option {game.id}": game.options_type for game in GAMES.values()}
    for record in (
        cards.Card,
        cards.Deck,
        abilities.Ability,
        abilities.Target,
        abilities.Effect,
        abilities.Bonus,
        abilities.Per,
        abilities.Condition,
        abilities.Option,
        abilities.DieFace,
    ):
        structs[f"pack {record.__name__}"] = record
    for record in (
        report.Report,
        report.SeatRate,
        report.CardRate,
        report.Difference,
        report.Length,
        report.Measure,
        deck_search.SearchReport,
        deck_search.FoundDeck,
    ):
        structs[f"lab {record.__name__}"] = record
    for title, struct in structs.items():
        yield from (f"{title} {name}" for name in struct.__struct_fields__)
    yield from (
        f"pack effect {verb}"
        for kind in (abilities.PlayerVerb, abilities.CardVerb, abilities.BlockVerb)
        for verb in get_args(kind)
    )
    yield from (f"column {name}" for name in COLUMNS)


def surface():
    return [
        *python_names(),
        *flags(get_command(app)),
        *routes_and_fields(),
        *settings_and_formats(),
    ]


def facts(lines):
    """A line of JSON fields stands for each of them."""
    parts = (line.partition(": ") for line in lines)
    return {
        f"{head} {field}".strip() for head, _, fields in parts for field in ["", *fields.split()]
    }


def test_nothing_public_has_gone_and_nothing_has_become_public_by_accident():
    assert facts(PROMISED) - facts(surface()) == set()
    assert facts(surface()) - facts(PROMISED) == set()


@pytest.mark.parametrize(
    "kind", ["python", "command", "route", "limit", "setting", "option", "pack", "column"]
)
def test_the_manual_names_it_all(kind):
    """The fields of JSON bodies are in /openapi.json."""
    words = {re.split("[ /]", line)[-1] for line in PROMISED if line.startswith(kind)}
    assert words
    assert [w for w in words if not re.search(rf"(?<![\w-]){re.escape(w)}(?![\w-])", MANUAL)] == []
