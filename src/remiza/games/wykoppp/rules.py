"""The numbers of Wykoppp!: what a roll gives, and what a find is worth."""

from typing import Literal

from remiza.core.protocol import Move
from remiza.games.wykoppp.setup import Options
from remiza.games.wykoppp.state import Find, Player, State

DRUNK, FINDER, DIGGER, COMMENTATOR, MICROBLOGGER, JANITOR = FACES = range(1, 7)
ACTIONS = ("search", "vote", "comment", "microblog")  # the fifth, the admins, cannot be blocked
EMPTY_GLASS: Move = ("empty_glass",)

MOOD_BONUS = 4
DECISIVE_VOTES = 5
HOT_COMMENTS = 5
FRONT_WORTH = 10
HOT_WORTH = 20
HEADLINES = 101  # a prime, so that stepping through them repeats none

Verdict = Literal["banned", "ignored", "granted"]


def half(options: Options, roll: int) -> int:
    """Of a roll, rounded as the house rules say."""
    return (roll + 1) // 2 if options.round_up else roll // 2


def vote_points(options: Options, mood: int, roll: int) -> tuple[int, int]:
    """Points for any find, and points for rivals' finds only."""
    free = MOOD_BONUS if mood == COMMENTATOR and not options.comment_mood else 0
    tied = MOOD_BONUS if mood == DIGGER else 0
    rolled = half(options, roll)
    return (free + rolled, tied) if options.vote_own else (free, tied + rolled)


def gain(options: Options, action: str, mood: int, roll: int) -> int:
    """The finds, points or followers that an action gives."""
    if action == "microblog":
        if mood == MICROBLOGGER:
            return roll + MOOD_BONUS
        # Even with `round_up`: followers are safe from rivals, so they must come slowly.
        return roll // 2 if options.slow_blog else roll
    if action == "search":
        return half(options, roll) + (1 if mood == FINDER else 0)
    if action == "comment":
        in_the_mood = mood == COMMENTATOR and options.comment_mood
        return half(options, roll) + (MOOD_BONUS if in_the_mood else 0)
    return sum(vote_points(options, mood, roll))


def verdict(mood: int, roll: int) -> Verdict:
    """Of the admins on a call. A Janitor is never banned for asking."""
    if roll >= 5:
        return "granted"
    return "banned" if roll <= 2 and mood != JANITOR else "ignored"


def call_is_free(options: Options, mood: int) -> bool:
    """Whether the turn goes on after calling the admins."""
    return mood == JANITOR and bool(options.janitor_acts)


def is_hot(find: Find) -> bool:
    """A hot topic is on the front page, with enough comments."""
    return find.front and find.comments >= HOT_COMMENTS


def worth(options: Options, find: Find) -> int:
    """The points that a find adds to its owner's score."""
    return worth_of(options, find.comments, find.front)


def worth_of(options: Options, comments: int, is_front: bool) -> int:
    """As `worth`, from the facts that decide it."""
    if not is_front:
        return 1 + comments
    if comments < HOT_COMMENTS:
        return FRONT_WORTH + comments
    return HOT_WORTH if options.hot_topic_flat else HOT_WORTH + comments


def ranks(state: State) -> tuple[int, ...]:
    """By seat, 1 is best. Of equal scores the one reached first wins, and leavers come last."""

    def standing(player: Player) -> tuple[bool, int, int]:
        is_new = player.score >= len(player.reached)  # made in this turn, so not noted yet
        return player.out, -player.score, state.turn if is_new else player.reached[player.score]

    standings = [standing(player) for player in state.players]
    ordered = sorted(standings)
    return tuple([ordered.index(each) + 1 for each in standings])


def headline(offset: int, find: int) -> int:
    """The number of a find's title in the catalogue. A match's offset varies them."""
    return (offset + find * 37) % HEADLINES + 1
