"""Questions about a yard's cards. Nothing here changes the state."""

from typing import Literal

from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.model.abilities import Filter, Stat
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import CHURCH, MAFIA, STATE
from remiza.games.sim_wiocha.model.state import Gear, Group, Mark, MarkKind, Place, Player

Stance = Literal["attack", "defence"] | None
GUEST_WAGE = 1
TRADE_BONUS = 1


def has_mark(marks: tuple[Mark, ...], kind: MarkKind) -> bool:
    return bool(marks) and kind in [mark.kind for mark in marks]


def mark_total(marks: tuple[Mark, ...], kind: MarkKind) -> int:
    return sum([mark.amount for mark in marks if mark.kind == kind]) if marks else 0


def is_sidelined(group: Group) -> bool:
    return has_mark(group.marks, "beaten") or has_mark(group.marks, "away")


def can_act(group: Group) -> bool:
    return not group.exhausted and not (group.marks and is_sidelined(group))


def defenders(player: Player) -> list[Group]:
    return [g for g in player.groups if not g.job and not (g.marks and has_mark(g.marks, "away"))]


def raiders(player: Player) -> list[Group]:
    return [group for group in player.groups if not group.job and can_act(group)]


def workers(player: Player, place: Place) -> list[Group]:
    """Those who are at work now."""
    return [g for g in player.groups if g.job == place.id and not has_mark(g.marks, "away")]


def find_group(player: Player, group_id: int) -> Group:
    for group in player.groups:
        if group.id == group_id:
            return group
    raise LookupError(f"no group {group_id}")


def find_place(player: Player, place_id: int) -> Place:
    for place in player.places:
        if place.id == place_id:
            return place
    raise LookupError(f"no place {place_id}")


def card_ids(piece: Group | Place) -> list[str]:
    """How events name a group or a place."""
    return [piece.card] if isinstance(piece, Place) else [member.card for member in piece.members]


# Organisations


def orgs_of(board: Board, piece: Group | Place) -> int:
    if isinstance(piece, Place):
        return board.cards[piece.card].orgs
    return board.cards[piece.members[0].card].orgs | board.cards[piece.members[-1].card].orgs


def may_attack(attacker: int, target: int) -> bool:
    if target & CHURCH:
        return bool(attacker & MAFIA)
    return not target & STATE or bool(attacker & (MAFIA | CHURCH))


def is_feud(attacker: int, target: int) -> bool:
    """Mafia against the state, or the state against the mafia."""
    return bool((attacker & MAFIA and target & STATE) or (attacker & STATE and target & MAFIA))


def suits(board: Board, property_card: Card, group: Group) -> bool:
    return not property_card.orgs or bool(property_card.orgs & orgs_of(board, group))


# Numbers


def piece_matches(board: Board, wanted: Filter, piece: Group | Place) -> bool:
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
    return sum(wanted.matches(board.cards[card]) for card in cards_in_play(board.players[seat]))


def _bonus(board: Board, seat: int, piece: Group | Place, *stats: Stat | None) -> int:
    total = 0
    for bonus in board.holdings(seat).bonuses:
        if bonus.stat in stats and piece_matches(board, bonus, piece):
            total += bonus.amount
    return total


def card_strength(card: Card, stance: Stance) -> int:
    if stance is None:
        return card.strength
    return card.strength + (card.attack if stance == "attack" else card.defence)


def ready_weapons(board: Board, group: Group, stance: Stance) -> list[Gear]:
    weapons = []
    for member in group.members:
        if (gear := member.gear) is not None and not gear.exhausted:
            card = board.cards[gear.card]
            if card_strength(card, stance) > 0 and suits(board, card, group):
                weapons.append(gear)
    return weapons


def counting_weapons(board: Board, group: Group, stance: Stance) -> list[Gear]:
    weapons = ready_weapons(board, group, stance)
    if weapons and (raid := board.raid()) and raid.held_back:
        return [w for w in weapons if w.id not in raid.held_back or w.id in raid.brought_in]
    return weapons


