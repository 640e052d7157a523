"""The legal moves of Wykoppp!."""

from functools import lru_cache

from remiza.core.errors import IllegalMove
from remiza.core.protocol import DONE, PASS, Move
from remiza.games.wykoppp.rules import ACTIONS, EMPTY_GLASS
from remiza.games.wykoppp.state import State

_MODERNISATIONS: tuple[Move, ...] = tuple(("admin", "modernise", action) for action in ACTIONS)


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    """The active seat's actions or spends, and anybody's full glass."""
    if state.result is not None:
        return ()
    moves: list[Move] = []
    if seat == state.turn % len(state.players):
        if state.phase == "action":
            moves = _actions(state, seat)
        else:
            moves = spends(state, seat)
            moves.append(DONE)
    if state.players[seat].glass_full:
        moves.append(EMPTY_GLASS)
    return tuple(moves)


@lru_cache(maxsize=256)
def _open_actions(blocked: tuple[tuple[str, int], ...]) -> tuple[Move, ...]:
    closed = dict(blocked)
    return tuple((action,) for action in ACTIONS if action not in closed)


def _actions(state: State, seat: int) -> list[Move]:
    moves = [*_open_actions(state.blocked)]
    if state.has_called:
        return [*moves, PASS]
    for rival, player in enumerate(state.players):
        if rival != seat and not player.out:
            moves.append(("admin", "ban", rival))
            for find in player.finds:
                if not find.front:
                    moves.append(("admin", "remove", find.id))
    moves += _MODERNISATIONS
    moves.append(PASS)
    return moves


def spends(state: State, seat: int) -> list[Move]:
    """The ways to spend one of the points in hand."""
    moves: list[Move] = []
    if state.phase == "vote":
        for owner, player in enumerate(state.players):
            if state.points or (state.rival_points and owner != seat):
                for find in player.finds:
                    if not find.front:
                        moves += (("dig", find.id), ("bury", find.id))
    elif state.points:
        for player in state.players:
            for find in player.finds:
                moves.append(("add_comment", find.id))
                if find.comments:
                    moves.append(("remove_comment", find.id))
    return moves


def refusal(state: State, seat: int, move: Move) -> IllegalMove | None:
    """None where the general reasons say it well enough."""
    verb = move[0]
    if seat != state.active:
        return None
    if state.phase == "action" and verb in dict(state.blocked):
        return IllegalMove("wykoppp-blocked")
    voting = state.phase == "vote" and verb in ("dig", "bury")
    if voting or (state.phase == "action" and move[:2] == ("admin", "remove")):
        for owner, player in enumerate(state.players):
            for find in player.finds:
                if find.id == move[-1] and find.front:
                    return IllegalMove("wykoppp-front-page")
                if find.id == move[-1] and owner == seat:
                    return IllegalMove("wykoppp-own-find")
    return None
