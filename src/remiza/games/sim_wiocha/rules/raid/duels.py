"""The first half of a raid: pairing the groups, and the duels."""

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import add_anger
from remiza.games.sim_wiocha.model.state import Duel, Group, Mark, Raid


def free_defenders(board: Board, raid: Raid) -> list[Group]:
    paired = [duel.defender for duel in raid.duels]
    return [
        group for group in queries.defenders(board.players[raid.victim]) if group.id not in paired
    ]


def pairing_moves(board: Board, raid: Raid) -> list[Move]:
    free = free_defenders(board, raid)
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
    seat = board.state.active
    attacker = queries.find_group(board.players[seat], attacker_id)
    attacker.exhausted = True
    others = [duel for duel in raid.duels if duel.attacker != attacker_id]
    raid.duels = (*others, Duel(attacker_id, defender_id))
    if defender_id:
        foes = queries.card_ids(queries.find_group(board.players[raid.victim], defender_id))
        board.tell("pair", seat, cards=queries.card_ids(attacker), foes=foes)
    else:
        board.tell("unopposed", seat, cards=queries.card_ids(attacker))


def is_void(board: Board, attacker: Group, defender: Group | None) -> bool:
    """The defender's organisation keeps this attacker off."""
    return defender is not None and not queries.may_attack(
        queries.orgs_of(board, attacker), queries.orgs_of(board, defender)
    )


def sides(board: Board, raid: Raid, duel: Duel) -> tuple[Group, Group | None]:
    attacker = queries.find_group(board.players[board.state.active], duel.attacker)
    if not duel.defender:
        return attacker, None
    return attacker, queries.find_group(board.players[raid.victim], duel.defender)


def forecast(board: Board, raid: Raid, duel: Duel) -> Duel:
    """The duel as it would end if it were fought now."""
    attacker, defender = sides(board, raid, duel)
    attack = queries.strength(board, board.state.active, attacker, "attack")
    defence = 0 if defender is None else queries.strength(board, raid.victim, defender, "defence")
    winner = 0
    if not is_void(board, attacker, defender):
        if defence > attack:
            winner = duel.defender
        elif (attack > defence or defender is None) and not queries.has_mark(
            attacker.marks, "foiled"
        ):
            winner = duel.attacker
    return Duel(duel.attacker, duel.defender, attack, defence, winner)


def use_weapons(board: Board, group: Group, stance: queries.Stance) -> None:
    for weapon in queries.counting_weapons(board, group, stance):
        pieces.exhaust_gear(group, weapon)


def fight(board: Board, raid: Raid) -> None:
    raider = board.state.active
    raid.all_paired = not free_defenders(board, raid)
    raid.duels = tuple([forecast(board, raid, duel) for duel in raid.duels])
    for duel in raid.duels:
        attacker, defender = sides(board, raid, duel)
        void = is_void(board, attacker, defender)
        _tell_duel(board, duel, attacker, defender, void)
        if void:
            continue
        use_weapons(board, attacker, "attack")
        if duel.winner == attacker.id:
            for card in pieces.group_cards(attacker):
                pieces.trigger(board, raider, card, attacker.id, "victory")
        if defender is None:
            continue
        use_weapons(board, defender, "defence")
        if duel.winner == defender.id:
            _beat(board, raider, attacker)
        elif duel.winner == attacker.id:
            _beat(board, raid.victim, defender)
            if queries.is_feud(queries.orgs_of(board, attacker), queries.orgs_of(board, defender)):
                add_anger(board, raid.victim, 1, "feud")


def _beat(board: Board, seat: int, group: Group) -> None:
    group.marks += (Mark("beaten", board.state.active),)
    pieces.disarm(board, seat, group)


def verdict(duel: Duel, void: bool) -> str:
    if void:
        return "void"
    if duel.winner == duel.attacker:
        return "won"
    if duel.winner:
        return "lost"
    return "tie" if duel.defender and duel.attack == duel.defence else "foiled"


def _tell_duel(
    board: Board, duel: Duel, attacker: Group, defender: Group | None, void: bool
) -> None:
    board.tell(
        "duel" if defender else "walkover",
        board.state.active,
        cards=queries.card_ids(attacker),
        foes=queries.card_ids(defender) if defender else [],
        attack=duel.attack,
        defence=duel.defence,
        verdict=verdict(duel, void),
    )
