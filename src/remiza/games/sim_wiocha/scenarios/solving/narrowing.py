"""Which of the player's moves the solver tries, and in what order.

Leaving a move out can only lose a win, never make a false one. The rivals' moves are all tried.
"""

from collections.abc import Iterator, Sequence

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.model.abilities import RAID_TIMINGS, Ability
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import Raid, SetAside, Turn
from remiza.games.sim_wiocha.model.setup import PLAYER
from remiza.games.sim_wiocha.rules.deeds import REARRANGEMENTS

# These bring the turn nearer its end and spend nothing, so a win that they lead to is a short one.
_FIRST = ("end_turn", "pass", "riot", "demolish", "raid", "attack", "done")
_ORDER = {verb: place for place, verb in enumerate(_FIRST)} | {"hold_back": len(_FIRST) + 1}
_HARMS = frozenset({"anger", "remove", "disarm", "transfer"})


def worth_trying(board: Board, moves: Sequence[Move], is_first: bool) -> list[Move]:
    """`is_first` says that the search begins here, so the moves so far came in no special order."""
    top = board.state.pending[-1]
    if type(top) is SetAside:  # what is kept cannot matter before the next turn
        return [moves[-1]]
    if type(top) is Turn:
        has_raid = any(seat not in top.raided for seat in board.rivals(PLAYER))
        idle = ("hire",) if has_raid else ("hire", *REARRANGEMENTS)
        moves = [move for move in moves if move[0] not in idle]
    elif type(top) is Raid and not is_first:
        moves = [move for move in moves if move == DONE or _keeps_order(top, move)]
    return sorted(moves, key=lambda move: _ORDER.get(str(move[0]), len(_FIRST)))


def _keeps_order(raid: Raid, move: Move) -> bool:
    """A set of pairs, or of orders, need be tried in only one sequence."""
    if raid.stage == "pairing" and raid.duels:
        last = raid.duels[-1]
        if len(move) == 3:
            return int(move[2]) > last.defender
        return bool(last.defender) or int(move[1]) > last.attacker
    if raid.stage == "outcomes" and raid.orders:
        return int(move[1]) > raid.orders[-1].group
    return True


def is_hopeless(board: Board) -> bool:
    """Whether the raids are over, and no card is left that could oust or demolish by itself."""
    goal, pending = board.setup.goal, board.state.pending
    if goal is None or goal.kind not in ("oust", "demolish") or len(pending) > 1:
        return False
    turn = pending[0]
    assert type(turn) is Turn
    if any(seat not in turn.raided for seat in board.rivals(PLAYER)):
        return False
    return not any(
        _could_harm(card, ability) for card in _cards_left(board) for ability in card.abilities
    )


def _cards_left(board: Board) -> Iterator[Card]:
    me = board.players[PLAYER]
    in_play = (card for player in board.players for card in cards_in_play(player))
    return map(board.cards.__getitem__, (*me.hand, *me.deck, *in_play, *board.region_cards()))


def _could_harm(card: Card, ability: Ability) -> bool:
    if ability.needs_raid or ability.timing in RAID_TIMINGS:
        return False
    could_feud = ability.hostile and (card.type not in ("event", "special") or bool(card.org))
    return could_feud or any(effect.do in _HARMS for effect in ability.tree.values())


def is_free(move: Move) -> bool:
    """Whether it only lets the game go on."""
    return move in (PASS, DONE)
