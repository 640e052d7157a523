"""Playing events and specials, and using the abilities of cards in play."""

from collections.abc import Iterator
from typing import NamedTuple

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.abilities.effects import apply_ability
from remiza.games.sim_wiocha.abilities.targets import Aim, aim_id, find_targets
from remiza.games.sim_wiocha.board import pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.abilities import Ability
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import (
    NO_TARGET,
    Announcement,
    Gear,
    Group,
    Member,
    Place,
    Trigger,
)
from remiza.games.sim_wiocha.rules.ending import oust_the_hated


class Source(NamedTuple):
    """A card in play that is ready to use an ability."""

    id: int
    card: Card
    piece: Group | Place
    holder: Member | None = None  # if it is property


def ready_sources(board: Board, seat: int) -> Iterator[Source]:
    player, cards = board.players[seat], board.cards
    for place in player.places:
        if not place.exhausted and cards[place.card].activated:
            yield Source(place.id, cards[place.card], place)
    for group in player.groups:
        for member in group.members:
            if cards[member.card].activated and queries.can_act(group):
                yield Source(member.id, cards[member.card], group)
            gear = member.gear
            if gear is not None and not gear.exhausted and cards[gear.card].activated:
                card = cards[gear.card]
                if queries.suits(board, card, group) and not queries.has_mark(group.marks, "away"):
                    yield Source(gear.id, card, group, member)


def _aimed(
    board: Board, seat: int, stem: Move, ability: Ability, source: int, orgs: int
) -> list[Move]:
    if ability.target is None:
        return [stem]
    aims = find_targets(board, seat, ability, source, orgs)
    if not aims:
        return []
    return [(*stem, aim_id(aim)) for aim in aims] if ability.target.is_chosen else [stem]


def play_moves(board: Board, seat: int, card: Card) -> list[Move]:
    """For a card that the seat can pay for and whose organisation it has."""
    return _aimed(board, seat, ("play", card.id), card.abilities[0], 0, card.orgs)


def event_moves(board: Board, seat: int) -> list[Move]:
    player, holdings = board.players[seat], board.holdings(seat)
    moves: list[Move] = []
    for card in map(board.cards.__getitem__, dict.fromkeys(player.hand)):
        if card.type == "event" and not card.orgs & ~holdings.orgs:
            cost = queries.cost_of(board, seat, card) if holdings.bonuses else card.cost
            if cost <= player.jabol:
                moves += play_moves(board, seat, card)
    return moves


def ability_moves(board: Board, seat: int, in_own_step: bool) -> list[Move]:
    moves: list[Move] = []
    if board.holdings(seat).has_abilities:
        jabol = board.players[seat].jabol
        for source in ready_sources(board, seat):
            orgs = queries.orgs_of(board, source.piece)
            for index, ability in source.card.activated:
                if ability.cost <= jabol and (in_own_step or ability.timing == "any"):
                    stem = ("use", source.id, index)
                    moves += _aimed(board, seat, stem, ability, source.piece.id, orgs)
    return moves


def aims_of(board: Board, use: Announcement) -> list[Aim] | None:
    """Its targets as things stand, or None if it has lost them."""
    ability = board.cards[use.card].abilities[use.ability]
    if ability.target is None:
        return []
    aims = find_targets(board, use.seat, ability, use.source, use.orgs)
    if ability.target.is_chosen:
        aims = [aim for aim in aims if aim_id(aim) == use.target]
    return aims or None


def play(board: Board, seat: int, card_id: str, target: int = NO_TARGET) -> None:
    player, card = board.players[seat], board.cards[card_id]
    use = Announcement(board.new_id(), seat, card_id, 0, 0, card.orgs, target)
    player.jabol -= queries.cost_of(board, seat, card)
    player.hand.remove(card_id)
    player.spent += (card_id,)
    _tell_use(board, "play", use, aims_of(board, use) or [])
    board.state.pending.append(use)


def use_ability(
    board: Board, seat: int, source_id: int, index: int, target: int = NO_TARGET
) -> None:
    source = next(each for each in ready_sources(board, seat) if each.id == source_id)
    card, piece, ability = source.card, source.piece, source.card.abilities[index]
    orgs = queries.orgs_of(board, piece)
    use = Announcement(board.new_id(), seat, card.id, index, piece.id, orgs, target)
    aims = aims_of(board, use) or []
    _tell_use(board, "use", use, aims)
    # Only what is aimed at a rival waits for answers.
    use.all_passed = not ability.reaches_all_rivals and all(owner == seat for owner, _ in aims)
    board.state.pending.append(use)
    board.players[seat].jabol -= ability.cost
    if source.holder is None or isinstance(piece, Place):
        piece.exhausted = True
    elif card.one_use:
        pieces.remove_gear(board, seat, piece, source.holder)
        oust_the_hated(board)
    else:
        pieces.set_gear(piece, source.holder.id, Gear(source.id, card.id, True))


def _tell_use(board: Board, kind: str, use: Announcement, aims: list[Aim]) -> None:
    if use.target == NO_TARGET:
        board.tell(kind, use.seat, card=use.card, aim="none")
        return
    owner, piece = aims[0]
    if piece is None:
        board.tell(kind, use.seat, card=use.card, aim="player", rival=owner)
    else:
        cards = [piece.card] if isinstance(piece, Announcement) else queries.card_ids(piece)
        board.tell(kind, use.seat, card=use.card, aim="card", rival=owner, cards=cards)


def resolve(board: Board, use: Announcement) -> None:
    aims = aims_of(board, use)
    board.tell("fizzled" if aims is None else "resolved", use.seat, card=use.card)
    if aims is not None:
        apply_ability(board, use.seat, board.cards[use.card].abilities[use.ability], use.orgs, aims)


def run_trigger(board: Board, trigger: Trigger) -> bool:
    board.state.pending.pop()
    use = Announcement(0, trigger.seat, trigger.card, trigger.ability, trigger.source, 0, NO_TARGET)
    if (aims := aims_of(board, use)) is not None:
        board.tell("triggered", use.seat, card=use.card)
        apply_ability(board, use.seat, board.cards[use.card].abilities[use.ability], 0, aims)
    return True
