"""Bots for Sim Wiocha."""

from random import Random

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.bot import policy
from remiza.games.sim_wiocha.bot.world import seen_world
from remiza.games.sim_wiocha.setup import SimWiochaSetup
from remiza.games.sim_wiocha.view import SimWiochaView


def normal(setup: SimWiochaSetup, view: SimWiochaView, luck: Random) -> Move:
    assert view.seat is not None
    return policy.choose(seen_world(setup, view), view.seat, view.moves)