def strength(board: Board, seat: int, group: Group, stance: Stance) -> int:
    """With bonuses, and the weapons that count."""
    cards = board.cards
    total = _bonus(board, seat, group, "strength", stance) + mark_total(group.marks, "strength")
    armed = False
    for member in group.members:
        total += card_strength(cards[member.card], stance)
        armed = armed or member.gear is not None
    if armed:
        for weapon in counting_weapons(board, group, stance):
            total += card_strength(cards[weapon.card], stance)
    return max(total, 0)


def stance_of(board: Board, seat: int, group: Group) -> Stance:
    raid = board.raid()
    if raid is None:
        return None
    if seat == raid.victim:
        return "defence"
    return "attack" if any(duel.attacker == group.id for duel in raid.duels) else None


def resistance(board: Board, seat: int, place: Place) -> int:
    """The place's own, without its workers."""
    own = board.cards[place.card].resistance + _bonus(board, seat, place, "resistance")
    return max(own + mark_total(place.marks, "resistance"), 0)


def effect_to_demolish(board: Board, seat: int, place: Place) -> int:
    """An empty place falls to its resistance. With workers, the attack must exceed their sum."""
    crew = workers(board.players[seat], place)
    guard = sum(strength(board, seat, group, "defence") for group in crew)
    return resistance(board, seat, place) + (guard + 1 if crew else 0)


def cost_of(board: Board, seat: int, card: Card) -> int:
    cost = card.cost
    for bonus in board.holdings(seat).bonuses:
        if bonus.stat == "discount" and bonus.matches(card):
            cost -= bonus.amount
    return max(cost, 0)


def hand_limit(board: Board, seat: int) -> int:
    anger = board.players[seat].anger
    limit = 10 - anger if board.setup.options.fast else 7 - max(anger - 1, 0)
    extra = sum(bonus.amount for bonus in board.holdings(seat).bonuses if bonus.stat == "hand")
    return max(limit + extra, 0)


def worth(board: Board, player: Player) -> int:
    return player.jabol + sum(board.cards[card].cost for card in cards_in_play(player))


# Work and income


def has_job_for(board: Board, player: Player, place: Place, group: Group) -> bool:
    card = board.cards[place.card]
    jobs = card.jobs
    if not jobs:
        for member in group.members:
            works_at = board.cards[member.card].works_at
            if works_at == "anywhere" or works_at in card.labels:
                jobs = 1
    return jobs > 0 and sum([other.job == place.id for other in player.groups]) < jobs


def wage(board: Board, seat: int, place: Place, group: Group) -> int:
    card = board.cards[place.card]
    if not card.jobs:
        return GUEST_WAGE
    skilled = any(board.cards[member.card].trade in card.labels for member in group.members)
    return max(card.income + skilled * TRADE_BONUS + _bonus(board, seat, group, "wage"), 0)


def own_income(board: Board, piece: Group | Place) -> int:
    """What a card gives by its own deed, workers aside."""
    if piece.marks and has_mark(piece.marks, "halted"):
        return 0
    if isinstance(piece, Place):
        card = board.cards[piece.card]
        return 0 if card.jobs else card.income
    income = 0
    for member in piece.members:
        income += board.cards[member.card].income
    return income


def has_ability(board: Board, piece: Group | Place) -> bool:
    return any(board.cards[card].activated for card in card_ids(piece))


def earners(player: Player, place: Place) -> list[Group]:
    if has_mark(place.marks, "halted"):
        return []
    return [
        group
        for group in player.groups
        if group.job == place.id and not is_sidelined(group) and not has_mark(group.marks, "halted")
    ]


def weekly_income(board: Board, seat: int) -> int:
    """What the yard would give if every card went for its income."""
    player = board.players[seat]
    total = sum(own_income(board, group) for group in player.groups if not group.job)
    for place in player.places:
        total += own_income(board, place)
        total += sum(wage(board, seat, place, group) for group in earners(player, place))
    return total


def upkeep(board: Board, seat: int) -> int:
    return sum(board.cards[card].upkeep for card in cards_in_play(board.players[seat]))
