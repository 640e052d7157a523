"""What a seat sees of a party: no author of a queued find, and nobody else's choices."""

from msgspec import Struct

from remiza.core.protocol import Move, Result
from remiza.games.wykoppp.party import rules
from remiza.games.wykoppp.party.awards import Award, awards
from remiza.games.wykoppp.party.state import (
    AdminRequest,
    Duty,
    Find,
    Gains,
    Phase,
    Place,
    Reason,
    Slide,
    State,
)
from remiza.games.wykoppp.setup import Options, WykopppSetup


class PartyComment(Struct, frozen=True):
    """A one-liner, which counts as `count` comments."""

    id: int
    seat: int
    count: int


class PartyFind(Struct, frozen=True):
    """It has no ending, since whether that is a stock one would tell a bot's from a person's."""

    id: int
    round: int
    headline: int
    place: Place
    front: bool
    hot: bool
    votes: int
    worth: int
    comments: int
    lines: tuple[PartyComment, ...]
    reasons: tuple[Reason, ...]


class NamedFind(Struct, frozen=True):
    """A find that has just left the queue, with its author and its diggers' pay."""

    find: PartyFind
    author: int
    diggers: Gains


class PartyPlayer(Struct, frozen=True):
    """Until the end, its `finds` are those on the front page, and all of the viewer's own."""

    score: int
    followers: int
    finds: tuple[PartyFind, ...]
    duty: Duty | None
    banned: bool
    busy: bool
    out: bool


class PartyTurn(Struct, frozen=True):
    """The viewer's own round."""

    mood: int
    bonus_action: str | None
    gives: dict[str, tuple[int, int]]  # the least and the most, for each action that has a die
    action: str | None
    roll: int
    amount: int
    digs: tuple[int, ...]
    buries: tuple[tuple[int, Reason], ...]
    digs_left: int
    buries_left: int
    commented: int | None  # on that find
    request: AdminRequest | None


class PartyView(Struct, frozen=True):
    """docs/api.md explains each field."""

    seat: int | None
    round: int
    rounds: int
    active: int
    phase: Phase
    blocked: tuple[str, ...]
    players: tuple[PartyPlayer, ...]
    queue: tuple[PartyFind, ...]
    named: tuple[NamedFind, ...]
    slides: tuple[Slide, ...]
    requests: tuple[AdminRequest, ...]
    turn: PartyTurn | None
    awards: tuple[Award, ...]
    ranks: tuple[int, ...]
    moves: tuple[Move, ...]
    result: Result | None


def _find_view(options: Options, find: Find) -> PartyFind:
    return PartyFind(
        id=find.id,
        round=find.round,
        headline=find.headline,
        place=find.place,
        front=find.place == "front",
        hot=rules.is_hot(find),
        votes=find.votes,
        worth=rules.worth(options, find),
        comments=rules.comments_on(find),
        lines=tuple(PartyComment(each.id, each.seat, each.count) for each in find.comments),
        reasons=find.reasons,
    )


def _turn_view(state: State, seat: int) -> PartyTurn:
    turn = state.players[seat].turn
    digs_left, buries_left = rules.votes_left(turn)
    return PartyTurn(
        mood=turn.mood,
        bonus_action=rules.BONUS_ACTION.get(turn.mood),
        gives={
            action: (rules.gain(action, turn.mood, 1), rules.gain(action, turn.mood, 6))
            for action in ("vote", "comment", "microblog")
        },
        action=turn.action,
        roll=turn.roll,
        amount=turn.amount,
        digs=turn.digs,
        buries=turn.buries,
        digs_left=digs_left,
        buries_left=buries_left,
        commented=turn.comment[0] if turn.comment else None,
        request=turn.request,
    )


def _named(options: Options, state: State) -> tuple[NamedFind, ...]:
    shown = {find for slide in state.slides for find in slide.finds}
    shown.update(int(each.target) for each in state.requests if each.kind == "remove")
    return tuple(
        NamedFind(_find_view(options, f), f.author, f.backers if f.place == "front" else ())
        for f in state.finds
        if f.id in shown and f.place != "queue"
    )


def build_view(
    setup: WykopppSetup, state: State, seat: int | None, moves: tuple[Move, ...]
) -> PartyView:
    """Field by field, so that nothing new in the state is shown by accident."""
    options, is_over = setup.options, state.result is not None
    finds: list[list[PartyFind]] = [[] for _ in state.players]
    for find in state.finds:
        if find.author == seat or find.place == "front" or (is_over and find.place != "draft"):
            finds[find.author].append(_find_view(options, find))
    is_decided = state.phase == "verdict"
    return PartyView(
        seat=seat,
        round=state.round,
        rounds=options.rounds,
        active=next((number for number, each in enumerate(state.players) if each.busy), 0),
        phase=state.phase,
        blocked=state.blocked,
        players=tuple(
            PartyPlayer(p.score, p.followers, tuple(own), p.duty, p.banned, p.busy, p.out)
            for p, own in zip(state.players, finds, strict=True)
        ),
        queue=tuple(_find_view(options, find) for find in state.at("queue")),
        named=_named(options, state),
        slides=state.slides if state.phase == "reveal" and not is_over else (),
        requests=state.requests
        if is_decided
        else tuple(AdminRequest(each.kind, each.target) for each in state.open_requests),
        turn=None if seat is None else _turn_view(state, seat),
        awards=awards(state) if is_over else (),
        ranks=rules.ranks(state),
        moves=moves,
        result=state.result,
    )
