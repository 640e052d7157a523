"""The points that a board can still expect from best play, by dynamic programming.

A board is reduced to what shapes its future. Rivals are taken to leave it alone.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from remiza.games.wykoppp import rules
from remiza.games.wykoppp.setup import Options
from remiza.games.wykoppp.state import Find

MOST_COUNTED = 3  # more finds than this in hand change little
FARTHEST = 12  # beyond this many turns, each is worth as much as the last


class Shape(NamedTuple):
    """Boards of one shape have the same future, whatever they have scored."""

    queued: int
    votes: int  # of the best queued find; the others are taken to have none
    fronts: int  # front-page finds that are not hot yet
    comments: int  # on the find that would become hot next


def shape_of(finds: Iterable[Find]) -> Shape:
    """Counts are capped, which keeps the number of shapes small."""
    queue = [(f.votes, f.comments) for f in finds if not f.front]
    warm = [f.comments for f in finds if f.front and not rules.is_hot(f)]
    votes, comments = max(queue, default=(0, 0))
    comments = min(max(warm, default=comments), rules.HOT_COMMENTS)
    return Shape(min(len(queue), MOST_COUNTED), votes, min(len(warm), MOST_COUNTED), comments)


class Outlook:
    """For one set of rules. It remembers every shape that it has worked out."""

    def __init__(self, options: Options) -> None:
        hot, plain = (
            rules.worth(options, Find(0, 5, rules.HOT_COMMENTS, f)) for f in (True, False)
        )
        self._hot_bonus = hot - plain - (rules.FRONT_WORTH - 1)
        self._known: dict[tuple[int, Shape, tuple[str, ...]], float] = {}

        def amounts(action: str, mood: int) -> tuple[tuple[int, int], ...]:
            """What the action gives for one's own board, and on how many faces."""
            faces = (
                rules.vote_points(options, mood, roll)[0]
                if action == "vote"
                else rules.gain(options, action, mood, roll)
                for roll in rules.FACES
            )
            return tuple(Counter(faces).items())

        sober = [mood for mood in rules.FACES if mood != rules.DRUNK]
        self._moods = [[(a, amounts(a, mood)) for a in rules.ACTIONS] for mood in sober]

    def expected(self, turns: int, shape: Shape, blocked: tuple[str, ...] = ()) -> float:
        """`blocked` holds for the first of those turns."""
        if turns <= 0:
            return 0.0
        if turns > FARTHEST:
            far, near = self.expected(FARTHEST, shape), self.expected(FARTHEST - 1, shape)
            return self.expected(FARTHEST, shape, blocked) + (turns - FARTHEST) * (far - near)
        key = (turns, shape, blocked)
        if key not in self._known:
            self._known[key] = self._work_out(turns, shape, blocked)
        return self._known[key]

    def _work_out(self, turns: int, shape: Shape, blocked: tuple[str, ...]) -> float:
        idle = self.expected(turns - 1, shape)
        worth: dict[tuple[str, object], float] = {}
        total = idle  # the drunk's turn
        for choices in self._moods:
            for choice in choices:
                if choice not in worth:
                    action, amounts = choice
                    worth[choice] = sum(
                        faces * self._after(turns, shape, action, amount)
                        for amount, faces in amounts
                    ) / len(rules.FACES)
            total += max((worth[c] for c in choices if c[0] not in blocked), default=idle)
        return total / len(rules.FACES)

    def _after(self, turns: int, shape: Shape, action: str, amount: int) -> float:
        queued, votes, fronts, comments = shape
        points = amount
        if action == "search":
            votes = max(votes, 0) if amount else votes
            queued = min(queued + amount, MOST_COUNTED)
        elif action == "vote":
            points, votes = 0, votes + amount
            while queued and votes >= rules.DECISIVE_VOTES:
                points += rules.FRONT_WORTH - 1
                queued, votes, fronts = queued - 1, votes - rules.DECISIVE_VOTES, fronts + 1
            votes = votes if queued else 0
        elif action == "comment":
            points = amount if queued or fronts else 0
            comments += points
        while fronts and comments >= rules.HOT_COMMENTS:
            points += self._hot_bonus
            fronts, comments = fronts - 1, comments - rules.HOT_COMMENTS
        comments = min(comments, rules.HOT_COMMENTS) if queued or fronts else 0
        after = Shape(queued, votes, min(fronts, MOST_COUNTED), comments)
        return points + self.expected(turns - 1, after)


@lru_cache(maxsize=16)
def outlook_for(options: Options) -> Outlook:
    """Shared by all games with those options, so that the work is done once."""
    return Outlook(options)
