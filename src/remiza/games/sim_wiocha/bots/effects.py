"""What each effect is worth to a bot, in jabol: as a rule, and in a position."""

from collections.abc import Callable
from typing import Any, NamedTuple

from remiza.games.sim_wiocha.abilities.effects import Act
from remiza.games.sim_wiocha.board import pieces, queries, strengths, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.bots.threats import Threats
from remiza.games.sim_wiocha.model.pending import NOBODY
from remiza.games.sim_wiocha.model.state import Group, Piece, Place, Player

# Who gains how much by an effect. A loss is a negative gain.
Gains = list[tuple[int, float]]

LATE_BILL = 0.9  # a bill for the active player, who may yet earn more, against one for another
CARD_DRAWN, CARD_DRAWN_WHEN_BROKE, BROKE = 0.8, 0.4, 2
CARD_LOST = 0.5
WEEKS_OF_LOST_WAGES = 2
IDLE_STRENGTH = 0.6  # for each point that misses its owner's turn
SPARE_STRENGTH = 0.3  # for each point that lasts the week, outside the raid at hand
UNGUARDED = 0.7  # the weight of the raids that a group's absence invites
LOST_DEED = 1.0


class Judge(NamedTuple):
    """How one effect is judged in a position."""

    gains: Callable[..., Gains]  # it takes what the effect's own function takes
    tips_a_raid: bool = False  # so it is also tried on a copy, to see how the raid would go


def _meets_income(board: Board, user: int, seat: int) -> bool:
    """Does that seat's next turn come before the user's, when the effect expires?"""
    count, active = len(board.players), board.state.active
    return (seat - active - 1) % count < (user - active - 1) % count


def _windfall(player: Player, amount: int) -> float:
    relief = -values.anger_loss(player, 0, -min(amount, player.debt))
    return amount * values.jabol_price(player) + relief


def _gain(act: Act, seat: int) -> Gains:
    return [(seat, _windfall(act.board.players[seat], act.amount))]


def _pay(act: Act, seat: int) -> Gains:
    loss = values.payment_loss(act.board.players[seat], act.amount)
    return [(seat, -loss * (LATE_BILL if seat == act.board.state.active else 1.0))]


def _steal(act: Act, seat: int) -> Gains:
    taken = min(act.amount, act.board.players[seat].jabol)
    return [(act.user, _windfall(act.board.players[act.user], taken)), (seat, -taken)]


def _anger(act: Act, seat: int) -> Gains:
    return [(seat, -values.anger_loss(act.board.players[seat], act.amount))]


def _calm(act: Act, seat: int) -> Gains:
    player = act.board.players[seat]
    return [(seat, -values.anger_loss(player, -min(act.amount, player.anger)))]


def _draw(act: Act, seat: int) -> Gains:
    player = act.board.players[seat]
    drawn = min(act.amount, len(player.deck) + len(player.aside))
    return [(seat, drawn * (CARD_DRAWN if player.jabol > BROKE else CARD_DRAWN_WHEN_BROKE))]


def _discard(act: Act, seat: int) -> Gains:
    return [(seat, -min(act.amount, len(act.board.players[seat].hand)) * CARD_LOST)]


def _income_taken(act: Act, seat: int) -> int:
    if not _meets_income(act.board, act.user, seat):
        return 0
    claimed = sum(mark.amount for mark in act.board.players[seat].marks)
    return max(min(act.amount, work.weekly_income(act.board, seat) - claimed), 0)


def _cut_income(act: Act, seat: int) -> Gains:
    return [(seat, -_income_taken(act, seat))]


def _divert_income(act: Act, seat: int) -> Gains:
    taken = _income_taken(act, seat)
    return [(act.user, taken), (seat, -taken)]


def _reaches_next_turn(act: Act, owner: int) -> bool:
    return act.effect.until == "week" and _meets_income(act.board, act.user, owner)


def _nothing(act: Act, *target: Any) -> Gains:
    return []


