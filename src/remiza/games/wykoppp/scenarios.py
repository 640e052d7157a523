"""A scenario of Wykoppp! starts from empty boards, and gets its shape from scripted dice."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from remiza.core.chance import Chance
from remiza.core.protocol import Engine, Source
from remiza.core.scenarios import Scenario, Scenarios
from remiza.games.wykoppp.engine import WykopppEngine
from remiza.games.wykoppp.party import PARTY
from remiza.games.wykoppp.setup import Options, make_setup
from remiza.games.wykoppp.state import new_state


def _arrange(
    scenario: Scenario, options: Options, chance: Chance, packs: Sequence[Source]
) -> Engine[Any, Any, Any]:
    setup = make_setup(scenario.players, options, None, packs)
    engine: Engine[Any, Any, Any]
    if options.rules == "party":
        engine = PARTY.engine(setup, PARTY.new_state(setup), chance)
    else:
        engine = WykopppEngine(setup, new_state(setup), chance)
    engine.start()
    return engine


_FILES = [files(__package__) / name for name in ("first-find.toml", "first-party.toml")]
SCENARIOS = Scenarios(Scenario, _FILES, _arrange)
