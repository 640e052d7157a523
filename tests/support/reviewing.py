"""Games in which seat 0 is taken for a person, recorded as a review is given them."""

import msgspec

import remiza
from remiza.core.protocol import PASS
from remiza.core.review import Witnessed
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.review.report import GameReview


class Recording:
    def __init__(self, match):
        self.match, self.changes = match, []
        self.made = {}  # seat 0's views and moves, by the names that a review gives to moments
        self._note(match.events(0))

    def _note(self, events, is_own=False, move=None):
        view = msgspec.json.encode(self.match.view(None))
        hand = [each.card for each in self.match.view(0).hand]
        self.changes.append(Witnessed(events, view, hand, is_own, is_own and move == PASS))

    @property
    def now(self):
        return f"{len(self.changes)}.0"

    def play(self, seat, move):
        if seat == 0:
            self.made[self.now] = (self.match.view(0), move)
        self.match.play(seat, move)
        self._note(self.match.events(0), seat == 0, move)

    def resign(self):
        self.match.resign(0)
        self._note(self.match.events(0))
        return self

    def play_out(self, meddle=lambda view, move: move):
        """`normal` plays every seat, but `meddle` can change seat 0's moves."""
        bot = remiza.new_bot("normal", self.match.setup, seed=0)
        while waiting := self.match.waiting:
            view = self.match.view(waiting[0])
            move = bot.choose(view)
            self.play(waiting[0], meddle(view, move) if waiting[0] == 0 else move)
        return self

    def review(self):
        report, rest = GAME.reviewer.begin(self.match.setup, 0, self.changes)
        while rest is not None:
            report, rest = GAME.reviewer.go_on(self.match.setup, rest)
        return msgspec.json.decode(report, type=GameReview)
