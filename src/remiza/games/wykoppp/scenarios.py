"""A scenario of Wykoppp! starts from empty boards, and gets its shape from scripted dice."""

from collections.abc import Sequence
from importlib.resources import files

from remiza.core.chance import Chance
from remiza.core.protocol import Source
from remiza.core.scenarios import Scenario, Scenarios
from remiza.games.wykoppp.engine import WykopppEngine
from remiza.games.wykoppp.setup import Options, make_setup
from remiza.games.wykoppp.state import new_state


def _arrange(
    scenario: Scenario, options: Options, chance: Chance, packs: Sequence[Source]
) -> WykopppEngine:
    setup = make_setup(scenario.players, options, None, packs)
    engine = WykopppEngine(setup, new_state(setup), chance)
    engine.start()
    return engine


SCENARIOS = Scenarios(Scenario, [files(__package__) / "first-find.toml"], _arrange)
