"""The second half of a raid: what the winners do."""

from typing import NamedTuple

from remiza.core.protocol import Move
from remiza.games.sim_wiocha import economy, pieces, yard
from remiza.games.sim_wiocha.raid.duels import use_weapons
from remiza.games.sim_wiocha.state import Duel, Group, Place, Raid
from remiza.games.sim_wiocha.table import Table

RIOT_EFFECT = 3


class Siege(NamedTuple):
    place: Place
    attack: int
    needed: int
    attackers: list[Group]


def outcomes_of(table: Table, raid: Raid, duel: Duel, all_paired: bool) -> list[Move]:
    """What a winning attacker may take."""
    group = duel.attacker
    moves: list[Move] = [("smash", group)]
    if duel.defender:
        moves.append(("kick", group))
    if all_paired:
        if duel.effect >= RIOT_EFFECT:
            moves.append(("riot", group))
        orgs = yard.orgs_of(table, yard.find_group(table.players[table.state.active], group))
        for place in table.players[raid.victim].places:
            if yard.may_attack(orgs, table.cards[place.card].orgs):
                moves.append(("demolish", group, place.id))
    return moves


def order_moves(table: Table, raid: Raid) -> list[Move]:
    """The picks left to the raider, or in the revenge stage to the defender."""
    ordered = [order.group for order in raid.orders]
    moves: list[Move] = []
    for duel in raid.duels:
        if duel.winner and duel.winner not in ordered:
            if raid.stage == "outcomes" and duel.winner == duel.attacker:
                moves += outcomes_of(table, raid, duel, raid.all_paired)
            elif raid.stage == "revenge" and duel.winner == duel.defender:
                moves.append(("kick", duel.defender))
    return moves


def _effective_orders(table: Table, raid: Raid, outcome: str) -> list[tuple[Duel, Group, int]]:
    """Each attacker with that order, unless it has been foiled since, and the place it named."""
    raider = table.players[table.state.active]
    found = []
    for order in raid.orders:
        for duel in raid.duels:
            if order.outcome == outcome and duel.attacker == order.group:
                group = yard.find_group(raider, order.group)
                if not yard.has_mark(group.marks, "foiled"):
                    found.append((duel, group, order.place))
    return found


def sieges(table: Table, raid: Raid) -> list[Siege]:
    orders = _effective_orders(table, raid, "demolish")
    found = []
    for place in table.players[raid.victim].places:
        if pooled := [(duel, group) for duel, group, target in orders if target == place.id]:
            attack = sum(duel.effect for duel, _ in pooled)
            attack += yard.mark_total(place.marks, "demolition")
            needed = yard.effect_to_demolish(table, raid.victim, place)
            found.append(Siege(place, attack, needed, [group for _, group in pooled]))
    return found


def apply_outcomes(table: Table, raid: Raid) -> None:
    """All are worked out first and applied together, so that none changes another."""
    raider, victim = table.state.active, raid.victim
    damage = sum(duel.effect for duel, _, _ in _effective_orders(table, raid, "smash"))
    riots = len(_effective_orders(table, raid, "riot"))
    cap = table.setup.options.riot_cap
    kicked = [(victim, duel.defender) for duel, _, _ in _effective_orders(table, raid, "kick")]
    ordered = [order.group for order in raid.orders]
    kicked += [(raider, duel.attacker) for duel in raid.duels if duel.defender in ordered]
    demolitions = sieges(table, raid)

    if damage:
        table.tell("smash", victim, amount=damage)
        economy.charge(table, victim, damage)
    economy.add_anger(table, victim, riots if cap is None else min(riots, cap), "riot")
    for siege in demolitions:
        _demolish(table, victim, siege)
    for owner, group_id in kicked:
        if group_id:
            pieces.remove_group(table, owner, yard.find_group(table.players[owner], group_id))


def _demolish(table: Table, victim: int, siege: Siege) -> None:
    crew = yard.workers(table.players[victim], siege.place)
    for worker in crew:
        use_weapons(table, worker, "defence")
    fell = siege.attack >= siege.needed
    kind = "demolished" if fell else "withstood"
    table.tell(kind, victim, card=siege.place.card, attack=siege.attack, needed=siege.needed)
    if not fell:
        return
    pieces.remove_place(table, victim, siege.place)
    for worker in crew:
        pieces.remove_group(table, victim, worker)
    orgs = table.cards[siege.place.card].orgs
    if any(yard.is_feud(yard.orgs_of(table, group), orgs) for group in siege.attackers):
        economy.add_anger(table, victim, 1, "feud")
