"""Whom or what an ability can act on."""

from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.abilities import RAID_ROLES, Ability, Role, Target
from remiza.games.sim_wiocha.model.state import Announcement, Group, Place, Raid

# The seat that a target belongs to, and the target; None if it is the player.
Aim = tuple[int, Group | Place | Announcement | None]


def aim_id(aim: Aim) -> int:
    """How a move names it."""
    return aim[0] if aim[1] is None else aim[1].id


def find_targets(board: Board, seat: int, ability: Ability, source: int, orgs: int) -> list[Aim]:
    """Everything that fits the ability's target now."""
    target = ability.target
    assert target is not None
    raid = board.raid()
    if target.role in RAID_ROLES:
        if raid is None:
            return []
        owners = [board.state.active, raid.victim]
    elif target.kind == "announced":
        return _announced(board, seat, target)
    else:
        owners = board.seats_in()
    if target.side == "own" or target.kind == "self":
        owners = [seat] if seat in owners else []
    elif target.side == "rival" and seat in owners:
        owners.remove(seat)
    if target.kind == "player":
        return [(owner, None) for owner in owners]

    # What befalls a whole region is no attack on any one card.
    attacks = ability.hostile and not target.every
    found: list[Aim] = []
    for owner in owners:
        for piece in _pieces(board, owner, target, source):
            if (
                (target.role is None or _has_role(board, raid, owner, piece, target.role))
                and queries.piece_matches(board, target, piece)
                and not (piece.marks and queries.has_mark(piece.marks, "away"))
                and (not attacks or queries.may_attack(orgs, queries.orgs_of(board, piece)))
                and (target.at_most is None or _size(board, owner, piece) <= target.at_most)
            ):
                found.append((owner, piece))
    return found


def _pieces(
    board: Board, owner: int, target: Target, source: int
) -> list[Group] | list[Place] | list[Group | Place]:
    player = board.players[owner]
    if target.kind == "self":
        pieces: list[Group | Place] = [*player.groups, *player.places]
        return [piece for piece in pieces if piece.id == source]
    return player.groups if target.kind == "group" else player.places


def _announced(board: Board, seat: int, target: Target) -> list[Aim]:
    return [
        (record.seat, record)
        for record in board.state.pending
        if type(record) is Announcement
        and (target.side == "any" or (record.seat == seat) == (target.side == "own"))
        and target.matches(board.cards[record.card])
        and (target.at_most is None or board.cards[record.card].cost <= target.at_most)
    ]


def _size(board: Board, owner: int, piece: Group | Place) -> int:
    if isinstance(piece, Place):
        return queries.resistance(board, owner, piece)
    return queries.strength(board, owner, piece, queries.stance_of(board, owner, piece))


def _has_role(
    board: Board, raid: Raid | None, owner: int, piece: Group | Place, role: Role
) -> bool:
    if role == "exhausted":
        return piece.exhausted
    if isinstance(piece, Place):
        return raid is not None and any(order.place == piece.id for order in raid.orders)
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


def is_defending(raid: Raid, group: Group) -> bool:
    """Once the duels are over, only the workers of a besieged place still fight."""
    if raid.stage == "siege":
        return bool(group.job) and any(order.place == group.job for order in raid.orders)
    return not group.job
