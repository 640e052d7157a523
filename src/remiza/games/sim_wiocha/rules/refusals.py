"""Why a move is not on offer. Legality itself is decided only by the list of moves."""

from remiza.core.errors import IllegalMove, quote
from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import queries, strengths
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.abilities import RAID_ROLES
from remiza.games.sim_wiocha.model.pending import SetAside, Turn, Window
from remiza.games.sim_wiocha.rules.deeds import MOST_REARRANGEMENTS, REARRANGEMENTS

HAND_VERBS = ("organise", "give", "play")


def why_unplayable(board: Board, seat: int, card_id: str) -> str:
    """The error code for a card in the hand that no move plays."""
    card, holdings = board.cards[card_id], board.holdings(seat)
    top = board.state.pending[-1]
    builds = card.type in ("place", "crowd", "person")
    if not queries.can_organise(board, seat, card):
        return "sw-one-copy"
    if not builds and card.orgs & ~holdings.orgs:
        return f"sw-needs-{card.org}"
    if card.type != "event" and (seat != board.state.active or not isinstance(top, Turn)):
        return "sw-own-turn-only"
    if not (seat in top.waiting if isinstance(top, Window) else isinstance(top, Turn)):
        return "sw-not-now"
    if strengths.cost_of(board, seat, card) > board.players[seat].jabol:
        return "sw-too-dear"
    if card.type == "property":
        return "sw-no-holder"
    target = card.abilities[0].target if card.abilities else None
    if target is not None and target.role in RAID_ROLES:
        return "sw-no-target" if board.raid() else "sw-raid-only"
    return "sw-answer-only" if target and target.kind == "announced" else "sw-no-target"


def refusal(board: Board, seat: int, move: Move, offered: tuple[Move, ...]) -> IllegalMove | None:
    """The reason for refusing a move, where there is more to say than "not now"."""
    top, player = board.state.pending[-1], board.players[seat]
    if move[0] in HAND_VERBS and len(move) > 1:
        if move[1] not in player.hand:
            return IllegalMove("sw-not-in-hand", card=quote(move[1]))
        if not any(each[0] in HAND_VERBS and each[1] == move[1] for each in offered):
            return IllegalMove(why_unplayable(board, seat, str(move[1])))
    if seat != board.state.active:
        return None
    if isinstance(top, SetAside) and move == DONE:
        return IllegalMove("sw-over-hand-limit")
    if isinstance(top, Turn):
        if move[0] in REARRANGEMENTS and top.rearrangements >= MOST_REARRANGEMENTS:
            return IllegalMove("sw-enough-rearranging", most=MOST_REARRANGEMENTS)
        if move[0] == "raid" and move[-1] in top.raided:
            return IllegalMove("sw-raided-already")
        if move[0] == "raid" and not queries.raiders(player):
            return IllegalMove("sw-nobody-ready")
    return None
