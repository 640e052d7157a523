"""What can happen in Wykoppp!. Each event has the totals after it, for a client to play it out."""

from remiza.core.events import GameEvent
from remiza.games.wykoppp.rules import Verdict

# How long the page takes to play each kind out.
SHOW_SECONDS = {
    **dict.fromkeys(("mood", "search", "vote", "comment", "microblog"), 1.0),
    **dict.fromkeys(("dig", "bury", "add_comment", "remove_comment"), 0.5),
    **dict.fromkeys(("buried", "skipped", "glass_ban"), 1.4),
    **dict.fromkeys(("front", "hot"), 2.4),
    "admin": 1.8,
}


class RoundBegan(GameEvent, frozen=True):
    """Has no seat. `scores` are by seat."""

    kind = "round"
    round: int
    scores: list[int]


class MoodRolled(GameEvent, frozen=True):
    """Starts a turn, which a drunk mood ends at once."""

    kind = "mood"
    roll: int


class Skipped(GameEvent, frozen=True):
    """The seat sits out a turn, which lifts its ban."""

    kind = "skipped"


class Passed(GameEvent, frozen=True):
    """The seat takes no action."""

    kind = "pass"


class Done(GameEvent, frozen=True):
    """The seat gives up the points that it has not spent."""

    kind = "done"


class Rolled(GameEvent, frozen=True):
    """The base of the four actions whose die gives an `amount` of something."""

    roll: int
    amount: int


class Searched(Rolled, frozen=True):
    """`finds` are the numbers of the new finds."""

    kind = "search"
    finds: list[int]
    score: int


class Microblogged(Rolled, frozen=True):
    """The amount is of new followers."""

    kind = "microblog"
    followers: int
    score: int


class VotesRolled(Rolled, frozen=True):
    """The amount is split into points for any find, and points for rivals' finds only."""

    kind = "vote"
    points: int
    rival_points: int


class CommentsRolled(Rolled, frozen=True):
    """The amount is of comments to add or remove."""

    kind = "comment"


class AdminsCalled(GameEvent, frozen=True):
    """Has only the fields of its request: a find to remove, a rival, or an action to modernise."""

    kind = "admin"
    roll: int
    verdict: Verdict
    request: str
    find: int | None = None
    headline: int | None = None
    owner: int | None = None
    score: int | None = None  # the owner's
    rival: int | None = None
    action: str | None = None


class FindEvent(GameEvent, frozen=True):
    """The base of what happens to a find. `score` is its owner's."""

    find: int
    headline: int
    owner: int
    votes: int
    comments: int
    score: int


class Dug(FindEvent, frozen=True):
    """A vote for it."""

    kind = "dig"


class VotedDown(FindEvent, frozen=True):
    """A vote against it."""

    kind = "bury"


class CommentAdded(FindEvent, frozen=True):
    """The seat is the commenter, who need not be the owner."""

    kind = "add_comment"


class CommentRemoved(FindEvent, frozen=True):
    """It may stop being a hot topic, which has no event of its own."""

    kind = "remove_comment"


class ReachedFront(FindEvent, frozen=True):
    """Follows the deciding vote. The seat is the owner."""

    kind = "front"


class Buried(FindEvent, frozen=True):
    """Follows the deciding vote, and the find is gone. The seat is the owner."""

    kind = "buried"


class BecameHot(FindEvent, frozen=True):
    """Follows the deciding comment. The seat is the owner."""

    kind = "hot"


class GlassEmptied(GameEvent, frozen=True):
    """Nobody else is told, so that nobody is reminded of their own."""

    kind = "glass"
    audience = "seat"


class GlassForgotten(GameEvent, frozen=True):
    """The round ended on a full glass, so the seat is banned."""

    kind = "glass_ban"


class Resigned(GameEvent, frozen=True):
    """The seat's finds go with it, and only its followers are left in `score`."""

    kind = "resign"
    score: int


class Won(GameEvent, frozen=True):
    """One for each winner."""

    kind = "won"
    reason: str
