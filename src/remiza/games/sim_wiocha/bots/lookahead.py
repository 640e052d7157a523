"""The `hard` bot's side of the search: which moves to try, and how to play a world forward."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.chances import winning_chance
from remiza.games.sim_wiocha.bots.deeds import TurnPlanner
from remiza.games.sim_wiocha.bots.survey import WORK_PER_DECISION, Survey
from remiza.games.sim_wiocha.bots.world import sample_world
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.events import TurnBegan
from remiza.games.sim_wiocha.model.pending import Choice, Raid, SetAside, Turn
from remiza.games.sim_wiocha.rules.deeds import END_TURN
from remiza.games.sim_wiocha.views.yards import yard_view

MOST_CANDIDATES = 6
TURNS_AHEAD = 2  # the rest of this turn, and the next
HOPELESS = -6.0  # a move that the heuristic scores below this is not tried
HOPELESS_ANSWER = -3.0
WORK_PER_MOVE = 20  # in a survey's units, beyond what the heuristic spends
MOST_MOVES_SEARCHED = 2000  # with more on offer, merely listing them would use up the budget


class Lookahead:
    """One decision, as a `Search`. The worlds are played on the engine itself, with no views."""

    def __init__(self, survey: Survey, moves: Sequence[Move]) -> None:
        self._survey = survey
        default = policy.choose(survey, moves)
        others = self._alternatives(moves, default) if len(moves) <= MOST_MOVES_SEARCHED else []
        tried = dict.fromkeys([default, *others])
        self.candidates = [move for move in tried if move in moves][:MOST_CANDIDATES]

    def _alternatives(self, moves: Sequence[Move], default: Move) -> Sequence[Move]:
        survey, state = self._survey, self._survey.board.state
        survey.work_left, top = WORK_PER_DECISION, state.pending[-1]
        if isinstance(top, Turn) and survey.me == state.active:
            return self._other_deeds(moves, top)
        if isinstance(top, Raid):  # another partner or outcome for the same group, or stopping here
            return [DONE, *(move for move in moves if move[1:2] == default[1:2])]
        if isinstance(top, Choice):
            return moves
        if isinstance(top, SetAside):  # the next hand lies beyond what so short a search can judge
            return []
        answers = sorted(policy.scored_answers(survey, moves), key=lambda each: -each[0])
        return [PASS, *(move for score, move in answers if score > HOPELESS_ANSWER)]

    def _other_deeds(self, moves: Sequence[Move], turn: Turn) -> list[Move]:
        """The best of each kind of deed, then the second best, and so on."""
        ranked = []
        for stage in TurnPlanner(self._survey, moves).stages()[1:-1]:
            subjects = set()
            for score, move in sorted(stage(), key=lambda each: -each[0]):
                if score > HOPELESS and move[:2] not in subjects and not _undoes(move, turn):
                    subjects.add(move[:2])
                    ranked.append((len(subjects) + (score <= 0), -score, move))
        return [END_TURN, *(move for _, _, move in sorted(ranked, key=lambda each: each[:2]))]

    def sample(self, luck: Random) -> SimWiochaEngine:
        """One way that the hidden cards could lie."""
        return sample_world(self._survey.board, self._survey.weights.hoarding, luck)

    def try_move(self, world: SimWiochaEngine, move: Move, budget: int) -> tuple[float, int]:
        """Everybody follows the heuristic after that move, until the horizon.

        The position is judged as each turn begins. The first look is steadier and the last sees
        further, so their mean is better than either.
        """
        world, me, mind = world.copy(), self._survey.me, self._survey.mind
        view_of = partial(yard_view, world)
        world.play(me, move)
        looks, spent = list[float](), WORK_PER_MOVE
        while world.state.result is None and not world.is_out(me) and spent < budget:
            spent += len(world.events)
            if TurnBegan in map(type, world.events):
                looks.append(winning_chance(Survey(mind, world, me, view_of)))
                if len(looks) == TURNS_AHEAD:
                    return fmean(looks), spent
            world.events.clear()
            seat = world.waiting()[0]
            moves = world.moves(seat)
            spent += WORK_PER_MOVE + len(moves) + len(world.players[seat].groups)
            if len(moves) == 1:
                world.play(seat, moves[0])
                continue
            survey = Survey(mind, world, seat, view_of)
            world.play(seat, policy.choose(survey, moves))
            spent += WORK_PER_DECISION - survey.work_left
        last = winning_chance(Survey(mind, world, me, view_of))
        return fmean(looks + [last] * (TURNS_AHEAD - len(looks))), spent


def _undoes(move: Move, turn: Turn) -> bool:
    """Search must not shuffle cards back and forth where the heuristic would not."""
    return move[0] == "move" or (move[0] == "split" and turn.rearrangements > 0)
