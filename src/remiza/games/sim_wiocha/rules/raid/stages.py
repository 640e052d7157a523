"""The stages of a raid, in order: pairing, fight, outcomes, revenge and siege."""

from typing import Any

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.state import END_OF_RAID, Order, Raid, RaidStage, Turn
from remiza.games.sim_wiocha.rules.ending import oust_the_hated
from remiza.games.sim_wiocha.rules.raid import duels, outcomes
from remiza.games.sim_wiocha.rules.windows import open_window

_NEXT_STAGE: dict[RaidStage, RaidStage] = {
    "pairing": "fight",
    "fight": "outcomes",
    "outcomes": "revenge",
    "revenge": "siege",
}


def declare(board: Board, turn: Turn, victim: int) -> None:
    turn.raided += (victim,)
    board.state.pending.append(Raid(victim))
    board.tell("raid", board.state.active, rival=victim)


def decider(board: Board, raid: Raid) -> int:
    return raid.victim if raid.stage == "revenge" else board.state.active


def raid_moves(board: Board, raid: Raid) -> list[Move]:
    if raid.stage in ("pairing", "fight"):
        return duels.pairing_moves(board, raid)
    return [*outcomes.order_moves(board, raid), DONE]


def play_raid(board: Board, raid: Raid, seat: int, move: Any) -> None:
    if move == DONE:
        _advance(board, raid)
    elif move[0] == "attack":
        duels.pair(board, raid, *move[1:])
    else:
        raid.orders += (Order(move[1], move[0], *move[2:]),)
        cards = queries.card_ids(queries.find_group(board.players[seat], move[1]))
        board.tell("order", seat, cards=cards, outcome=move[0])


def run_raid(board: Board, raid: Raid) -> bool:
    if raid.stage == "pairing":
        return False
    if not raid.duels:
        _end(board, raid)
    elif raid.stage == "fight":
        return _run_fight(board, raid)
    elif raid.stage != "siege":
        if outcomes.order_moves(board, raid):
            return False
        _advance(board, raid)
    elif raid.all_passed or not outcomes.sieges(board, raid) or not open_window(board, None):
        outcomes.apply_outcomes(board, raid)
        _end(board, raid)
        oust_the_hated(board)
    return True


def _run_fight(board: Board, raid: Raid) -> bool:
    # A group that was taken out can leave an attacker and a defender free.
    if not all(duel.defender for duel in raid.duels):
        repairs: list[Any] = duels.pairing_moves(board, raid)
        if len(repairs) > 1:
            return False
        if repairs:
            duels.pair(board, raid, *repairs[0][1:])
    if raid.all_passed or not open_window(board, None):
        duels.fight(board, raid)
        _advance(board, raid)
        oust_the_hated(board)
    return True


def _advance(board: Board, raid: Raid) -> None:
    raid.stage, raid.all_passed = _NEXT_STAGE[raid.stage], False
    board.tell("raid_stage", board.state.active, stage=raid.stage)


def _end(board: Board, raid: Raid) -> None:
    del board.state.pending[1]  # triggers may lie above it
    pieces.expire_marks(
        (board.players[board.state.active], board.players[raid.victim]), END_OF_RAID
    )
    board.tell("raid_over", board.state.active)
