"""Listing and starting scenarios, in a worker process."""

from functools import cache

import msgspec
from msgspec.structs import replace

from remiza.core.briefs import Brief
from remiza.core.cards import Face
from remiza.core.errors import unknown
from remiza.core.scenarios import Scenario
from remiza.games import find_game
from remiza.scenarios import brief_of, scenarios_of, start_scenario
from remiza.server.messages import NewScenario


@cache
def list_briefs(game: str) -> bytes:
    """Those of the built-in scenarios, in order of play, as JSON. Only a table tells a solution."""
    rules = find_game(game)
    built_in = scenarios_of(rules).built_in.values()
    briefs = (brief_of(rules, each, start_scenario(rules, each)) for each in built_in)
    return msgspec.json.encode([replace(brief, puzzle=None) for brief in briefs])


@cache
def list_twists(game: str) -> bytes:
    """The faces of the cards that are in force in the career's chapters, as JSON."""
    rules = find_game(game)
    faces: list[Face] = []
    for scenario in scenarios_of(rules).built_in.values():
        if scenario.kind == "career":
            match = start_scenario(rules, scenario)
            twist = brief_of(rules, scenario, match).twist
            faces += [face for face in rules.faces(match.setup) if face.id in twist]
    return msgspec.json.encode(faces)


def start_built_in(request: NewScenario) -> tuple[str, Brief]:
    """The save of its match, and its brief. An id is never taken for a file's name."""
    scenarios = scenarios_of(find_game(request.game))
    playable = {key: each for key, each in scenarios.built_in.items() if each.kind != "lesson"}
    if request.scenario not in playable:
        raise unknown("unknown-scenario", request.scenario, playable or ["–"])
    scenario = playable[request.scenario]
    if request.deck and scenario.kind == "career":
        scenario = scenarios.with_deck(scenario, request.deck)
    return _started(request.game, scenario)


def start_file(game: str, content: bytes, file: str) -> tuple[str, Brief]:
    """As `start_built_in`, for a user's file."""
    return _started(game, scenarios_of(find_game(game)).parse(content, file), is_own=True)


def _started(game: str, scenario: Scenario, *, is_own: bool = False) -> tuple[str, Brief]:
    rules = find_game(game)
    match = start_scenario(rules, scenario)
    return match.dumps(), brief_of(rules, scenario, match, is_own=is_own)
