"""Starts other than the usual one: the lesson, puzzles, and the positions of the rules tests.

A scenario is a TOML file. `model` is its shape, `yards` lays out and checks one seat's cards,
`goals` checks its goal and twist, and `arranging` makes an engine of it all. From then on it is an
ordinary game.
"""

from importlib.resources import files

from remiza.core.scenarios import Scenarios
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.state import State
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.scenarios.arranging import arrange, name_move
from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario

_IN_ORDER_OF_PLAY = ("first-raid",)

SCENARIOS: Scenarios[SimWiochaScenario, SimWiochaSetup, State, SimWiochaView] = Scenarios(
    SimWiochaScenario,
    [files(__name__) / "data" / f"{name}.toml" for name in _IN_ORDER_OF_PLAY],
    arrange,
    name_move,
)
