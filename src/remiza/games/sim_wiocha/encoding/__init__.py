"""Sim Wiocha as numbers, for learning agents. docs/rl.md explains the actions and the tables.

`slots` puts every card and seat of a view in a place that is counted from the observer. `actions`
spells moves with those places, `tables` fills the same places with numbers, and `features` says
what a card does without naming it.
"""

from collections.abc import Iterator

from remiza.core.encoding import Action, Encoding, Row, read_sizes
from remiza.games.sim_wiocha.encoding.actions import all_actions, spell
from remiza.games.sim_wiocha.encoding.slots import Slots, default_sizes
from remiza.games.sim_wiocha.encoding.tables import Describer, grids
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView


class SimWiochaEncoding(Encoding[SimWiochaView]):
    """A move is one action, and then a second if it has a target."""

    def __init__(self, setup: SimWiochaSetup, sizes: object) -> None:
        self.sizes = read_sizes(default_sizes(setup), sizes)
        self.actions = all_actions(setup.players, self.sizes)
        self.tables = grids(setup, self.sizes)
        self.out_is_final = not getattr(setup.options, "news", False)  # they pick the headlines
        self._describer = Describer(setup)

    def spell(self, view: SimWiochaView) -> Iterator[tuple[Action, ...]]:
        """Puts slots in place of cards' ids and numbers."""
        slots = Slots(view, self.sizes)
        return (spell(view, slots, move) for move in view.moves)

    def describe(self, view: SimWiochaView) -> Iterator[Row]:
        """A card's row is its slot in the actions."""
        return self._describer.rows(view, Slots(view, self.sizes))
