"""What a seat sees of Wykoppp!: everything but other people's glasses."""

from functools import lru_cache

from msgspec import Struct

from remiza.core.protocol import Move, Result
from remiza.games.wykoppp import rules
from remiza.games.wykoppp.setup import Options, WykopppSetup
from remiza.games.wykoppp.state import Find, Phase, Player, State


class FindView(Struct, frozen=True, gc=False):
    """A find, with what the rules make of it."""

    id: int
    votes: int
    comments: int
    front: bool
    hot: bool
    worth: int
    headline: int


class BoardView(Struct, frozen=True, gc=False):
    """One seat's board, without its glass."""

    score: int
    followers: int
    finds: tuple[FindView, ...]
    reached: tuple[int, ...]  # for each score from 0 up, the first turn that ended with as much
    banned: bool
    out: bool


class Odds(Struct, frozen=True):
    """What each face of the die would give in the current mood."""

    search: tuple[int, ...]
    vote: tuple[int, ...]
    comment: tuple[int, ...]
    microblog: tuple[int, ...]
    admin: tuple[rules.Verdict, ...]


class WykopppView(Struct, frozen=True, gc=False):
    """docs/api.md explains each field."""

    seat: int | None
    round: int
    rounds: int
    active: int
    mood: int
    bonus_action: str | None  # the action that the mood improves
    free_call: bool  # the admins can be called now, and the turn will go on
    phase: Phase
    points: int
    rival_points: int
    blocked: dict[str, int]  # an action, and how many turns after this one it stays blocked
    odds: Odds
    players: tuple[BoardView, ...]
    moves: tuple[Move, ...]
    result: Result | None
    ranks: tuple[int, ...] = ()  # by seat, 1 is best; none in the first release's replays


@lru_cache(maxsize=256)
def _odds(options: Options, mood: int) -> Odds:
    search, vote, comment, microblog = (
        tuple(rules.gain(options, action, mood, roll) for roll in rules.FACES)
        for action in rules.ACTIONS
    )
    return Odds(
        search, vote, comment, microblog, tuple(rules.verdict(mood, roll) for roll in rules.FACES)
    )


def _bonus_action(options: Options, mood: int) -> str | None:
    odds, plain = _odds(options, mood), _odds(options, rules.DRUNK)
    improved = (a for a in (*rules.ACTIONS, "admin") if getattr(odds, a) != getattr(plain, a))
    return next(improved, None)


def build_view(
    setup: WykopppSetup, state: State, seat: int | None, moves: tuple[Move, ...]
) -> WykopppView:
    """Field by field, so that nothing new in the state is shown by accident."""
    options = setup.options

    def find_view(find: Find) -> FindView:
        return FindView(
            id=find.id,
            votes=find.votes,
            comments=find.comments,
            front=find.front,
            hot=rules.is_hot(find),
            worth=rules.worth(options, find),
            headline=rules.headline(state.headline_offset, find.id),
        )

    def board_view(player: Player) -> BoardView:
        finds = tuple(map(find_view, player.finds))
        return BoardView(
            player.score, player.followers, finds, player.reached, player.banned, player.out
        )

    return WykopppView(
        seat=seat,
        round=state.round,
        rounds=options.rounds,
        active=state.active,
        mood=state.mood,
        bonus_action=_bonus_action(options, state.mood),
        free_call=rules.call_is_free(options, state.mood) and not state.has_called,
        phase=state.phase,
        points=state.points,
        rival_points=state.rival_points,
        blocked={action: last - state.turn for action, last in state.blocked},
        odds=_odds(options, state.mood),
        players=tuple(map(board_view, state.players)),
        moves=moves,
        result=state.result,
        ranks=rules.ranks(state),
    )
