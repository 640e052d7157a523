"""The first half of a raid: pairing the groups, and the duels."""

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha import pieces, yard
from remiza.games.sim_wiocha.economy import add_anger
from remiza.games.sim_wiocha.state import Duel, Group, Mark, Raid
from remiza.games.sim_wiocha.table import Table


def free_defenders(table: Table, raid: Raid) -> list[Group]:
    paired = [duel.defender for duel in raid.duels]
    return [group for group in yard.defenders(table.players[raid.victim]) if group.id not in paired]


def pairing_moves(table: Table, raid: Raid) -> list[Move]:
    free = free_defenders(table, raid)
    if raid.stage == "pairing":
        attackers = [group.id for group in yard.raiders(table.players[table.state.active])]
    else:
        attackers = [duel.attacker for duel in raid.duels if not duel.defender]
    moves: list[Move] = [("attack", each, group.id) for each in attackers for group in free]
    if raid.stage != "pairing":
        return moves
    if not free:
        moves = [("attack", attacker) for attacker in attackers]
    return [*moves, DONE] if raid.duels else moves


def pair(table: Table, raid: Raid, attacker_id: int, defender_id: int = 0) -> None:
    seat = table.state.active
    attacker = yard.find_group(table.players[seat], attacker_id)
    attacker.exhausted = True
    others = [duel for duel in raid.duels if duel.attacker != attacker_id]
    raid.duels = (*others, Duel(attacker_id, defender_id))
    if defender_id:
        foes = yard.card_ids(yard.find_group(table.players[raid.victim], defender_id))
        table.tell("pair", seat, cards=yard.card_ids(attacker), foes=foes)
    else:
        table.tell("unopposed", seat, cards=yard.card_ids(attacker))


def is_void(table: Table, attacker: Group, defender: Group | None) -> bool:
    """The defender's organisation keeps this attacker off."""
    return defender is not None and not yard.may_attack(
        yard.orgs_of(table, attacker), yard.orgs_of(table, defender)
    )


def sides(table: Table, raid: Raid, duel: Duel) -> tuple[Group, Group | None]:
    attacker = yard.find_group(table.players[table.state.active], duel.attacker)
    if not duel.defender:
        return attacker, None
    return attacker, yard.find_group(table.players[raid.victim], duel.defender)


def forecast(table: Table, raid: Raid, duel: Duel) -> Duel:
    """The duel as it would end if it were fought now."""
    attacker, defender = sides(table, raid, duel)
    attack = yard.strength(table, table.state.active, attacker, "attack")
    defence = 0 if defender is None else yard.strength(table, raid.victim, defender, "defence")
    winner = 0
    if not is_void(table, attacker, defender):
        if defence > attack:
            winner = duel.defender
        elif (attack > defence or defender is None) and not yard.has_mark(attacker.marks, "foiled"):
            winner = duel.attacker
    return Duel(duel.attacker, duel.defender, attack, defence, winner)


def use_weapons(table: Table, group: Group, stance: yard.Stance) -> None:
    for weapon in yard.counting_weapons(table, group, stance):
        pieces.exhaust_gear(group, weapon)


def fight(table: Table, raid: Raid) -> None:
    raider = table.state.active
    raid.all_paired = not free_defenders(table, raid)
    raid.duels = tuple([forecast(table, raid, duel) for duel in raid.duels])
    for duel in raid.duels:
        attacker, defender = sides(table, raid, duel)
        void = is_void(table, attacker, defender)
        _tell_duel(table, duel, attacker, defender, void)
        if void:
            continue
        use_weapons(table, attacker, "attack")
        if duel.winner == attacker.id:
            for card in pieces.group_cards(attacker):
                pieces.trigger(table, raider, card, attacker.id, "victory")
        if defender is None:
            continue
        use_weapons(table, defender, "defence")
        if duel.winner == defender.id:
            _beat(table, raider, attacker)
        elif duel.winner == attacker.id:
            _beat(table, raid.victim, defender)
            if yard.is_feud(yard.orgs_of(table, attacker), yard.orgs_of(table, defender)):
                add_anger(table, raid.victim, 1, "feud")


def _beat(table: Table, seat: int, group: Group) -> None:
    group.marks += (Mark("beaten", table.state.active),)
    pieces.disarm(table, seat, group)


def verdict(duel: Duel, void: bool) -> str:
    if void:
        return "void"
    if duel.winner == duel.attacker:
        return "won"
    if duel.winner:
        return "lost"
    return "tie" if duel.defender and duel.attack == duel.defence else "foiled"


def _tell_duel(
    table: Table, duel: Duel, attacker: Group, defender: Group | None, void: bool
) -> None:
    table.tell(
        "duel" if defender else "walkover",
        table.state.active,
        cards=yard.card_ids(attacker),
        foes=yard.card_ids(defender) if defender else [],
        attack=duel.attack,
        defence=duel.defence,
        verdict=verdict(duel, void),
    )
