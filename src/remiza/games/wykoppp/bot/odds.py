"""The `hard` bot: it works through every face of the die, and plays for the chance of winning."""

from math import exp, sqrt
from random import Random
from typing import Any, NamedTuple

from remiza.core.protocol import DONE, Move
from remiza.games.wykoppp import rules
from remiza.games.wykoppp.bot import best_free_call
from remiza.games.wykoppp.bot.outlook import outlook_for, shape_of
from remiza.games.wykoppp.setup import WykopppSetup
from remiza.games.wykoppp.state import Find
from remiza.games.wykoppp.view import WykopppView

TURN_SPREAD = 3.6  # the standard deviation of what one turn adds to a score


class Board(NamedTuple):
    """A player's board as it would be after some move."""

    followers: int
    finds: tuple[Find, ...]
    turns: int  # that it will still get to take
    blocked: tuple[str, ...]  # in the first of them


Boards = dict[int, Board]


def hard(setup: WykopppSetup, view: WykopppView, luck: Random) -> Move:
    """Takes the move with the best chance of winning, going by each board's outlook."""
    odds = _Odds(setup, view)
    if view.phase == "action":
        return best_free_call(view, odds.of_action) or max(view.moves, key=odds.of_action)
    return odds.spend(view.phase, view.points, view.rival_points)[1]


class _Odds:
    def __init__(self, setup: WykopppSetup, view: WykopppView) -> None:
        self.options = setup.options
        self.view = view
        self.me = view.active
        self.outlook = outlook_for(setup.options)
        self.boards = {s: self._board(s) for s, player in enumerate(view.players) if not player.out}
        turns = sum(board.turns for board in self.boards.values()) / len(self.boards)
        # The logistic curve that is nearest to the normal one for a gap between two scores.
        self.scale = sqrt(2 * TURN_SPREAD**2 * turns + 0.5) / 1.7
        self._finals: dict[Board, float] = {}

    def _board(self, seat: int) -> Board:
        view, player = self.view, self.view.players[seat]
        turns = view.rounds - view.round + (seat > self.me) - player.banned
        wait = (seat - self.me - 1) % len(view.players) + 1
        blocked = tuple(a for a, left in view.blocked.items() if left >= wait and not player.banned)
        finds = tuple(Find(f.id, f.votes, f.comments, f.front) for f in player.finds)
        return Board(player.followers, finds, max(turns, 0), blocked)

    def _final(self, board: Board) -> float:
        if board not in self._finals:
            score = board.followers + sum(rules.worth(self.options, f) for f in board.finds)
            future = self.outlook.expected(board.turns, shape_of(board.finds), board.blocked)
            self._finals[board] = score + future
        return self._finals[board]

    def chance(self, boards: Boards) -> float:
        mine = self._final(boards[self.me])
        gaps = (min((self._final(board) - mine) / self.scale, 600) for board in boards.values())
        return 1 / sum(map(exp, gaps))

    def _with(self, seat: int, **changes: Any) -> Boards:
        return self.boards | {seat: self.boards[seat]._replace(**changes)}

    def of_action(self, move: Any) -> float:
        verb, view, mine = move[0], self.view, self.boards[self.me]
        if verb == "pass":
            return self.chance(self.boards)
        if verb == "admin":
            results = {
                "banned": self._with(self.me, turns=max(mine.turns - 1, 0)),
                "ignored": self.boards,
                "granted": self._granted(*move[1:]),
            }
            return sum(self.chance(results[verdict]) for verdict in view.odds.admin) / 6
        amounts = getattr(view.odds, verb)
        chances = {}
        for roll, amount in zip(rules.FACES, amounts, strict=True):
            if amount not in chances:
                chances[amount] = self._after_roll(verb, roll, amount)
        return sum(map(chances.__getitem__, amounts)) / 6

    def _after_roll(self, verb: str, roll: int, amount: int) -> float:
        mine = self.boards[self.me]
        if verb == "microblog":
            return self.chance(self._with(self.me, followers=mine.followers + amount))
        if verb == "search":
            return self.chance(self._with(self.me, finds=mine.finds + (Find(0),) * amount))
        if verb == "comment":
            return self.spend(verb, amount, 0)[0]
        return self.spend(verb, *rules.vote_points(self.options, self.view.mood, roll))[0]

    def _granted(self, request: str, target: Any) -> Boards:
        if request == "ban":
            lost = not self.view.players[target].banned
            return self._with(target, turns=max(self.boards[target].turns - lost, 0))
        if request == "remove":
            return {
                seat: board._replace(finds=tuple(f for f in board.finds if f.id != target))
                for seat, board in self.boards.items()
            }
        if self.view.free_call:  # it would block the action that I am about to take, too
            return self.boards
        return {
            seat: board._replace(blocked=tuple(sorted({*board.blocked, target})))
            for seat, board in self.boards.items()
        }

    def spend(self, phase: str, free: int, tied: int) -> tuple[float, Move]:
        """The chance after spending these points well, and the first move of doing so."""
        boards, chance, first = self.boards, self.chance(self.boards), DONE
        while free or tied:
            best = None  # the run of points on one find that gains most for each
            for seat, board in boards.items():
                in_hand = free if seat == self.me else free + tied
                for find in {(f.votes, f.comments): f for f in reversed(board.finds)}.values():
                    for count in range(1, in_hand + 1):
                        run = _run_on(board, find, phase, count if seat == self.me else -count)
                        if run is None:
                            break
                        gain = (self.chance(boards | {seat: run[0]}) - chance) / count
                        if gain > 0 and (best is None or gain > best[0]):
                            best = (gain, seat, count, *run)
            if best is None:
                break
            _, seat, count, board, move = best
            boards, first = boards | {seat: board}, move if first == DONE else first
            chance = self.chance(boards)
            from_tied = 0 if seat == self.me else min(count, tied)
            free, tied = free - (count - from_tied), tied - from_tied
        return chance, first


def _run_on(board: Board, find: Find, phase: str, change: int) -> tuple[Board, Move] | None:
    """The board after that many points for or against one find, and the move that does it."""
    votes, comments = find.votes, find.comments
    if phase == "vote":
        votes, verb = votes + change, "dig" if change > 0 else "bury"
    else:
        comments, verb = comments + change, "add_comment" if change > 0 else "remove_comment"
    if comments < 0 or (phase == "vote" and (find.front or abs(votes) > rules.DECISIVE_VOTES)):
        return None
    finds = tuple(other for other in board.finds if other is not find)
    if votes > -rules.DECISIVE_VOTES:
        finds += (Find(find.id, votes, comments, votes == rules.DECISIVE_VOTES),)
    return board._replace(finds=finds), (verb, find.id)
