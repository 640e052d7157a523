"""The stages of a raid, in order: pairing, fight, outcomes, revenge and siege."""

from collections.abc import Sequence
from typing import Any

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import duels, pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Duel, Order, Pending, Raid, RaidStage, Turn
from remiza.games.sim_wiocha.model.state import END_OF_RAID, RAIDS_REMEMBERED
from remiza.games.sim_wiocha.model.views import DuelView, RaidView, SiegeView, Situation
from remiza.games.sim_wiocha.rules.raid import fight, outcomes
from remiza.games.sim_wiocha.rules.windows import open_window

_NEXT_STAGE: dict[RaidStage, RaidStage] = {
    "pairing": "fight",
    "fight": "outcomes",
    "outcomes": "revenge",
    "revenge": "siege",
}


def declare(board: Board, turn: Turn, victim: int) -> None:
    """Starts the active player's one raid on that rival in this turn."""
    turn.raided += (victim,)
    player = board.players[victim]
    player.raided_by = (board.state.active, *player.raided_by)[:RAIDS_REMEMBERED]
    board.state.pending.append(Raid(victim))
    board.tell(events.RaidBegan(board.state.active, victim))


def _decider(board: Board, raid: Raid) -> int:
    return raid.victim if raid.stage == "revenge" else board.state.active


@handles(Raid)
class _RaidHandler(Handler[Raid]):
    def step(self, board: Board, record: Raid) -> bool:
        if record.stage == "pairing":
            return False
        if not record.duels:
            _end(board)
        elif record.stage == "fight":
            return _run_fight(board, record)
        elif record.stage != "siege":
            if outcomes.order_moves(board, record):
                return False
            _advance(board, record)
        elif record.all_passed or not outcomes.sieges(board, record) or not open_window(board):
            outcomes.apply_outcomes(board, record)
            _end(board)
        return True

    def waiting(self, board: Board, record: Raid) -> tuple[int, ...]:
        return (_decider(board, record),)

    def moves(self, board: Board, record: Raid, seat: int) -> Sequence[Move]:
        if seat != _decider(board, record):
            return ()
        if duels.is_fought(record):
            return [*outcomes.order_moves(board, record), DONE]
        return fight.pairing_moves(board, record)

    def play(self, board: Board, record: Raid, seat: int, move: Any) -> None:
        if move == DONE:
            _advance(board, record)
        elif move[0] == "attack":
            fight.pair(board, record, *move[1:])
        else:
            record.orders += (Order(move[1], move[0], *move[2:]),)
            group = queries.find_group(board.players[seat], move[1])
            numbers = [*queries.numbers(group), *move[2:]]
            board.tell(events.Ordered(seat, queries.card_ids(group), numbers, move[0]))

    def survives(self, board: Board, record: Raid, leavers: Sequence[int]) -> bool:
        return board.state.active not in leavers and record.victim not in leavers

    def show(self, board: Board, record: Raid, viewer: int | None, seen: Situation) -> None:
        seen.prompt, seen.decider = "raid", _decider(board, record)
        seen.raid = _raid_view(board, record)

    def is_sound(self, board: Board, record: Raid, beneath: Sequence[Pending]) -> bool:
        return len(beneath) == 1 and record.victim in board.rivals(board.state.active)


def _run_fight(board: Board, raid: Raid) -> bool:
    # A group that was taken out can leave an attacker and a defender free.
    if not all(duel.defender for duel in raid.duels):
        repairs: list[Any] = fight.pairing_moves(board, raid)
        if len(repairs) > 1:
            return False
        if repairs:
            fight.pair(board, raid, *repairs[0][1:])
    if raid.all_passed or not open_window(board):
        fight.fight(board, raid)
        _advance(board, raid)
    return True


def _advance(board: Board, raid: Raid) -> None:
    raid.stage, raid.all_passed = _NEXT_STAGE[raid.stage], False
    board.tell(events.RaidAdvanced(board.state.active, raid.stage))


def _end(board: Board) -> None:
    board.state.pending.pop()
    pieces.expire_marks(board.players, END_OF_RAID)
    board.tell(events.RaidEnded(board.state.active))


def _raid_view(board: Board, raid: Raid) -> RaidView:
    all_paired = raid.all_paired if duels.is_fought(raid) else not duels.free_defenders(board, raid)

    def duel_view(duel: Duel) -> DuelView:
        duel = duels.standing(board, raid, duel)
        won = duel.winner == duel.attacker
        allowed = outcomes.outcomes_of(board, raid, duel, all_paired) if won else []
        void = duels.is_void(board, raid, *duels.sides(board, raid, duel))
        return DuelView(
            attacker=duel.attacker,
            defender=duel.defender,
            attack=duel.attack,
            defence=duel.defence,
            winner=duel.winner,
            effect=duel.effect,
            verdict=duels.verdict_of(duel, void),
            allows=tuple(dict.fromkeys(str(move[0]) for move in allowed)),
        )

    return RaidView(
        victim=raid.victim,
        stage=raid.stage,
        duels=tuple(map(duel_view, raid.duels)),
        all_paired=all_paired,
        orders=raid.orders,
        sieges=tuple(
            SiegeView(s.place.id, s.attack, s.needed) for s in outcomes.sieges(board, raid)
        ),
        held_back=raid.held_back,
        brought_in=raid.brought_in,
    )