def _strength(act: Act, owner: int, group: Group) -> Gains:
    lasts = act.effect.until == "week" and not group.job
    return [(owner, SPARE_STRENGTH * act.amount)] if lasts else []


def _send_away(act: Act, owner: int, group: Group) -> Gains:
    board = act.board
    if owner == act.user and act.effect.until == "week":
        unguarded = min(Threats(board, owner).relief(without=(group.id,)), 0.0)
        return [(owner, unguarded * UNGUARDED - (0.0 if group.exhausted else LOST_DEED))]
    if not _reaches_next_turn(act, owner):
        return []
    idle = 0 if group.job else strengths.strength(board, owner, group, "attack")
    return [(owner, -IDLE_STRENGTH * idle - work.piece_income(board, owner, group))]


def _halt(act: Act, owner: int, piece: Piece) -> Gains:
    if not _reaches_next_turn(act, owner):
        return []
    return [(owner, -work.piece_income(act.board, owner, piece))]


def _exhaust(act: Act, owner: int, piece: Piece) -> Gains:
    """It costs its owner a deed only in their own turn, or if it could answer in another's."""
    board = act.board
    in_use = owner == board.state.active or queries.has_ability(board, piece)
    if piece.exhausted or not in_use:
        return []
    return [(owner, -max(work.own_income(board, piece), LOST_DEED))]


def _refresh(act: Act, owner: int, piece: Piece) -> Gains:
    return [(owner, work.own_income(act.board, piece))] if piece.exhausted else []


def _disarm(act: Act, owner: int, group: Group) -> Gains:
    return [(owner, -values.gear_loss(act.board, act.board.players[owner], group))]


def _dismiss(act: Act, owner: int, group: Group) -> Gains:
    return [(owner, -work.piece_income(act.board, owner, group))]


def _remove(act: Act, owner: int, piece: Piece) -> Gains:
    board, player = act.board, act.board.players[owner]
    if isinstance(piece, Place):
        return [(owner, -values.place_loss(board, owner, piece))]
    loss = values.group_loss(board, player, piece) + values.gear_loss(board, player, piece)
    return [(owner, -loss - WEEKS_OF_LOST_WAGES * work.piece_income(board, owner, piece))]


def _transfer(act: Act, owner: int, piece: Piece) -> Gains:
    """A card that is a burden is worth less than nothing, so passing it on is a gain."""
    board = act.board
    if act.receiver == NOBODY or not pieces.can_move(board, owner, piece, act.receiver):
        return []
    worth = sum(values.card_value(board.cards[card]) for _, card in queries.numbered_cards(piece))
    wages = work.piece_income(board, owner, piece) - work.own_income(board, piece)
    return [(owner, -worth - WEEKS_OF_LOST_WAGES * wages), (act.receiver, worth)]


# `cancel` is worth whatever the card that it stops would have done: see the appraiser.
JUDGES: dict[str, Judge] = {
    "gain": Judge(_gain),
    "pay": Judge(_pay),
    "steal": Judge(_steal),
    "anger": Judge(_anger),
    "calm": Judge(_calm),
    "draw": Judge(_draw),
    "discard": Judge(_discard),
    "cut_income": Judge(_cut_income),
    "divert_income": Judge(_divert_income),
    "expose": Judge(_nothing, tips_a_raid=True),
    "strength": Judge(_strength, tips_a_raid=True),
    "resistance": Judge(_nothing, tips_a_raid=True),
    "demolition": Judge(_nothing, tips_a_raid=True),
    "foil": Judge(_nothing, tips_a_raid=True),
    "send_away": Judge(_send_away, tips_a_raid=True),
    "halt": Judge(_halt),
    "exhaust": Judge(_exhaust, tips_a_raid=True),
    "refresh": Judge(_refresh, tips_a_raid=True),
    "disarm": Judge(_disarm, tips_a_raid=True),
    "dismiss": Judge(_dismiss),
    "remove": Judge(_remove, tips_a_raid=True),
    "transfer": Judge(_transfer, tips_a_raid=True),
    "cancel": Judge(_nothing),
}
