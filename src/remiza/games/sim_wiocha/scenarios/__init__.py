"""Starts other than the usual one: the lesson, puzzles, the career and the tests' positions.

A scenario is a TOML file. `model` is its shape, `yards` lays out and checks one seat's cards,
`goals` checks its goal and twist, and `arranging` makes an engine of it all. From then on it is an
ordinary game. `briefing` words its goal, and `career` gives a chapter the player's deck.
`solving` proves that a puzzle can be won.
"""

from collections.abc import Sequence
from importlib.resources import files

from remiza.core.chance import Chance
from remiza.core.protocol import Source
from remiza.core.scenarios import Scenarios
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.setup import Options, SimWiochaSetup
from remiza.games.sim_wiocha.model.state import State
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.scenarios.arranging import arrange, name_move
from remiza.games.sim_wiocha.scenarios.briefing import describe
from remiza.games.sim_wiocha.scenarios.career import with_deck, with_usual_deck
from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario
from remiza.games.sim_wiocha.scenarios.solving.checking import solution_faults

_DATA = files(__name__) / "data"
_NUMBERED = [_DATA / folder for folder in ("puzzles", "career")]
_IN_ORDER_OF_PLAY = [
    _DATA / "first-raid.toml",
    *(
        file
        for folder in _NUMBERED
        if folder.is_dir()
        for file in sorted(folder.iterdir(), key=lambda each: each.name)
    ),
]


def _arrange(
    scenario: SimWiochaScenario, options: Options, chance: Chance, packs: Sequence[Source]
) -> SimWiochaEngine:
    return arrange(with_usual_deck(scenario, SCENARIOS.built_in.values()), options, chance, packs)


SCENARIOS: Scenarios[SimWiochaScenario, SimWiochaSetup, State, SimWiochaView] = Scenarios(
    SimWiochaScenario,
    _IN_ORDER_OF_PLAY,
    _arrange,
    name_move,
    describe=describe,
    check=solution_faults,
    with_deck=with_deck,
)
