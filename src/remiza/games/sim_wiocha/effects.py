"""The effect vocabulary: what each word on a card does."""

from collections.abc import Sequence
from typing import assert_never, cast

from remiza.games.sim_wiocha import economy, pieces, yard
from remiza.games.sim_wiocha.cards.checks import PLAYER_VERBS
from remiza.games.sim_wiocha.cards.model import Ability, CardVerb, Effect, PlayerVerb
from remiza.games.sim_wiocha.ending import oust_the_hated
from remiza.games.sim_wiocha.state import END_OF_RAID, Announcement, Group, Mark, MarkKind, Place
from remiza.games.sim_wiocha.table import Table
from remiza.games.sim_wiocha.targets import Aim

_MARK_OF: dict[str, MarkKind] = {
    "strength": "strength",
    "resistance": "resistance",
    "demolition": "demolition",
    "foil": "foiled",
    "send_away": "away",
    "halt": "halted",
}


def apply_ability(table: Table, seat: int, ability: Ability, orgs: int, aims: list[Aim]) -> None:
    feud = feud_victim(table, ability, orgs, aims)
    for effect in ability.effects:
        if effect.do in PLAYER_VERBS:
            for player in players_hit(table, seat, effect, aims):
                _on_player(
                    table, seat, player, effect, amount_of(table, seat, player, effect, aims)
                )
        else:
            amount = amount_of(table, seat, seat, effect, aims)
            for owner, piece in aims:
                if piece is not None and _is_there(table, owner, piece):
                    _on_card(table, seat, owner, piece, effect, amount)
        oust_the_hated(table)
        if table.state.result is not None or table.players[seat].out_in_week:
            return
    if feud is not None and not table.players[feud].out_in_week:
        economy.add_anger(table, feud, 1, "feud")
        oust_the_hated(table)


def feud_victim(table: Table, ability: Ability, orgs: int, aims: Sequence[Aim]) -> int | None:
    """Who gains anger if this is a mafia deed against the state, or the reverse."""
    if ability.hostile and ability.target is not None and not ability.target.every:
        owner, piece = aims[0]
        if isinstance(piece, Group | Place) and yard.is_feud(orgs, yard.orgs_of(table, piece)):
            return owner
    return None


def players_hit(table: Table, seat: int, effect: Effect, aims: Sequence[Aim]) -> list[int]:
    if effect.who == "you":
        return [seat]
    if effect.who == "target":
        owners = {owner for owner, _ in aims}
        return [other for other in table.seats_in() if other in owners]
    return [other for other in table.seats_in() if other != seat or effect.who == "everybody"]


def amount_of(table: Table, user: int, seat: int, effect: Effect, aims: Sequence[Aim]) -> int:
    """`seat` is the player whom the effect hits; for an effect on a card, the user."""
    if effect.per is None:
        return effect.amount
    if not effect.per.lead:
        return effect.amount * yard.count_cards(table, seat, effect.per)
    theirs, mine = (yard.count_cards(table, each, effect.per) for each in (aims[0][0], user))
    return effect.amount * max(theirs - mine, 0)


def _is_there(table: Table, owner: int, piece: Group | Place | Announcement) -> bool:
    """An earlier effect of the same card may have removed it."""
    player = table.players[owner]
    return piece in player.groups or piece in player.places or piece in table.state.pending


def _on_player(table: Table, user: int, seat: int, effect: Effect, amount: int) -> None:
    player = table.players[seat]
    if not amount:
        return
    match verb := cast(PlayerVerb, effect.do):
        case "gain":
            table.tell("gain", seat, amount=amount)
            economy.receive(table, seat, amount)
        case "pay":
            table.tell("pay", seat, amount=amount)
            economy.charge(table, seat, amount)
        case "steal":
            economy.steal(table, user, seat, amount)
        case "anger":
            economy.add_anger(table, seat, amount, "card")
        case "calm":
            economy.calm(table, seat, amount)
        case "draw":
            economy.draw(table, seat, amount)
        case "discard":
            economy.discard(table, seat, amount)
        case "cut_income" | "divert_income":
            player.marks += (Mark(verb, user, amount),)
        case _:
            assert_never(verb)


def _on_card(
    table: Table,
    user: int,
    owner: int,
    piece: Group | Place | Announcement,
    effect: Effect,
    amount: int,
) -> None:
    """cards/checks.py has made sure that the verb fits the piece."""
    if isinstance(piece, Announcement):
        table.state.pending.remove(piece)
        table.tell("cancelled", owner, card=piece.card)
        return
    match verb := cast(CardVerb, effect.do):
        case "strength" | "resistance" | "demolition" | "foil" | "send_away" | "halt":
            _mark(table, user, owner, piece, effect, amount)
        case "exhaust":
            piece.exhausted = True
        case "refresh":
            pieces.refresh(piece)
        case "disarm":
            pieces.disarm(table, owner, cast(Group, piece))
        case "dismiss":
            cast(Group, piece).job = 0
        case "remove":
            if isinstance(piece, Place):
                pieces.remove_place(table, owner, piece)
            else:
                pieces.remove_group(table, owner, piece)
        case "cancel":
            raise AssertionError("only an announced card can be cancelled")
        case _:
            assert_never(verb)


def _mark(
    table: Table, user: int, owner: int, piece: Group | Place, effect: Effect, amount: int
) -> None:
    for_the_raid = effect.until == "raid" or effect.do in ("foil", "demolition")
    if for_the_raid and table.raid() is None:
        return
    kind = _MARK_OF[effect.do]
    piece.marks += (Mark(kind, END_OF_RAID if for_the_raid else user, amount),)
    table.tell("marked", owner, cards=yard.card_ids(piece), mark=kind, amount=amount)
    if kind == "away" and isinstance(piece, Group):
        pieces.leave_raid(table, piece)
