"""A script for the lab, which shows whether raiding pays."""

from msgspec.structs import replace

from remiza.core.policies import Luck
from remiza.core.protocol import Move
from remiza.games.sim_wiocha.bots.levels import Normal
from remiza.games.sim_wiocha.model.views import SimWiochaView


class Pacifist(Normal):
    """Plays as `normal`, but never starts a raid."""

    def choose(self, view: SimWiochaView, luck: Luck) -> Move:
        """As if no raid were on offer."""
        moves = tuple(move for move in view.moves if move[0] != "raid")
        return super().choose(replace(view, moves=moves), luck) if len(moves) > 1 else moves[0]
