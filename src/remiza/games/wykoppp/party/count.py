"""The end of a vote: counting it, paying the points, and the slides that show it."""

from collections import Counter

from msgspec.structs import replace

from remiza.core.events import GameEvent
from remiza.games.wykoppp import rules as classic
from remiza.games.wykoppp.party import events, rules
from remiza.games.wykoppp.party.state import Comment, Find, Gains, Place, Slide, State
from remiza.games.wykoppp.setup import Options

# In seconds. A longer queue is read two finds at a time, so that a big party takes little longer.
MOST_COUNT_SLIDES = 6
COUNT_SECONDS = 4.0
NAMING_SECONDS = 6.0
SCORES_SECONDS = 6.0
LEAVING_SECONDS = 3.0  # more, to read who wrote the finds that leave


class Ledger:
    """Pays points, tells of them, and remembers them for the slide that shows them."""

    def __init__(self, options: Options, state: State, told: list[GameEvent]) -> None:
        self._options, self._state, self._told = options, state, told
        self._gains: Counter[int] = Counter()

    def follow(self, seat: int, amount: int, why: str) -> None:
        """Gives the seat followers."""
        self._state.players[seat].followers += amount
        self._pay(seat, amount)
        self._told.append(events.Followed(seat, amount, why))

    def name(self, find: Find, place: Place) -> None:
        """Takes a find out of the queue. Only now can it score, since a score would name it."""
        self._state.put(find := replace(find, place=place))
        worth = rules.worth(self._options, find)
        self._pay(find.author, worth)
        self._told.append(events.Named(find.author, find.id, place, find.votes, worth))
        for seat, pay in find.backers if place == "front" else ():
            self._state.players[seat].good_digs += 1
            self.follow(seat, pay, "dig")
        for comment in find.comments if worth else ():
            if comment.seat != find.author:
                self.follow(comment.seat, comment.count, "comment")

    def take(self) -> Gains:
        """What has been paid since the last call."""
        gains, self._gains = self._gains, Counter()
        return tuple(sorted((+gains).items()))

    def _pay(self, seat: int, amount: int) -> None:
        player = self._state.players[seat]
        player.score += amount
        player.reached += (self._state.round,) * amount
        self._gains[seat] += amount


def count_votes(options: Options, state: State, told: list[GameEvent]) -> tuple[Slide, ...]:
    """Applies everybody's ballot, and moves on the finds whose fate it decides."""
    before = {find.id: find for find in state.at("queue")}
    for find in before.values():
        state.put(_with_ballots(state, find))
    queue = sorted(state.at("queue"), key=_standing)
    sunk = [find for find in queue if find.votes <= -classic.DECISIVE_VOTES]
    risen = [
        find
        for find in queue
        if find.votes >= classic.DECISIVE_VOTES or (find is queue[-1] and find.votes > 0)
    ]
    rest = [find for find in queue if find not in sunk and find not in risen]
    # The room has heard the older ones already, unless somebody has commented since.
    news = [f.id for f in rest if f.round == state.round or f.comments != before[f.id].comments]

    ledger, slides = Ledger(options, state, told), []
    for find in sunk:
        ledger.name(find, "buried")
    if sunk:
        slides.append(Slide("buried", COUNT_SECONDS, tuple(find.id for find in sunk)))
    slides += (Slide("count", COUNT_SECONDS, group) for group in _in_groups(news))
    for find in risen:
        ledger.name(find, "front")
        seconds = NAMING_SECONDS if find is risen[-1] else COUNT_SECONDS
        slides.append(Slide("front", seconds, (find.id,), ledger.take()))

    stale = [find for find in rest if find.round < state.round or state.round == options.rounds]
    for find in stale:
        ledger.name(find, "expired")
    for seat, player in enumerate(state.players):
        player.buries += len(player.turn.buries)
        if player.turn.action == "microblog":
            ledger.follow(seat, player.turn.amount, "microblog")
    leaving = tuple(find.id for find in reversed(stale))
    seconds = SCORES_SECONDS + (LEAVING_SECONDS if leaving else 0)
    return (*slides, Slide("scores", seconds, leaving, ledger.take()))


def _standing(find: Find) -> tuple[int, int, int]:
    """A tie goes to the find that more people dug, then the newer one, and then by the shuffle."""
    return find.votes, len(find.backers), find.id


def _in_groups(finds: list[int]) -> list[tuple[int, ...]]:
    """The worst share a slide first, so that the best have one each."""
    groups, left = [], len(finds)
    for slides in range(min(left, MOST_COUNT_SLIDES), 0, -1):
        size = left // slides
        groups.append(tuple(finds[left - size : left]))
        left -= size
    return groups[::-1]


def _with_ballots(state: State, find: Find) -> Find:
    votes, backers = find.votes, dict(find.backers)
    reasons, comments = list(find.reasons), list(find.comments)
    for seat, player in enumerate(state.players):
        turn = player.turn
        if digs := turn.digs.count(find.id):
            pay = rules.DIGGERS_PAY * (digs if turn.action == "vote" else 1)
            backers[seat] = max(pay, backers.get(seat, 0))
        buries = [reason for target, reason in turn.buries if target == find.id]
        votes += digs - len(buries)
        reasons += buries
        if turn.comment and turn.comment[0] == find.id:
            comments.append(Comment(state.comment_id(seat), seat, turn.amount, turn.comment[1]))
    turn = state.players[find.author].turn
    if find.round == state.round and (turn.mood, turn.action) == (classic.FINDER, "search"):
        votes += rules.FINDERS_DIGS
    return replace(
        find,
        votes=votes,
        backers=tuple(sorted(backers.items())),
        reasons=tuple(sorted(reasons)),  # in seat order they would hint at who did not bury it
        comments=tuple(comments),
    )
