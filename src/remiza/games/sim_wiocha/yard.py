"""Questions about a yard's cards. Nothing here changes the state."""

from typing import Literal

from remiza.games.sim_wiocha.cards.model import CHURCH, MAFIA, STATE, Card, Filter, Stat
from remiza.games.sim_wiocha.state import Gear, Group, Mark, MarkKind, Place, Player
from remiza.games.sim_wiocha.table import Table, cards_in_play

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


def orgs_of(table: Table, piece: Group | Place) -> int:
    if isinstance(piece, Place):
        return table.cards[piece.card].orgs
    return table.cards[piece.members[0].card].orgs | table.cards[piece.members[-1].card].orgs


def may_attack(attacker: int, target: int) -> bool:
    if target & CHURCH:
        return bool(attacker & MAFIA)
    return not target & STATE or bool(attacker & (MAFIA | CHURCH))


def is_feud(attacker: int, target: int) -> bool:
    """Mafia against the state, or the state against the mafia."""
    return bool((attacker & MAFIA and target & STATE) or (attacker & STATE and target & MAFIA))


def suits(table: Table, property_card: Card, group: Group) -> bool:
    return not property_card.orgs or bool(property_card.orgs & orgs_of(table, group))


# Numbers


def piece_matches(table: Table, wanted: Filter, piece: Group | Place) -> bool:
    if wanted.is_open:
        return True
    if isinstance(piece, Place):
        return wanted.matches(table.cards[piece.card])
    first, last = table.cards[piece.members[0].card], table.cards[piece.members[-1].card]
    return (
        wanted.type in (None, first.type, last.type)
        and wanted.org in (None, first.org, last.org)
        and (wanted.tag is None or wanted.tag in first.labels or wanted.tag in last.labels)
    )


def count_cards(table: Table, seat: int, wanted: Filter) -> int:
    return sum(wanted.matches(table.cards[card]) for card in cards_in_play(table.players[seat]))


def _bonus(table: Table, seat: int, piece: Group | Place, *stats: Stat | None) -> int:
    total = 0
    for bonus in table.holdings(seat).bonuses:
        if bonus.stat in stats and piece_matches(table, bonus, piece):
            total += bonus.amount
    return total


def card_strength(card: Card, stance: Stance) -> int:
    if stance is None:
        return card.strength
    return card.strength + (card.attack if stance == "attack" else card.defence)


def ready_weapons(table: Table, group: Group, stance: Stance) -> list[Gear]:
    weapons = []
    for member in group.members:
        if (gear := member.gear) is not None and not gear.exhausted:
            card = table.cards[gear.card]
            if card_strength(card, stance) > 0 and suits(table, card, group):
                weapons.append(gear)
    return weapons


def counting_weapons(table: Table, group: Group, stance: Stance) -> list[Gear]:
    weapons = ready_weapons(table, group, stance)
    if weapons and (raid := table.raid()) and raid.held_back:
        return [w for w in weapons if w.id not in raid.held_back or w.id in raid.brought_in]
    return weapons


def strength(table: Table, seat: int, group: Group, stance: Stance) -> int:
    """With bonuses, and the weapons that count."""
    cards = table.cards
    total = _bonus(table, seat, group, "strength", stance) + mark_total(group.marks, "strength")
    armed = False
    for member in group.members:
        total += card_strength(cards[member.card], stance)
        armed = armed or member.gear is not None
    if armed:
        for weapon in counting_weapons(table, group, stance):
            total += card_strength(cards[weapon.card], stance)
    return max(total, 0)


def stance_of(table: Table, seat: int, group: Group) -> Stance:
    raid = table.raid()
    if raid is None:
        return None
    if seat == raid.victim:
        return "defence"
    return "attack" if any(duel.attacker == group.id for duel in raid.duels) else None


def resistance(table: Table, seat: int, place: Place) -> int:
    """The place's own, without its workers."""
    own = table.cards[place.card].resistance + _bonus(table, seat, place, "resistance")
    return max(own + mark_total(place.marks, "resistance"), 0)


def effect_to_demolish(table: Table, seat: int, place: Place) -> int:
    """An empty place falls to its resistance. With workers, the attack must exceed their sum."""
    crew = workers(table.players[seat], place)
    guard = sum(strength(table, seat, group, "defence") for group in crew)
    return resistance(table, seat, place) + (guard + 1 if crew else 0)


def cost_of(table: Table, seat: int, card: Card) -> int:
    cost = card.cost
    for bonus in table.holdings(seat).bonuses:
        if bonus.stat == "discount" and bonus.matches(card):
            cost -= bonus.amount
    return max(cost, 0)


def hand_limit(table: Table, seat: int) -> int:
    anger = table.players[seat].anger
    limit = 10 - anger if table.setup.options.fast else 7 - max(anger - 1, 0)
    extra = sum(bonus.amount for bonus in table.holdings(seat).bonuses if bonus.stat == "hand")
    return max(limit + extra, 0)


def worth(table: Table, player: Player) -> int:
    return player.jabol + sum(table.cards[card].cost for card in cards_in_play(player))


# Work and income


def has_job_for(table: Table, player: Player, place: Place, group: Group) -> bool:
    card = table.cards[place.card]
    jobs = card.jobs
    if not jobs:
        for member in group.members:
            works_at = table.cards[member.card].works_at
            if works_at == "anywhere" or works_at in card.labels:
                jobs = 1
    return jobs > 0 and sum([other.job == place.id for other in player.groups]) < jobs


def wage(table: Table, seat: int, place: Place, group: Group) -> int:
    card = table.cards[place.card]
    if not card.jobs:
        return GUEST_WAGE
    skilled = any(table.cards[member.card].trade in card.labels for member in group.members)
    return max(card.income + skilled * TRADE_BONUS + _bonus(table, seat, group, "wage"), 0)


def own_income(table: Table, piece: Group | Place) -> int:
    """What a card gives by its own deed, workers aside."""
    if piece.marks and has_mark(piece.marks, "halted"):
        return 0
    if isinstance(piece, Place):
        card = table.cards[piece.card]
        return 0 if card.jobs else card.income
    income = 0
    for member in piece.members:
        income += table.cards[member.card].income
    return income


def has_ability(table: Table, piece: Group | Place) -> bool:
    return any(table.cards[card].activated for card in card_ids(piece))


def earners(player: Player, place: Place) -> list[Group]:
    if has_mark(place.marks, "halted"):
        return []
    return [
        group
        for group in player.groups
        if group.job == place.id and not is_sidelined(group) and not has_mark(group.marks, "halted")
    ]


def weekly_income(table: Table, seat: int) -> int:
    """What the yard would give if every card went for its income."""
    player = table.players[seat]
    total = sum(own_income(table, group) for group in player.groups if not group.job)
    for place in player.places:
        total += own_income(table, place)
        total += sum(wage(table, seat, place, group) for group in earners(player, place))
    return total


def upkeep(table: Table, seat: int) -> int:
    return sum(table.cards[card].upkeep for card in cards_in_play(table.players[seat]))
