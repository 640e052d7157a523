"""The heuristic bots for Sim Wiocha. `hard` is in lookahead.py."""

from random import Random

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.deeds import TurnPlanner
from remiza.games.sim_wiocha.bots.world import seen_world
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules.deeds import END_TURN

OVERSIGHT = 0.1  # how often `easy` overlooks a whole kind of deed
DAYDREAM = 0.5  # and how often it does not think at all


def normal(setup: SimWiochaSetup, view: SimWiochaView, luck: Random) -> Move:
    assert view.seat is not None
    return policy.choose(seen_world(setup, view), view.seat, view.moves)


def easy(setup: SimWiochaSetup, view: SimWiochaView, luck: Random) -> Move:
    """A beginner: spends without a thought for the next raid, misses answers, hoards cards."""
    assert view.seat is not None
    board = seen_world(setup, view)
    if view.prompt == "deeds" and view.seat == view.active:
        for stage in TurnPlanner(board, view.seat, view.moves, caution=0.0).stages():
            tempting = [move for score, move in stage() if score > 0]
            if tempting and luck.random() > OVERSIGHT:
                return luck.choice(tempting)
        return END_TURN
    for lazy in (PASS, DONE):
        if lazy in view.moves and view.prompt != "raid" and luck.random() < DAYDREAM:
            return lazy
    move = policy.choose(board, view.seat, view.moves)
    if (
        move[0] in ("smash", "riot")
        and ("kick", move[1]) in view.moves
        and luck.random() < DAYDREAM
    ):
        return ("kick", move[1])  # it is more fun
    return move
