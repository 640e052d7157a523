"""Playing events and specials, and using the abilities of cards in play."""

from collections.abc import Iterator
from typing import NamedTuple

from remiza.core.protocol import Move
from remiza.games.sim_wiocha import pieces, yard
from remiza.games.sim_wiocha.cards.model import Ability, Card
from remiza.games.sim_wiocha.effects import apply_ability
from remiza.games.sim_wiocha.ending import oust_the_hated
from remiza.games.sim_wiocha.state import (
    NO_TARGET,
    Announcement,
    Gear,
    Group,
    Member,
    Place,
    Trigger,
)
from remiza.games.sim_wiocha.table import Table
from remiza.games.sim_wiocha.targets import Aim, aim_id, find_targets


class Source(NamedTuple):
    """A card in play that is ready to use an ability."""

    id: int
    card: Card
    piece: Group | Place
    holder: Member | None = None  # if it is property


def ready_sources(table: Table, seat: int) -> Iterator[Source]:
    player, cards = table.players[seat], table.cards
    for place in player.places:
        if not place.exhausted and cards[place.card].activated:
            yield Source(place.id, cards[place.card], place)
    for group in player.groups:
        for member in group.members:
            if cards[member.card].activated and yard.can_act(group):
                yield Source(member.id, cards[member.card], group)
            gear = member.gear
            if gear is not None and not gear.exhausted and cards[gear.card].activated:
                card = cards[gear.card]
                if yard.suits(table, card, group) and not yard.has_mark(group.marks, "away"):
                    yield Source(gear.id, card, group, member)


def _aimed(
    table: Table, seat: int, stem: Move, ability: Ability, source: int, orgs: int
) -> list[Move]:
    if ability.target is None:
        return [stem]
    aims = find_targets(table, seat, ability, source, orgs)
    if not aims:
        return []
    return [(*stem, aim_id(aim)) for aim in aims] if ability.target.is_chosen else [stem]


def play_moves(table: Table, seat: int, card: Card) -> list[Move]:
    """For a card that the seat can pay for and whose organisation it has."""
    return _aimed(table, seat, ("play", card.id), card.abilities[0], 0, card.orgs)


def event_moves(table: Table, seat: int) -> list[Move]:
    player, holdings = table.players[seat], table.holdings(seat)
    moves: list[Move] = []
    for card in map(table.cards.__getitem__, dict.fromkeys(player.hand)):
        if card.type == "event" and not card.orgs & ~holdings.orgs:
            cost = yard.cost_of(table, seat, card) if holdings.bonuses else card.cost
            if cost <= player.jabol:
                moves += play_moves(table, seat, card)
    return moves


def ability_moves(table: Table, seat: int, in_own_step: bool) -> list[Move]:
    moves: list[Move] = []
    if table.holdings(seat).has_abilities:
        jabol = table.players[seat].jabol
        for source in ready_sources(table, seat):
            orgs = yard.orgs_of(table, source.piece)
            for index, ability in source.card.activated:
                if ability.cost <= jabol and (in_own_step or ability.timing == "any"):
                    stem = ("use", source.id, index)
                    moves += _aimed(table, seat, stem, ability, source.piece.id, orgs)
    return moves


def aims_of(table: Table, use: Announcement) -> list[Aim] | None:
    """Its targets as things stand, or None if it has lost them."""
    ability = table.cards[use.card].abilities[use.ability]
    if ability.target is None:
        return []
    aims = find_targets(table, use.seat, ability, use.source, use.orgs)
    if ability.target.is_chosen:
        aims = [aim for aim in aims if aim_id(aim) == use.target]
    return aims or None


def play(table: Table, seat: int, card_id: str, target: int = NO_TARGET) -> None:
    player, card = table.players[seat], table.cards[card_id]
    use = Announcement(table.new_id(), seat, card_id, 0, 0, card.orgs, target)
    player.jabol -= yard.cost_of(table, seat, card)
    player.hand.remove(card_id)
    player.spent += (card_id,)
    _tell_use(table, "play", use, aims_of(table, use) or [])
    table.state.pending.append(use)


def use_ability(
    table: Table, seat: int, source_id: int, index: int, target: int = NO_TARGET
) -> None:
    source = next(each for each in ready_sources(table, seat) if each.id == source_id)
    card, piece, ability = source.card, source.piece, source.card.abilities[index]
    orgs = yard.orgs_of(table, piece)
    use = Announcement(table.new_id(), seat, card.id, index, piece.id, orgs, target)
    aims = aims_of(table, use) or []
    _tell_use(table, "use", use, aims)
    # Only what is aimed at a rival waits for answers.
    use.all_passed = not ability.reaches_all_rivals and all(owner == seat for owner, _ in aims)
    table.state.pending.append(use)
    table.players[seat].jabol -= ability.cost
    if source.holder is None or isinstance(piece, Place):
        piece.exhausted = True
    elif card.one_use:
        pieces.remove_gear(table, seat, piece, source.holder)
        oust_the_hated(table)
    else:
        pieces.set_gear(piece, source.holder.id, Gear(source.id, card.id, True))


def _tell_use(table: Table, kind: str, use: Announcement, aims: list[Aim]) -> None:
    if use.target == NO_TARGET:
        table.tell(kind, use.seat, card=use.card, aim="none")
        return
    owner, piece = aims[0]
    if piece is None:
        table.tell(kind, use.seat, card=use.card, aim="player", rival=owner)
    else:
        cards = [piece.card] if isinstance(piece, Announcement) else yard.card_ids(piece)
        table.tell(kind, use.seat, card=use.card, aim="card", rival=owner, cards=cards)


def resolve(table: Table, use: Announcement) -> None:
    aims = aims_of(table, use)
    table.tell("fizzled" if aims is None else "resolved", use.seat, card=use.card)
    if aims is not None:
        apply_ability(table, use.seat, table.cards[use.card].abilities[use.ability], use.orgs, aims)


def run_trigger(table: Table, trigger: Trigger) -> bool:
    table.state.pending.pop()
    use = Announcement(0, trigger.seat, trigger.card, trigger.ability, trigger.source, 0, NO_TARGET)
    if (aims := aims_of(table, use)) is not None:
        table.tell("triggered", use.seat, card=use.card)
        apply_ability(table, use.seat, table.cards[use.card].abilities[use.ability], 0, aims)
    return True
