"""The `hard` bot's side of the search: which moves to try, and how to play a world forward."""

from collections.abc import Sequence
from random import Random

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.chances import winning_chance
from remiza.games.sim_wiocha.bots.deeds import TurnPlanner
from remiza.games.sim_wiocha.bots.world import sample_world, seen_world
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.events import TurnBegan
from remiza.games.sim_wiocha.model.pending import Raid, Turn
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules.deeds import END_TURN

MOST_CANDIDATES = 6
TURNS_AHEAD = 2  # the rest of this turn, and the next
HOPELESS = -6.0  # a move that the heuristic scores below this is not tried


class Lookahead:
    def __init__(self, setup: SimWiochaSetup, view: SimWiochaView) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.seen = seen_world(setup, view)
        default = policy.choose(self.seen, self.seat, view.moves)
        moves = dict.fromkeys([default, *self._alternatives(view.moves, default)])
        self.candidates = [move for move in moves if move in view.moves][:MOST_CANDIDATES]

    def _alternatives(self, moves: Sequence[Move], default: Move) -> list[Move]:
        top = self.seen.state.pending[-1]
        if isinstance(top, Turn) and self.seat == self.seen.state.active:
            return self._other_deeds(moves, top)
        if isinstance(top, Raid):
            # Another partner or outcome for the same group, or stopping here.
            return [DONE, *(move for move in moves if move[1:2] == default[1:2])]
        if default[0] == "choose":
            return list(moves)
        if DONE in moves or default[0] == "set_aside":
            return []  # the next hand lies beyond what a search this short can judge
        answers = sorted(policy.answers(self.seen, self.seat, moves), key=lambda each: -each[0])
        return [PASS, *(move for score, move in answers if score > HOPELESS / 2)]

    def _other_deeds(self, moves: Sequence[Move], turn: Turn) -> list[Move]:
        """The best of each kind of deed, then the second best, and so on."""
        ranked = []
        for stage in TurnPlanner(self.seen, self.seat, moves).stages()[:-1]:
            scored = sorted(stage(), key=lambda each: -each[0])
            subjects = set()
            for score, move in scored:
                if score > HOPELESS and move[:2] not in subjects and not _undoes(move, turn):
                    subjects.add(move[:2])
                    ranked.append((len(subjects) + (score <= 0), -score, move))
        return [END_TURN, *(move for _, _, move in sorted(ranked, key=lambda each: each[:2]))]

    def sample(self, luck: Random) -> SimWiochaEngine:
        return sample_world(self.seen, luck)

    def try_move(self, world: SimWiochaEngine, move: Move) -> tuple[float, int]:
        world = world.copy()
        world.play(self.seat, move)
        return play_ahead(world, self.seat)


def _undoes(move: Move, turn: Turn) -> bool:
    """Search must not shuffle cards back and forth where the heuristic would not."""
    return move[0] == "move" or (move[0] == "split" and turn.rearrangements > 0)


def play_ahead(world: SimWiochaEngine, me: int) -> tuple[float, int]:
    """Everybody follows the heuristic until the horizon."""
    state, made = world.state, 1
    turns = 0
    while state.result is None and not world.is_out(me):
        turns += sum([type(event) is TurnBegan for event in world.events])
        world.events.clear()
        if turns >= TURNS_AHEAD:
            break
        seat = world.waiting()[0]
        moves = world.moves(seat)
        world.play(seat, moves[0] if len(moves) == 1 else policy.choose(world, seat, moves))
        made += 1
    return winning_chance(world, me), made
