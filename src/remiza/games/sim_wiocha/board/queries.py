"""Finding a yard's pieces, and reading their marks and organisations."""

from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.model.abilities import Filter
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.events import Numbered
from remiza.games.sim_wiocha.model.records import CHURCH, MAFIA, ORG_BITS, STATE, Org
from remiza.games.sim_wiocha.model.state import Group, Mark, MarkKind, Piece, Place, Player

EXPOSURES: dict[MarkKind, int] = {"exposed_church": CHURCH, "exposed_state": STATE}


def has_mark(marks: tuple[Mark, ...], kind: MarkKind) -> bool:
    """Whether any of them is of that kind."""
    return bool(marks) and kind in [mark.kind for mark in marks]


def mark_total(marks: tuple[Mark, ...], kind: MarkKind) -> int:
    """The sum of the amounts of that kind."""
    return sum([mark.amount for mark in marks if mark.kind == kind]) if marks else 0


def is_sidelined(group: Group) -> bool:
    """Whether it is beaten or away, and so can do no deeds."""
    return has_mark(group.marks, "beaten") or has_mark(group.marks, "away")


def can_act(group: Group) -> bool:
    """Whether it could do a deed now."""
    return not group.exhausted and not (group.marks and is_sidelined(group))


def defenders(player: Player) -> list[Group]:
    """The groups that a raid must be paired with: all but workers and those who are away."""
    return [g for g in player.groups if not g.job and not (g.marks and has_mark(g.marks, "away"))]


def raiders(player: Player) -> list[Group]:
    """The groups that could be sent on a raid now."""
    return [group for group in player.groups if not group.job and can_act(group)]


def workers(player: Player, place: Place) -> list[Group]:
    """Those who are at work there now."""
    return [g for g in player.groups if g.job == place.id and not has_mark(g.marks, "away")]


def find_group(player: Player, group_id: int) -> Group:
    """A group that is known to be in that yard."""
    for group in player.groups:
        if group.id == group_id:
            return group
    raise LookupError(f"no group {group_id}")


def find_place(player: Player, place_id: int) -> Place:
    """A place that is known to be in that yard."""
    for place in player.places:
        if place.id == place_id:
            return place
    raise LookupError(f"no place {place_id}")


def find_piece(player: Player, number: int) -> Piece | None:
    """The group or place with that number, if the yard has it."""
    for group in player.groups:
        if group.id == number:
            return group
    for place in player.places:
        if place.id == number:
            return place
    return None


def holder_of(player: Player, member_id: int) -> Group:
    """The group that a crowd or person is in."""
    return next(g for g in player.groups if member_id in (g.id, g.members[-1].id))


def card_ids(piece: Piece) -> list[str]:
    """How events name a group or a place."""
    return [piece.card] if isinstance(piece, Place) else [member.card for member in piece.members]


def numbers(piece: Piece) -> list[int]:
    """The numbers that go with `card_ids`."""
    return [piece.id] if isinstance(piece, Place) else [member.id for member in piece.members]


def numbered_cards(piece: Piece) -> list[Numbered]:
    """Every card of a piece, with property last."""
    if isinstance(piece, Place):
        return [(piece.id, piece.card)]
    gear = [(m.gear.id, m.gear.card) for m in piece.members if m.gear]
    return [(member.id, member.card) for member in piece.members] + gear


def has_ability(board: Board, piece: Piece) -> bool:
    """Whether the piece itself, property aside, has an ability to use as a deed."""
    return any(board.cards[card].activated for card in card_ids(piece))


def piece_matches(board: Board, wanted: Filter, piece: Piece) -> bool:
    """A led crowd has the types, tags and organisations of both its cards."""
    if wanted.is_open:
        return True
    if isinstance(piece, Place):
        return wanted.matches(board.cards[piece.card])
    first, last = board.cards[piece.members[0].card], board.cards[piece.members[-1].card]
    return (
        wanted.type in (None, first.type, last.type)
        and wanted.org in (None, first.org, last.org)
        and (wanted.tag is None or wanted.tag in first.labels or wanted.tag in last.labels)
    )


def count_cards(board: Board, seat: int, wanted: Filter) -> int:
    """How many of the seat's cards in play match."""
    return sum(wanted.matches(board.cards[card]) for card in cards_in_play(board.players[seat]))


def has_room_for(board: Board, seat: int, card: Card) -> bool:
    """A yard holds one copy of each place and each person."""
    return card.type not in ("place", "person") or card.id not in board.holdings(seat).cards


def can_organise(board: Board, seat: int, card: Card) -> bool:
    """Whether there is room for it, or it has a use for a spare copy."""
    return "spare" in card.timings or has_room_for(board, seat, card)


def copy_in_play(player: Player, card: str) -> tuple[int, Piece]:
    """The number of a place or person that the yard is known to have, and its piece."""
    pieces: list[Piece] = [*player.places, *player.groups]
    return next((n, piece) for piece in pieces for n, each in numbered_cards(piece) if each == card)


# Organisations


def orgs_of(board: Board, piece: Piece) -> int:
    """Those that it belongs to, as bits."""
    if isinstance(piece, Place):
        return board.cards[piece.card].orgs
    return board.cards[piece.members[0].card].orgs | board.cards[piece.members[-1].card].orgs


def protection(board: Board, owner: int, piece: Piece) -> int:
    """The organisations that protect it: its own, less any that a card has lifted."""
    orgs = orgs_of(board, piece)
    for mark in board.players[owner].marks:
        orgs &= ~EXPOSURES.get(mark.kind, 0)
    return orgs


def lifted_by(org: Org | None) -> int:
    """The protection that `expose` takes away, as bits: that organisation's, or all."""
    return ORG_BITS[org] or CHURCH | STATE


def may_attack(attacker: int, protected_by: int) -> bool:
    """Only the mafia touches the church, and only those two touch the state."""
    if protected_by & CHURCH:
        return bool(attacker & MAFIA)
    return not protected_by & STATE or bool(attacker & (MAFIA | CHURCH))


def reach(attacker: int) -> int:
    """`may_attack` as a ladder: these organisations touch what has no higher `protection_level`."""
    return 2 if attacker & MAFIA else 1 if attacker & CHURCH else 0


def protection_level(protected_by: int) -> int:
    """The least `reach` that touches what these organisations protect."""
    return 2 if protected_by & CHURCH else 1 if protected_by & STATE else 0


def is_feud(attacker: int, target: int) -> bool:
    """Mafia against the state, or the state against the mafia."""
    return bool((attacker & MAFIA and target & STATE) or (attacker & STATE and target & MAFIA))


def suits(board: Board, property_card: Card, group: Group) -> bool:
    """An organisation's property works only for its own groups."""
    return not property_card.orgs or bool(property_card.orgs & orgs_of(board, group))
