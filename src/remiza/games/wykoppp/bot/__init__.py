"""The heuristic bots for Wykoppp!. `hard` is in odds.py."""

from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import Any

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.wykoppp import rules
from remiza.games.wykoppp.setup import WykopppSetup
from remiza.games.wykoppp.view import FindView, WykopppView

AVERAGE_TURN = 3.6  # points, and so the price of a ban


def normal(setup: WykopppSetup, view: WykopppView, luck: Random) -> Move:
    """Takes whatever promises the largest lead over the rivals."""
    judge = _Judge(setup, view)
    if call := best_free_call(view, judge.action):
        return call
    return max(view.moves, key=judge.action if view.phase == "action" else judge.spend)


def easy(setup: WykopppSetup, view: WykopppView, luck: Random) -> Move:
    """Is tempted by its mood, misjudges the odds, and spends points as the fancy takes it."""
    judge = _Judge(setup, view)
    if view.phase != "action":
        return max(view.moves, key=lambda move: judge.spend(move) * luck.uniform(0.1, 1.9))
    temptation = {move[0]: luck.gauss(0, 1.3) for move in view.moves}
    if view.bonus_action in temptation:
        temptation[view.bonus_action] += 1.5
    sensible = [move for move in view.moves if judge.action(move) > 0] or view.moves
    return max(sensible, key=lambda move: judge.action(move) + temptation[move[0]])


def best_free_call(view: WykopppView, worth: Callable[[Move], float]) -> Move | None:
    """A call that costs no action is made first, if any is better than doing nothing."""
    if not view.free_call or view.phase != "action":
        return None
    best = max([PASS, *(move for move in view.moves if move[0] == "admin")], key=worth)
    return None if best == PASS else best


def only_microblog(setup: WykopppSetup, view: WykopppView, luck: Random) -> Move:
    """The safe and dull way to play, which a sound set of rules must not reward."""
    return next(move for move in (("microblog",), PASS, DONE) if move in view.moves)


class _Judge:
    def __init__(self, setup: WykopppSetup, view: WykopppView) -> None:
        self.options = setup.options
        self.view = view
        self.turns_left = view.rounds - view.round
        self.finds = {f.id: (seat, f) for seat, p in enumerate(view.players) for f in p.finds}
        rivals = [s for s, p in enumerate(view.players) if s != view.seat and not p.out]
        leader = max(rivals, key=lambda seat: view.players[seat].score)
        self.stakes = {s: -(2 if s == leader else 1) / (len(rivals) + 1) for s in rivals}
        self.stakes[view.active] = 1.0

    def promise(self, votes: int, comments: int) -> float:
        """A find's worth, with a share of what the front page and a hot topic would add."""
        if votes <= -rules.DECISIVE_VOTES:
            return 0.0
        hope = min(self.turns_left / 4, 1.0)
        heat = 10.0 if comments >= rules.HOT_COMMENTS else hope * comments**2 / 5
        if votes >= rules.DECISIVE_VOTES:
            return rules.FRONT_WORTH + comments + heat
        pace = 1.0 if self.options.vote_own else 0.4
        return 1 + comments + hope * pace * (9 + heat) * max(0.2 + 0.1 * votes, 0.0)

    def gain(self, owner: int, find: FindView, verb: str, points: int) -> float:
        votes, comments = find.votes, find.comments
        if verb in ("dig", "bury"):
            votes += points if verb == "dig" else -points
        else:
            comments = max(comments + (points if verb == "add_comment" else -points), 0)
        change = self.promise(votes, comments) - self.promise(find.votes, find.comments)
        return self.stakes[owner] * change

    def best_use(self, action: str, free: int, tied: int) -> float:
        """Of points that all go on one find."""
        best = 0.0
        for owner, find in self.finds.values():
            mine = owner == self.view.seat
            if action == "comment":
                verb = "add_comment" if mine else "remove_comment"
                best = max(best, self.gain(owner, find, verb, free))
            elif not find.front:
                points = free if mine else free + tied
                best = max(best, self.gain(owner, find, "dig" if mine else "bury", points))
        return best

    def action(self, move: Any) -> float:
        view, verb = self.view, move[0]
        if verb == "microblog":
            return fmean(view.odds.microblog)
        if verb == "search":
            queued = sum(not find.front for find in view.players[view.active].finds)
            hope = (self.promise(0, 0) - 1) / (1 + queued) ** 2
            return fmean(found + hope * min(found, 2) for found in view.odds.search)
        if verb == "comment":
            return fmean(self.best_use(verb, points, 0) for points in view.odds.comment)
        if verb == "vote":
            pools = (rules.vote_points(self.options, view.mood, roll) for roll in rules.FACES)
            return fmean(self.best_use(verb, *pool) for pool in pools)
        if verb == "admin":
            risk = AVERAGE_TURN * view.odds.admin.count("banned") if self.turns_left else 0
            return (view.odds.admin.count("granted") * self._request(*move[1:]) - risk) / 6
        return 0.0

    def _request(self, request: str, target: Any) -> float:
        if request == "remove":
            owner, find = self.finds[target]
            return -self.stakes[owner] * self.promise(find.votes, find.comments)
        if request == "ban" and not self.view.players[target].banned:
            return -self.stakes[target] * AVERAGE_TURN
        return 0.0

    def spend(self, move: Any) -> float:
        if move == DONE:
            return 0.0
        view, (owner, find) = self.view, self.finds[move[1]]
        in_hand = view.points + (view.rival_points if owner != view.seat else 0)
        return max(self.gain(owner, find, move[0], n) / n for n in range(1, in_hand + 1))
