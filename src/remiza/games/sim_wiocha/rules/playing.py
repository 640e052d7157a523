"""Announcing events and specials, and the abilities of cards in play."""

from collections.abc import Iterator

from msgspec import Struct

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.abilities.aiming import ability_aims, announced_aims
from remiza.games.sim_wiocha.abilities.targets import Aim, aim_id, aimed_cards, aimed_numbers
from remiza.games.sim_wiocha.board import pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.strengths import cost_of, discounted
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.abilities import Ability
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import NO_TARGET, Announcement
from remiza.games.sim_wiocha.model.state import Gear, Member, Piece, Place


class Source(Struct, frozen=True, gc=False):
    """A card in play that is ready to use an ability."""

    id: int
    card: Card
    piece: Piece
    holder: Member | None = None  # if it is property


def ready_sources(board: Board, seat: int) -> Iterator[Source]:
    """Property can be used though its holder is exhausted, but not while it is away."""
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
    if ability.is_answer and len(board.state.pending) == 1:
        return []
    aims = ability_aims(board, seat, ability, source, orgs)
    if not aims:
        return []
    return [(*stem, aim_id(aim)) for aim in aims] if ability.target.is_chosen else [stem]


def play_moves(board: Board, seat: int, card: Card) -> list[Move]:
    """For a card that the seat can pay for and whose organisation it has."""
    return _aimed(board, seat, ("play", card.id), card.abilities[0], 0, card.orgs)


def event_moves(board: Board, seat: int) -> list[Move]:
    """The events in the seat's hand that it could play now."""
    player, holdings = board.players[seat], board.holdings(seat)
    moves: list[Move] = []
    is_calm = board.raid() is None
    for card in map(board.cards.__getitem__, dict.fromkeys(player.hand)):
        if card.type == "event" and not card.orgs & ~holdings.orgs:
            if is_calm and card.abilities[0].needs_raid:
                continue
            cost = discounted(card, holdings.discounts) if holdings.discounts else card.cost
            if cost <= player.jabol:
                moves += play_moves(board, seat, card)
    return moves


def ability_moves(board: Board, seat: int, in_own_step: bool) -> list[Move]:
    """The abilities of the seat's cards in play that it could use now."""
    moves: list[Move] = []
    holdings = board.holdings(seat)
    if holdings.has_deeds if in_own_step else "any" in holdings.timings:
        jabol = board.players[seat].jabol
        for source in ready_sources(board, seat):
            for index, ability in source.card.activated:
                if ability.cost <= jabol and (in_own_step or ability.timing == "any"):
                    stem, orgs = ("use", source.id, index), queries.orgs_of(board, source.piece)
                    moves += _aimed(board, seat, stem, ability, source.piece.id, orgs)
    return moves


def play(board: Board, seat: int, card_id: str, target: int = NO_TARGET) -> None:
    """Pays for a card from the hand and announces it."""
    player, card = board.players[seat], board.cards[card_id]
    use = Announcement(board.new_id(), seat, card_id, 0, 0, card.orgs, target)
    aims = announced_aims(board, use) or []  # before paying, which could change who is richest
    player.jabol -= cost_of(board, seat, card)
    player.hand.remove(card_id)
    player.spent += (card_id,)
    _announce(board, events.Played, use, aims, [])


def use_ability(
    board: Board, seat: int, source_id: int, index: int, target: int = NO_TARGET
) -> None:
    """Pays for an ability with jabol and its card's deed, and announces it."""
    source = next(each for each in ready_sources(board, seat) if each.id == source_id)
    card, piece, ability = source.card, source.piece, source.card.abilities[index]
    orgs = queries.orgs_of(board, piece)
    use = Announcement(board.new_id(), seat, card.id, index, piece.id, orgs, target)
    aims = announced_aims(board, use) or []
    # Only what is aimed at a rival waits for answers.
    use.all_passed = not ability.reaches_all_rivals and all(owner == seat for owner, _ in aims)
    board.players[seat].jabol -= ability.cost
    _announce(board, events.Used, use, aims, [source.id])
    if source.holder is None or isinstance(piece, Place):
        piece.exhausted = True
    elif card.one_use:
        pieces.remove_gear(board, seat, piece, source.holder)
    else:
        pieces.set_gear(piece, source.holder.id, Gear(source.id, card.id, True))


def _announce(
    board: Board, event: type[events.Played], use: Announcement, aims: list[Aim], own: list[int]
) -> None:
    numbers = own + [number for number in aimed_numbers(aims) if number not in own]
    facts = (use.seat, use.card, use.id, use.ability, board.players[use.seat].jabol, numbers)
    if use.target == NO_TARGET:
        board.tell(event(*facts, "none"))
    else:
        cards = aimed_cards(aims[0])
        board.tell(event(*facts, "card" if cards else "player", aims[0][0], cards))
    board.state.pending.append(use)
