"""The numbers of the party."""

from remiza.games.wykoppp import rules
from remiza.games.wykoppp.party.state import Find, State, Turn
from remiza.games.wykoppp.setup import Options

# In the order of `moves`, so that somebody who is out of time takes the microblog.
ACTIONS = ("search", "vote", "comment", "admin", "microblog")
BONUS_ACTION = {
    rules.FINDER: "search",
    rules.DIGGER: "vote",
    rules.COMMENTATOR: "comment",
    rules.MICROBLOGGER: "microblog",
    rules.JANITOR: "admin",
}

DIGS, BURIES = 2, 1  # that everybody has
MOST_ON_ONE = 2  # of one seat's votes, so that nobody decides a find alone
MOOD_BONUS = 2
FINDERS_DIGS = 1  # on each of a searching Finder's finds
DIGGERS_PAY = 2
GRANTED_PAY = 4
JANITORS_PAY = 3
FEWEST_POSTERS = 2


def gain(action: str, mood: int, roll: int) -> int:
    """The votes, comments or followers that an action's die gives."""
    amount = (roll + 1) // 2 + (1 if action == "vote" else 0)
    return amount + (MOOD_BONUS if BONUS_ACTION.get(mood) == action else 0)


def votes_left(turn: Turn) -> tuple[int, int]:
    """How many more digs, or else buries. The points of the Vote action can be either."""
    digs, buries = DIGS - len(turn.digs), BURIES - len(turn.buries)
    spare = (turn.amount if turn.action == "vote" else 0) + min(digs, 0) + min(buries, 0)
    return max(digs, 0) + spare, max(buries, 0) + spare


def comments_on(find: Find) -> int:
    """As the score counts them."""
    return sum(comment.count for comment in find.comments)


def is_hot(find: Find) -> bool:
    """A hot topic is on the front page, with enough comments."""
    return find.place == "front" and comments_on(find) >= rules.HOT_COMMENTS


def worth(options: Options, find: Find) -> int:
    """What a find scores for its author when they are named."""
    if find.place in ("buried", "removed"):
        return 0
    return rules.worth_of(options, comments_on(find), is_front=find.place == "front")


def ranks(state: State) -> tuple[int, ...]:
    """By seat, 1 is best. Of equal scores the one reached first wins, and leavers come last."""
    standings = [(each.out, -each.score, each.reached[each.score]) for each in state.players]
    return tuple(sorted(standings).index(each) + 1 for each in standings)
