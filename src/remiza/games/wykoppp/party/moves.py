"""The legal moves of the party. The last on offer is what somebody who is out of time does."""

from typing import get_args

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.wykoppp import rules as classic
from remiza.games.wykoppp.party import rules
from remiza.games.wykoppp.party.state import Reason, State
from remiza.games.wykoppp.party.stock import ENDINGS


def legal_moves(state: State, seat: int, rounds: int) -> tuple[Move, ...]:
    """None for a seat that has finished the phase."""
    player = state.players[seat]
    if not player.busy:
        return ()
    if state.phase == "post":
        if draft := state.draft_of(seat):
            return tuple(("post", draft.id, ending) for ending in range(ENDINGS))
        return tuple((action,) for action in open_actions(state, rounds))
    if state.phase == "vote":
        return (*_votes(state, seat), *_comments(state, seat), *_requests(state, seat), DONE)
    if state.phase == "admin":
        number = len(player.turn.rulings)
        return ("grant", number), ("refuse", number), PASS
    return (DONE,)


def open_actions(state: State, rounds: int) -> list[str]:
    """After the last round the admins could do nothing, so nobody can call them in it."""
    closed = (*state.blocked, "admin") if state.round == rounds else state.blocked
    return [action for action in rules.ACTIONS if action not in closed]


def _votes(state: State, seat: int) -> list[Move]:
    turn = state.players[seat].turn
    digs_left, buries_left = rules.votes_left(turn)
    buried = [find for find, _ in turn.buries]
    moves: list[Move] = []
    for find in state.at("queue"):
        digs, buries = turn.digs.count(find.id), buried.count(find.id)
        if find.author != seat and digs + buries < rules.MOST_ON_ONE:
            if digs_left and not buries:
                moves.append(("dig", find.id))
            if buries_left and not digs:
                moves += (("bury", find.id, reason) for reason in get_args(Reason))
        if digs or buries:
            moves.append(("take_back", find.id))
    return moves


def _comments(state: State, seat: int) -> list[Move]:
    """One's own finds are among them, or a comment would tell whose a find is not."""
    turn = state.players[seat].turn
    lines = range(0 if turn.comment else len(turn.lines))
    return [("add_comment", find.id, line) for find in state.at("queue") for line in lines]


def _requests(state: State, seat: int) -> list[Move]:
    turn = state.players[seat].turn
    if turn.action != "admin" or turn.request is not None:
        return []
    rivals = (s for s, player in enumerate(state.players) if s != seat and not player.out)
    fresh = (find for find in state.at("queue") if find.round == state.round)
    return [
        *(("request", "ban", rival) for rival in rivals),
        *(("request", "remove", find.id) for find in fresh if find.author != seat),
        *(("request", "modernise", action) for action in classic.ACTIONS),
    ]
