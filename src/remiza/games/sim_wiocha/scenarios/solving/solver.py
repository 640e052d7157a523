"""An AND/OR search over the rest of seat 0's turn, with every hand open.

The player needs one move that wins. Each of the rivals' moves must lose, and so must each result
of a die, a draw or a random discard. Wherever both sides may act, the rivals are asked first,
which is the order that favours them: they can answer in a window or cut in before any deed.
"""

from collections import deque
from collections.abc import Hashable, Iterator

from remiza.core.protocol import PASS, Move
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.pending import Turn
from remiza.games.sim_wiocha.model.setup import PLAYER, SimWiochaSetup
from remiza.games.sim_wiocha.rules.deeds import REARRANGEMENTS
from remiza.games.sim_wiocha.scenarios.solving.narrowing import is_free, is_hopeless, worth_trying
from remiza.games.sim_wiocha.scenarios.solving.positions import key_of, outcomes

LOST = 10**6  # in place of a number of moves
DEEPEST = 120  # moves in one line, which keeps the recursion within Python's stack
CARDS_PER_UNIT = 40  # a move on a larger table is charged as several


class OutOfWork(Exception):
    """The search reached its bound before it had an answer."""


class Solver:
    """Remembers what it has settled, so later questions about the same turn are cheap.

    Its answers count the moves that the player needs in the proof that it found first, against
    the longest defence. That is `LOST` if there is no win.
    """

    def __init__(self, work: int) -> None:
        self.work_left = work  # one unit is one move tried
        self._known: dict[Hashable, int] = {}
        self._depth = 0

    def needs(self, engine: SimWiochaEngine) -> int:
        """From this position, however it was reached."""
        settled = _settled(engine)
        return self._decide(engine, is_first=True) if settled is None else settled

    def needs_after(self, engine: SimWiochaEngine, seat: int, move: Move) -> int:
        """After that move, with the worst luck."""
        return max(self.needs(after) for after in self.outcomes(engine, seat, move))

    def best_defence(self, engine: SimWiochaEngine, seat: int, liked: Move | None = None) -> Move:
        """One that saves the rival, or else the one that asks most of the player.

        Of equals it takes the `liked` one, or else it keeps its cards.
        """
        needs = {}
        for move in reversed(engine.moves(seat)):
            needs[move] = self.needs_after(engine, seat, move)
            if needs[move] == LOST:
                return move
        if PASS in needs and self._needs_if_all_pass(engine) == LOST:
            return PASS  # the player has yet to find a card, and may never
        # Lowering a weapon may lengthen the player's line, but it only ever makes it easier.
        testing = [move for move in needs if move[0] != "hold_back"]
        return max(testing, key=lambda move: (needs[move], move == liked))

    def _needs_if_all_pass(self, engine: SimWiochaEngine) -> int:
        *others, last = engine.waiting()
        for seat in others:
            engine = next(self.outcomes(engine, seat, PASS))
        return self.needs_after(engine, last, PASS)

    def best_move(self, engine: SimWiochaEngine) -> Move | None:
        """The player's move that starts the shortest win that the search knows, if any does."""
        needs = {
            move: self.needs_after(engine, PLAYER, move) + (not is_free(move))
            for move in worth_trying(engine, self._moves(engine), is_first=True)
        }
        best = min(needs, key=needs.__getitem__, default=None)
        return best if best is not None and needs[best] < LOST else None

    def outcomes(self, engine: SimWiochaEngine, seat: int, move: Move) -> Iterator[SimWiochaEngine]:
        """As `positions.outcomes`, but paid for."""
        size = sum([len(p.groups) + len(p.hand) + len(p.places) for p in engine.players])
        for after in outcomes(engine, seat, move):
            self.work_left -= 1 + (size + len(after.events)) // CARDS_PER_UNIT
            if self.work_left < 0 or self._depth > DEEPEST:
                raise OutOfWork
            yield after

    def _after(self, engine: SimWiochaEngine, seat: int, move: Move) -> int:
        most = 0
        for after in self.outcomes(engine, seat, move):
            most = max(most, self._look_up(after))
            if most == LOST:
                break
        return most

    def _look_up(self, engine: SimWiochaEngine) -> int:
        needed = _settled(engine)
        if needed is None:
            key = key_of(engine)
            needed = self._known.get(key)
            if needed is None:
                self._depth += 1
                try:
                    needed = self._known[key] = self._decide(engine, is_first=False)
                finally:
                    self._depth -= 1
        return needed

    def _decide(self, engine: SimWiochaEngine, is_first: bool) -> int:
        if is_hopeless(engine):
            return LOST
        if type(engine.state.pending[-1]) is Turn:
            return self._best_deed(engine)
        seat = next_to_move(engine)
        if seat != PLAYER:
            return self._worst(engine, [(seat, move) for move in reversed(engine.moves(seat))])
        return self._first_win(engine, worth_trying(engine, self._moves(engine), is_first))

    def _moves(self, engine: SimWiochaEngine) -> tuple[Move, ...]:
        moves = engine.moves(PLAYER)
        self.work_left -= len(moves) // CARDS_PER_UNIT
        return moves

    def _first_win(self, engine: SimWiochaEngine, moves: list[Move]) -> int:
        for move in moves:
            if (needed := self._after(engine, PLAYER, move)) < LOST:
                return needed + (not is_free(move))
        return LOST

    def _worst(self, engine: SimWiochaEngine, defences: list[tuple[int, Move]]) -> int:
        most = 0
        for seat, move in defences:
            most = max(most, self._after(engine, seat, move))
            if most == LOST:
                break
        return most

    def _best_deed(self, start: SimWiochaEngine) -> int:
        """Rearranging can go in circles, so all the arrangements are one node, breadth first."""
        queue = deque([[start]])
        seen = {key_of(start)}
        while queue:
            way = queue.popleft()
            engine = way[-1]
            moves = worth_trying(engine, self._moves(engine), is_first=False)
            needed = self._first_win(engine, [m for m in moves if m[0] not in REARRANGEMENTS])
            if needed < LOST:
                for passed in way:
                    if (against := self._worst(passed, cut_ins(passed))) == LOST:
                        return LOST
                    needed = max(needed, against)
                return needed + len(way) - 1
            for move in moves:
                if move[0] in REARRANGEMENTS:
                    after = next(self.outcomes(engine, PLAYER, move))
                    if (key := key_of(after)) not in seen and self._known.get(key) != LOST:
                        seen.add(key)
                        queue.append([*way, after])
        self._known.update(dict.fromkeys(seen, LOST))
        return LOST


def _settled(engine: SimWiochaEngine) -> int | None:
    state = engine.state
    if state.result is not None:
        return 0 if PLAYER in state.result.winners else LOST
    return None if state.active == PLAYER and not engine.is_out(PLAYER) else LOST


def next_to_move(engine: SimWiochaEngine) -> int:
    """Of those whom the game waits for, the player comes last."""
    return max(engine.waiting())


def cut_ins(engine: SimWiochaEngine) -> list[tuple[int, Move]]:
    """What the others could do before the player's next deed."""
    if type(engine.state.pending[-1]) is not Turn:
        return []
    others = (seat for seat in engine.seats_in() if seat != PLAYER)
    return [(seat, move) for seat in others for move in engine.moves(seat)]


def is_last_turn(setup: SimWiochaSetup, week: int, first: int) -> bool:
    """Whether a goal is settled when the player's turn in that week ends."""
    goal = setup.goal
    if goal is None or goal.kind == "survive":
        return False
    return week == goal.week or (week == setup.options.weeks and first == PLAYER + 1)
