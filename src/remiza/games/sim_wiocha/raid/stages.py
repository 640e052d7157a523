"""The stages of a raid, in order: pairing, fight, outcomes, revenge and siege."""

from typing import Any

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha import pieces, yard
from remiza.games.sim_wiocha.ending import oust_the_hated
from remiza.games.sim_wiocha.raid import duels, outcomes
from remiza.games.sim_wiocha.reactions import open_window
from remiza.games.sim_wiocha.state import END_OF_RAID, Order, Raid, RaidStage, Turn
from remiza.games.sim_wiocha.table import Table

_NEXT_STAGE: dict[RaidStage, RaidStage] = {
    "pairing": "fight",
    "fight": "outcomes",
    "outcomes": "revenge",
    "revenge": "siege",
}


def declare(table: Table, turn: Turn, victim: int) -> None:
    turn.raided += (victim,)
    table.state.pending.append(Raid(victim))
    table.tell("raid", table.state.active, rival=victim)


def decider(table: Table, raid: Raid) -> int:
    return raid.victim if raid.stage == "revenge" else table.state.active


def raid_moves(table: Table, raid: Raid) -> list[Move]:
    if raid.stage in ("pairing", "fight"):
        return duels.pairing_moves(table, raid)
    return [*outcomes.order_moves(table, raid), DONE]


def play_raid(table: Table, raid: Raid, seat: int, move: Any) -> None:
    if move == DONE:
        _advance(table, raid)
    elif move[0] == "attack":
        duels.pair(table, raid, *move[1:])
    else:
        raid.orders += (Order(move[1], move[0], *move[2:]),)
        cards = yard.card_ids(yard.find_group(table.players[seat], move[1]))
        table.tell("order", seat, cards=cards, outcome=move[0])


def run_raid(table: Table, raid: Raid) -> bool:
    if raid.stage == "pairing":
        return False
    if not raid.duels:
        _end(table, raid)
    elif raid.stage == "fight":
        return _run_fight(table, raid)
    elif raid.stage != "siege":
        if outcomes.order_moves(table, raid):
            return False
        _advance(table, raid)
    elif raid.all_passed or not outcomes.sieges(table, raid) or not open_window(table, None):
        outcomes.apply_outcomes(table, raid)
        _end(table, raid)
        oust_the_hated(table)
    return True


def _run_fight(table: Table, raid: Raid) -> bool:
    # A group that was taken out can leave an attacker and a defender free.
    if not all(duel.defender for duel in raid.duels):
        repairs: list[Any] = duels.pairing_moves(table, raid)
        if len(repairs) > 1:
            return False
        if repairs:
            duels.pair(table, raid, *repairs[0][1:])
    if raid.all_passed or not open_window(table, None):
        duels.fight(table, raid)
        _advance(table, raid)
        oust_the_hated(table)
    return True


def _advance(table: Table, raid: Raid) -> None:
    raid.stage, raid.all_passed = _NEXT_STAGE[raid.stage], False
    table.tell("raid_stage", table.state.active, stage=raid.stage)


def _end(table: Table, raid: Raid) -> None:
    del table.state.pending[1]  # triggers may lie above it
    pieces.expire_marks(
        (table.players[table.state.active], table.players[raid.victim]), END_OF_RAID
    )
    table.tell("raid_over", table.state.active)
