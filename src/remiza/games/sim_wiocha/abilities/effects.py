"""The effect vocabulary: what each word on a card does."""

from collections.abc import Sequence
from typing import assert_never, cast

from remiza.games.sim_wiocha.abilities.checks import PLAYER_VERBS
from remiza.games.sim_wiocha.abilities.targets import Aim
from remiza.games.sim_wiocha.board import economy, pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.abilities import Ability, CardVerb, Effect, PlayerVerb
from remiza.games.sim_wiocha.model.state import (
    END_OF_RAID,
    Announcement,
    Group,
    Mark,
    MarkKind,
    Place,
)
from remiza.games.sim_wiocha.rules.ending import oust_the_hated

_MARK_OF: dict[str, MarkKind] = {
    "strength": "strength",
    "resistance": "resistance",
    "demolition": "demolition",
    "foil": "foiled",
    "send_away": "away",
    "halt": "halted",
}


def apply_ability(board: Board, seat: int, ability: Ability, orgs: int, aims: list[Aim]) -> None:
    feud = feud_victim(board, ability, orgs, aims)
    for effect in ability.effects:
        if effect.do in PLAYER_VERBS:
            for player in players_hit(board, seat, effect, aims):
                _on_player(
                    board, seat, player, effect, amount_of(board, seat, player, effect, aims)
                )
        else:
            amount = amount_of(board, seat, seat, effect, aims)
            for owner, piece in aims:
                if piece is not None and _is_there(board, owner, piece):
                    _on_card(board, seat, owner, piece, effect, amount)
        oust_the_hated(board)
        if board.state.result is not None or board.players[seat].out_in_week:
            return
    if feud is not None and not board.players[feud].out_in_week:
        economy.add_anger(board, feud, 1, "feud")
        oust_the_hated(board)


def feud_victim(board: Board, ability: Ability, orgs: int, aims: Sequence[Aim]) -> int | None:
    """Who gains anger if this is a mafia deed against the state, or the reverse."""
    if ability.hostile and ability.target is not None and not ability.target.every:
        owner, piece = aims[0]
        if isinstance(piece, Group | Place) and queries.is_feud(
            orgs, queries.orgs_of(board, piece)
        ):
            return owner
    return None


def players_hit(board: Board, seat: int, effect: Effect, aims: Sequence[Aim]) -> list[int]:
    if effect.who == "you":
        return [seat]
    if effect.who == "target":
        owners = {owner for owner, _ in aims}
        return [other for other in board.seats_in() if other in owners]
    return [other for other in board.seats_in() if other != seat or effect.who == "everybody"]


def amount_of(board: Board, user: int, seat: int, effect: Effect, aims: Sequence[Aim]) -> int:
    """`seat` is the player whom the effect hits; for an effect on a card, the user."""
    if effect.per is None:
        return effect.amount
    if not effect.per.lead:
        return effect.amount * queries.count_cards(board, seat, effect.per)
    theirs, mine = (queries.count_cards(board, each, effect.per) for each in (aims[0][0], user))
    return effect.amount * max(theirs - mine, 0)


def _is_there(board: Board, owner: int, piece: Group | Place | Announcement) -> bool:
    """An earlier effect of the same card may have removed it."""
    player = board.players[owner]
    return piece in player.groups or piece in player.places or piece in board.state.pending


def _on_player(board: Board, user: int, seat: int, effect: Effect, amount: int) -> None:
    player = board.players[seat]
    if not amount:
        return
    match verb := cast(PlayerVerb, effect.do):
        case "gain":
            board.tell("gain", seat, amount=amount)
            economy.receive(board, seat, amount)
        case "pay":
            board.tell("pay", seat, amount=amount)
            economy.charge(board, seat, amount)
        case "steal":
            economy.steal(board, user, seat, amount)
        case "anger":
            economy.add_anger(board, seat, amount, "card")
        case "calm":
            economy.calm(board, seat, amount)
        case "draw":
            economy.draw(board, seat, amount)
        case "discard":
            economy.discard(board, seat, amount)
        case "cut_income" | "divert_income":
            player.marks += (Mark(verb, user, amount),)
        case _:
            assert_never(verb)


def _on_card(
    board: Board,
    user: int,
    owner: int,
    piece: Group | Place | Announcement,
    effect: Effect,
    amount: int,
) -> None:
    """cards/checks.py has made sure that the verb fits the piece."""
    if isinstance(piece, Announcement):
        board.state.pending.remove(piece)
        board.tell("cancelled", owner, card=piece.card)
        return
    match verb := cast(CardVerb, effect.do):
        case "strength" | "resistance" | "demolition" | "foil" | "send_away" | "halt":
            _mark(board, user, owner, piece, effect, amount)
        case "exhaust":
            piece.exhausted = True
        case "refresh":
            pieces.refresh(piece)
        case "disarm":
            pieces.disarm(board, owner, cast(Group, piece))
        case "dismiss":
            cast(Group, piece).job = 0
        case "remove":
            if isinstance(piece, Place):
                pieces.remove_place(board, owner, piece)
            else:
                pieces.remove_group(board, owner, piece)
        case "cancel":
            raise AssertionError("only an announced card can be cancelled")
        case _:
            assert_never(verb)


def _mark(
    board: Board, user: int, owner: int, piece: Group | Place, effect: Effect, amount: int
) -> None:
    for_the_raid = effect.until == "raid" or effect.do in ("foil", "demolition")
    if for_the_raid and board.raid() is None:
        return
    kind = _MARK_OF[effect.do]
    piece.marks += (Mark(kind, END_OF_RAID if for_the_raid else user, amount),)
    board.tell("marked", owner, cards=queries.card_ids(piece), mark=kind, amount=amount)
    if kind == "away" and isinstance(piece, Group):
        pieces.leave_raid(board, piece)
