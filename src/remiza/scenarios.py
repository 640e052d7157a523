"""Starting, describing and checking a scenario of any game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from remiza.bots import check_bot
from remiza.core.briefs import Brief
from remiza.core.chance import new_chance
from remiza.core.errors import RemizaError
from remiza.core.files import Fault, FileFaults
from remiza.core.game import AnyGame, check_player_count
from remiza.core.match import Match, engine_of
from remiza.core.options import read_options
from remiza.core.protocol import Source
from remiza.core.scenarios import Scenario, Scenarios


def scenarios_of(game: AnyGame) -> Scenarios[Any, Any, Any, Any]:
    """Refuses a game that has none."""
    if game.scenarios is None:
        raise RemizaError("no-scenarios", game=game.id)
    return game.scenarios


def start_scenario(
    game: AnyGame,
    scenario: Scenario,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    packs: Sequence[Source] = (),
    dice: Sequence[int] | None = None,
) -> Match:
    """A seed, dice or options given here win over the scenario's."""
    if faults := list(_faults(game, scenario)):
        raise FileFaults(scenario.id, faults)
    read_options(game.options_type, options)  # so that it is known to be a mapping
    chosen = read_options(game.options_type, {**scenario.options, **(options or {})})
    seed, dice = scenario.seed if seed is None else seed, scenario.dice if dice is None else dice
    engine = scenarios_of(game).arrange(scenario, chosen, new_chance(seed, dice), packs)
    return Match(game.variant(chosen), engine)


def _faults(game: AnyGame, scenario: Scenario) -> Iterator[Fault]:
    checks: dict[str, Callable[[], object]] = {
        "players": partial(check_player_count, game, scenario.players),
        "options": partial(read_options, game.options_type, scenario.options),
        "next_options": partial(read_options, game.options_type, scenario.next_options),
    }
    for number, rival in enumerate(scenario.rivals, 1):
        checks[f"rivals[{number}].bot"] = partial(check_bot, game, rival.bot)
    for key, check in checks.items():
        try:
            check()
        except RemizaError as error:
            yield Fault(key, error)


def brief_of(game: AnyGame, scenario: Scenario, match: Match, *, is_own: bool = False) -> Brief:
    """For the match that the scenario has started."""
    scenarios = scenarios_of(game)
    brief = Brief(
        id=scenario.id,
        kind=scenario.kind,
        players=scenario.players,
        title=scenario.title,
        about=scenario.about,
        hint=scenario.hint,
        rivals=scenario.cast,
        is_own=is_own,
    )
    return scenarios.describe(scenario, engine_of(match), brief)


def check_scenario(game: AnyGame, scenario: Scenario) -> None:
    """Raises `FileFaults` unless it starts, its guide can be followed, and its game accepts it."""
    match = start_scenario(game, scenario)
    faults = [*_guide_faults(game, scenario, match.copy())]
    if faults := faults or [*scenarios_of(game).check(scenario, engine_of(match))]:
        raise FileFaults(scenario.id, faults)


def _guide_faults(game: AnyGame, scenario: Scenario, match: Match) -> Iterator[Fault]:
    name_move = scenarios_of(game).name_move
    for number, step in enumerate(scenario.guide, 1):
        # A table passes for anybody whom the script does not ask.
        while True:
            view = match.view(step.seat)
            moves = {name_move(view, move): move for move in match.moves(step.seat)}
            passers = [seat for seat in match.waiting if ("pass",) in match.moves(seat)]
            if step.move in moves or not passers:
                break
            match.play(passers[0], ("pass",))
        if step.move not in moves:
            error = RemizaError("scenario-no-such-move", move=step.move, seat=step.seat)
            yield Fault(f"guide[{number}].move", error)
            return
        match.play(step.seat, moves[step.move])
