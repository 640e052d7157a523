"""The first half of a raid: pairing the groups, and fighting the duels."""

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import duels, pieces, queries, strengths
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import add_anger
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Cause, Duel, Raid
from remiza.games.sim_wiocha.model.state import Group, Mark


def pairing_moves(board: Board, raid: Raid) -> list[Move]:
    """Sending groups in or, once the fight is on, pairing those that a card has left free."""
    free = duels.free_defenders(board, raid)
    if raid.stage == "pairing":
        attackers = [group.id for group in queries.raiders(board.players[board.state.active])]
    else:
        attackers = [duel.attacker for duel in raid.duels if not duel.defender]
    moves: list[Move] = [("attack", each, group.id) for each in attackers for group in free]
    if raid.stage != "pairing":
        return moves
    if not free:
        moves = [("attack", attacker) for attacker in attackers]
    return [*moves, DONE] if raid.duels else moves


def pair(board: Board, raid: Raid, attacker_id: int, defender_id: int = 0) -> None:
    """Sends an attacker against a defender, or against nobody."""
    seat = board.state.active
    attacker = queries.find_group(board.players[seat], attacker_id)
    attacker.exhausted = True
    others = [duel for duel in raid.duels if duel.attacker != attacker_id]
    raid.duels = (*others, Duel(attacker_id, defender_id))
    if defender_id:
        defender = queries.find_group(board.players[raid.victim], defender_id)
        board.tell(events.Paired(seat, *_named(attacker, defender)))
    else:
        board.tell(events.Unopposed(seat, *_named(attacker, None)[:3]))


def _named(
    attacker: Group, defender: Group | None
) -> tuple[list[str], list[int], int, list[str], int]:
    cards, numbers = queries.card_ids(attacker), queries.numbers(attacker)
    if defender is None:
        return cards, numbers, attacker.id, [], 0
    numbers += queries.numbers(defender)
    return cards, numbers, attacker.id, queries.card_ids(defender), defender.id


def use_weapons(board: Board, group: Group, stance: strengths.Stance) -> None:
    """A weapon is exhausted only if it counts."""
    for weapon in strengths.counting_weapons(board, group, stance):
        pieces.exhaust_gear(group, weapon)


def fight(board: Board, raid: Raid) -> None:
    """All the duels are worked out first, so that none changes another."""
    raider = board.state.active
    raid.all_paired = not duels.free_defenders(board, raid)
    raid.duels = tuple([duels.forecast(board, raid, duel) for duel in raid.duels])
    for duel in raid.duels:
        attacker, defender = duels.sides(board, raid, duel)
        verdict = duels.verdict_of(duel, duels.is_void(board, raid, attacker, defender))
        event = events.Fought if defender else events.WalkedOver
        board.tell(event(raider, *_named(attacker, defender), duel.attack, duel.defence, verdict))
        if verdict == "void":
            continue
        use_weapons(board, attacker, "attack")
        if defender is not None:
            use_weapons(board, defender, "defence")
        against_victim = Cause(raid.victim, duel.defender, duel.effect)
        against_raider = Cause(raider, duel.attacker, duel.effect)
        if verdict == "won":
            _decide(board, raider, attacker, "victory", against_victim)
        if defender is None:
            continue
        if verdict == "lost":
            _decide(board, raid.victim, defender, "repel", against_raider)
            _beat(board, raider, attacker, against_victim)
        elif verdict == "won":
            _beat(board, raid.victim, defender, against_raider)
            if queries.is_feud(queries.orgs_of(board, attacker), queries.orgs_of(board, defender)):
                add_anger(board, raid.victim, 1, "feud")


def _decide(board: Board, seat: int, group: Group, result: events.DuelResult, cause: Cause) -> None:
    if result in board.setup.timings:
        orgs, cards = queries.orgs_of(board, group), queries.numbered_cards(group)
        board.tell(events.DuelDecided(seat, result, group.id, orgs, cards, cause))


def _beat(board: Board, seat: int, group: Group, cause: Cause) -> None:
    _decide(board, seat, group, "defeat", cause)
    group.marks += (Mark("beaten", board.state.active),)
    pieces.disarm(board, seat, group)
