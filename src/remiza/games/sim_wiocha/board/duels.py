"""Who wins a duel. The raid, the view, cards that count an effect and the bots all ask here."""

from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.strengths import strength
from remiza.games.sim_wiocha.model.events import Verdict
from remiza.games.sim_wiocha.model.pending import Duel, Raid
from remiza.games.sim_wiocha.model.state import Group

RIOT_EFFECT = 3  # the least that a riot needs


def judge(attack: int, defence: int | None, foiled: bool, void: bool) -> Verdict:
    """A duel's verdict from its numbers. `defence` is None if the attacker is unopposed."""
    if void:
        return "void"
    if defence is not None and defence >= attack:
        return "lost" if defence > attack else "tie"
    return "foiled" if foiled else "won"


def free_defenders(board: Board, raid: Raid) -> list[Group]:
    """Those whom no attacker is paired with."""
    paired = [duel.defender for duel in raid.duels]
    return [each for each in queries.defenders(board.players[raid.victim]) if each.id not in paired]


def is_defending(raid: Raid, group: Group) -> bool:
    """Once the duels are over, only the workers of a besieged place still fight."""
    if raid.stage == "siege":
        return bool(group.job) and any(order.place == group.job for order in raid.orders)
    return not group.job


def is_fought(raid: Raid) -> bool:
    """Whether the raid's duels hold their results."""
    return raid.stage not in ("pairing", "fight")


def sides(board: Board, raid: Raid, duel: Duel) -> tuple[Group, Group | None]:
    """The attacker, and the defender if there is one."""
    attacker = queries.find_group(board.players[board.state.active], duel.attacker)
    if not duel.defender:
        return attacker, None
    return attacker, queries.find_group(board.players[raid.victim], duel.defender)


def is_void(board: Board, raid: Raid, attacker: Group, defender: Group | None) -> bool:
    """The defender's organisation keeps this attacker off."""
    return defender is not None and not queries.may_attack(
        queries.orgs_of(board, attacker), queries.protection(board, raid.victim, defender)
    )


def forecast(board: Board, raid: Raid, duel: Duel) -> Duel:
    """The duel as it would end if it were fought now."""
    attacker, defender = sides(board, raid, duel)
    attack = strength(board, board.state.active, attacker, "attack")
    defence = None if defender is None else strength(board, raid.victim, defender, "defence")
    foiled = queries.has_mark(attacker.marks, "foiled")
    verdict = judge(attack, defence, foiled, is_void(board, raid, attacker, defender))
    winner = duel.attacker if verdict == "won" else duel.defender if verdict == "lost" else 0
    return Duel(duel.attacker, duel.defender, attack, defence or 0, winner)


def standing(board: Board, raid: Raid, duel: Duel) -> Duel:
    """Before the fight, the duel as it stands; afterwards, as it ended."""
    return duel if is_fought(raid) else forecast(board, raid, duel)


def verdict_of(duel: Duel, void: bool) -> Verdict:
    """The word for a duel whose numbers and winner are filled in."""
    if duel.winner:
        return "won" if duel.winner == duel.attacker else "lost"
    return judge(duel.attack, duel.defence if duel.defender else None, True, void)
