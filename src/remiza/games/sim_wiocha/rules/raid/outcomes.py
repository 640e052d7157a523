"""The second half of a raid: what the winners do."""

from typing import NamedTuple

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board import economy, pieces, queries, strengths
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Duel, Raid
from remiza.games.sim_wiocha.model.state import Group, Place
from remiza.games.sim_wiocha.rules.raid.fight import use_weapons


class Siege(NamedTuple):
    """The pooled attack on one place, and what it needs."""

    place: Place
    attack: int
    needed: int
    attackers: list[Group]


def outcomes_of(board: Board, raid: Raid, duel: Duel, all_paired: bool) -> list[Move]:
    """What a winning attacker may take."""
    group = duel.attacker
    moves: list[Move] = [("smash", group)]
    if duel.defender:
        moves.append(("kick", group))
    if all_paired:
        if duel.effect >= RIOT_EFFECT:
            moves.append(("riot", group))
        orgs = queries.orgs_of(board, queries.find_group(board.players[board.state.active], group))
        for place in board.players[raid.victim].places:
            if queries.may_attack(orgs, queries.protection(board, raid.victim, place)):
                moves.append(("demolish", group, place.id))
    return moves


def order_moves(board: Board, raid: Raid) -> list[Move]:
    """The picks left to the raider, or in the revenge stage to the defender."""
    ordered = [order.group for order in raid.orders]
    moves: list[Move] = []
    for duel in raid.duels:
        if duel.winner and duel.winner not in ordered:
            if raid.stage == "outcomes" and duel.winner == duel.attacker:
                moves += outcomes_of(board, raid, duel, raid.all_paired)
            elif raid.stage == "revenge" and duel.winner == duel.defender:
                moves.append(("kick", duel.defender))
    return moves


def _effective_orders(board: Board, raid: Raid, outcome: str) -> list[tuple[Duel, Group, int]]:
    """Each attacker with that order, unless it has been foiled since, and the place it named."""
    raider = board.players[board.state.active]
    found = []
    for order in raid.orders:
        if order.outcome == outcome:
            for duel in raid.duels:
                if duel.attacker == order.group:
                    group = queries.find_group(raider, order.group)
                    if not queries.has_mark(group.marks, "foiled"):
                        found.append((duel, group, order.place))
    return found


def sieges(board: Board, raid: Raid) -> list[Siege]:
    """The demolitions that have been ordered, as they stand."""
    orders = _effective_orders(board, raid, "demolish")
    found = []
    for place in board.players[raid.victim].places if orders else ():
        if pooled := [(duel, group) for duel, group, target in orders if target == place.id]:
            attack = sum(duel.effect for duel, _ in pooled)
            attack += queries.mark_total(place.marks, "demolition")
            needed = strengths.effect_to_demolish(board, raid.victim, place)
            found.append(Siege(place, attack, needed, [group for _, group in pooled]))
    return found


def apply_outcomes(board: Board, raid: Raid) -> None:
    """All are worked out first and applied together, so that none changes another."""
    raider, victim = board.state.active, raid.victim
    damage = sum([duel.effect for duel, _, _ in _effective_orders(board, raid, "smash")])
    riots = len(_effective_orders(board, raid, "riot"))
    cap = board.setup.options.riot_cap
    kicked = [(victim, duel.defender) for duel, _, _ in _effective_orders(board, raid, "kick")]
    ordered = [order.group for order in raid.orders]
    kicked += [(raider, duel.attacker) for duel in raid.duels if duel.defender in ordered]
    demolitions = sieges(board, raid)

    if damage:
        economy.charge(board, victim, damage, events.Smashed)
    economy.add_anger(board, victim, riots if cap is None else min(riots, cap), "riot")
    for siege in demolitions:
        _demolish(board, victim, siege)
    for owner, group_id in kicked:
        if group_id:
            pieces.remove(board, owner, queries.find_group(board.players[owner], group_id))


def _demolish(board: Board, victim: int, siege: Siege) -> None:
    place = siege.place
    crew = queries.workers(board.players[victim], place)
    for worker in crew:
        use_weapons(board, worker, "defence")
    fell = siege.attack >= siege.needed
    event = events.Demolished if fell else events.Withstood
    numbers = [place.id, *(n for group in siege.attackers for n in queries.numbers(group))]
    board.tell(event(victim, place.card, siege.attack, siege.needed, numbers))
    if not fell:
        return
    pieces.remove(board, victim, place)
    for worker in crew:
        pieces.remove(board, victim, worker)
    orgs = board.cards[place.card].orgs
    if any(queries.is_feud(queries.orgs_of(board, group), orgs) for group in siege.attackers):
        economy.add_anger(board, victim, 1, "feud")
