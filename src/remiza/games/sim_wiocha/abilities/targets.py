"""Whom or what an ability can act on."""

from typing import assert_never

from remiza.games.sim_wiocha.board import queries, strengths
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.board.duels import is_defending
from remiza.games.sim_wiocha.board.work import piece_income
from remiza.games.sim_wiocha.model.abilities import RAID_ROLES, Measure, Role, Target
from remiza.games.sim_wiocha.model.pending import Announcement, Mention, Raid
from remiza.games.sim_wiocha.model.state import LAST_SEAT_NUMBER, Group, Piece, Place

# The seat that a target belongs to, and the target; None if it is the player.
Aim = tuple[int, Piece | Announcement | None]


def aim_id(aim: Aim) -> int:
    """How a move names it."""
    return aim[0] if aim[1] is None else aim[1].id


def mention(aims: list[Aim]) -> tuple[Mention, ...]:
    """How a record remembers them."""
    return tuple([(aim[0], aim_id(aim)) for aim in aims])


def aimed_numbers(aims: list[Aim]) -> list[int]:
    """The numbers of the cards in play among them, for an event."""
    return [n for _, aim in aims if isinstance(aim, Group | Place) for n in queries.numbers(aim)]


def aimed_cards(aim: Aim) -> list[str] | None:
    """How an event names it, unless it is a player."""
    if aim[1] is None:
        return None
    return [aim[1].card] if isinstance(aim[1], Announcement) else queries.card_ids(aim[1])


def locate(board: Board, owner: int, number: int) -> Aim | None:
    """Where a remembered target is now. An earlier effect may have moved or removed it."""
    if number <= LAST_SEAT_NUMBER:
        return owner, None
    for seat in (owner, *range(len(board.players))):
        if piece := queries.find_piece(board.players[seat], number):
            return seat, piece
    for record in board.state.pending:
        if type(record) is Announcement and record.id == number:
            return record.seat, record
    return None


def find_targets(
    board: Board, seat: int, target: Target, source: int, attack: int | None, foe: int = 0
) -> list[Aim]:
    """Everything that fits the target, as seen from that seat, before `most` and `least`.

    `source` is the piece that has the ability, and `foe` the group that it has just duelled.
    `attack` is the organisations behind a hostile ability, and None for any other.
    """
    if target.kind == "announced":
        return _announced(board, seat, target)
    raid = board.raid()
    if raid is None and target.role in RAID_ROLES:
        return []
    if target.side == "own" or target.kind == "self":
        owners = [seat]
    else:
        owners = board.rivals(seat) if target.side == "rival" else board.seats_in()
    if raid is not None and target.role in RAID_ROLES:
        owners = [each for each in (board.state.active, raid.victim) if each in owners]
    if target.kind == "player":
        role = target.role
        raider = board.state.active
        return [(s, None) for s in owners if role is None or (s == raider) == (role == "attacker")]

    # What befalls a whole region is no attack on any one card.
    attack = None if target.every else attack
    is_sized = target.at_most is not None or target.at_least is not None
    found: list[Aim] = []
    for owner in owners:
        for piece in _pieces(board, owner, target, source):
            if (
                (target.role is None or _has_role(raid, owner, piece, target.role, foe))
                and queries.piece_matches(board, target, piece)
                and not (piece.marks and queries.has_mark(piece.marks, "away"))
                and (
                    attack is None
                    or owner == seat
                    or queries.may_attack(attack, queries.protection(board, owner, piece))
                )
                and (not is_sized or _is_within(target, _size(board, owner, piece, target.printed)))
            ):
                found.append((owner, piece))
    return found


def extremes(board: Board, target: Target, aims: list[Aim]) -> list[Aim]:
    """Those of the aims that tie for the target's `most` or `least`; all, if it has neither."""
    measure = target.most or target.least
    if measure is None or len(aims) < 2:
        return aims
    sizes = [_measure(board, aim, measure, target.printed) for aim in aims]
    best = max(sizes) if target.most else min(sizes)
    return [aim for aim, size in zip(aims, sizes, strict=True) if size == best]


def _pieces(
    board: Board, owner: int, target: Target, source: int
) -> list[Group] | list[Place] | list[Piece]:
    player = board.players[owner]
    if target.kind == "self":
        piece = queries.find_piece(player, source)
        return list[Piece]() if piece is None else [piece]
    return player.groups if target.kind == "group" else player.places


def _announced(board: Board, seat: int, target: Target) -> list[Aim]:
    return [
        (record.seat, record)
        for record in board.state.pending
        if type(record) is Announcement
        and (target.side != "own" or record.seat == seat)
        and (target.side != "rival" or record.seat not in board.setup.sides[seat])
        and target.matches(board.cards[record.card])
        and _is_within(target, board.cards[record.card].cost)
    ]


def _is_within(target: Target, size: int) -> bool:
    return (target.at_least or 0) <= size and (target.at_most is None or size <= target.at_most)


def _size(board: Board, owner: int, piece: Piece, printed: bool) -> int:
    if printed:
        cards = map(board.cards.__getitem__, queries.card_ids(piece))
        return sum(card.strength + card.resistance for card in cards)
    if isinstance(piece, Place):
        return strengths.resistance(board, owner, piece)
    return strengths.strength(board, owner, piece, strengths.stance_of(board, owner, piece))


def _measure(board: Board, aim: Aim, measure: Measure, printed: bool) -> int:
    """`checks.py` has made sure that the measure fits the kind of target."""
    owner, piece = aim
    player = board.players[owner]
    match measure:
        case "anger":
            return player.anger
        case "jabol":
            return player.jabol
        case "hand":
            return len(player.hand)
        case "cards":
            return len(cards_in_play(player))
        case "cost":
            return sum(board.cards[card].cost for card in aimed_cards(aim) or ())
        case "strength" | "resistance":
            assert isinstance(piece, Group | Place)
            return _size(board, owner, piece, printed)
        case "income":
            assert isinstance(piece, Group | Place)
            return piece_income(board, owner, piece)
        case _:
            assert_never(measure)


def _has_role(raid: Raid | None, owner: int, piece: Piece, role: Role, foe: int) -> bool:
    if role == "exhausted":
        return piece.exhausted
    if role == "ready":
        return not piece.exhausted if isinstance(piece, Place) else queries.can_act(piece)
    if isinstance(piece, Place):
        return raid is not None and any(order.place == piece.id for order in raid.orders)
    if role == "foe":
        return piece.id == foe
    if role == "worker":
        return bool(piece.job)
    if role == "armed":
        return any(member.gear is not None for member in piece.members)
    if role == "beaten":
        return queries.has_mark(piece.marks, "beaten")
    assert raid is not None
    if owner == raid.victim:
        return role != "attacker" and is_defending(raid, piece)
    if role == "defender" or (role == "fighter" and raid.stage == "siege"):
        return False
    return any(duel.attacker == piece.id for duel in raid.duels)
