"""How `hard` defends in the turn that settles a scenario's goal: by solving that turn.

A puzzle's deck lists name only the cards in play and in hand, so they tell every hand. Where they
do not, the search runs on one guess at the hidden cards.
"""

from random import Random

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.world import sample_world
from remiza.games.sim_wiocha.model.setup import PLAYER
from remiza.games.sim_wiocha.scenarios.solving.solver import OutOfWork, Solver, is_last_turn

MOST_WORK = 25_000


def is_last_stand(survey: Survey) -> bool:
    """Whether the bot is a rival of the player, who must meet the goal in this very turn."""
    setup, state = survey.board.setup, survey.board.state
    is_rival = state.active == PLAYER and survey.me not in setup.sides[PLAYER]
    return is_rival and is_last_turn(setup, state.week, state.first)


def best_defence(survey: Survey, moves: tuple[Move, ...], luck: Random) -> Move | None:
    """None if the turn is too large to solve."""
    world = sample_world(survey.board, survey.weights.hoarding, luck)
    try:
        return Solver(MOST_WORK).best_defence(world, survey.me, policy.choose(survey, moves))
    except OutOfWork:
        return None
