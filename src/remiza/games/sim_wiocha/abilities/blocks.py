"""The blocks, which hold other effects: a choice, a die, a condition and a pick.

Each works out which of its branches comes next, for one player, and returns that branch's steps.
"""

from collections.abc import Callable

from msgspec.structs import replace

from remiza.games.sim_wiocha.abilities.aiming import feud_victims, is_attack, pick_aims
from remiza.games.sim_wiocha.abilities.choices import ask_option, ask_target
from remiza.games.sim_wiocha.abilities.counts import holds, players_named
from remiza.games.sim_wiocha.abilities.targets import mention
from remiza.games.sim_wiocha.board import economy
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.abilities import Effect
from remiza.games.sim_wiocha.model.pending import NOBODY, Resolving, Step

Steps = tuple[Step, ...]


def branch_steps(step: Step, block: Effect, seat: int, branch: int) -> Steps:
    """The effects of one branch. A block that names somebody makes that player `them`."""
    them = step.them if block.who == "you" else seat
    return tuple(
        Step((*step.path, branch, index), them, step.picked)
        for index in range(len(block.branches[branch]))
    )


def block_players(board: Board, use: Resolving, step: Step, block: Effect) -> list[int]:
    """Those for whom a block is still to be done, in turn from the card's owner."""
    if step.player != NOBODY:
        return [] if board.players[step.player].out_in_week else [step.player]
    return board.in_turn_order(players_named(board, use, step, block.who), use.seat)


def affordable_options(board: Board, block: Effect, seat: int) -> list[int]:
    """Nothing voluntary is bought on credit."""
    jabol = board.players[seat].jabol
    return [index for index, option in enumerate(block.options) if option.cost <= jabol]


def enter_block(board: Board, use: Resolving, step: Step, block: Effect) -> Steps | None:
    """The steps that take the block's place, or None while it waits for an answer."""
    players = block_players(board, use, step, block)
    if len(players) != 1:
        return tuple(replace(step, player=seat) for seat in players)
    return _BLOCKS[block.do](board, use, step, block, players[0])


def _choose(board: Board, use: Resolving, step: Step, block: Effect, seat: int) -> Steps | None:
    index = ask_option(board, use, seat, step.path, affordable_options(board, block, seat))
    if index is None:
        return None
    if cost := block.options[index].cost:
        economy.charge(board, seat, cost, events.Paid, use.card)
    return branch_steps(step, block, seat, index)


def _roll(board: Board, use: Resolving, step: Step, block: Effect, seat: int) -> Steps:
    roll = board.chance.die()
    hits = [index for index, face in enumerate(block.faces) if roll in face.on]
    board.tell(events.Rolled(seat, use.card, roll, bool(hits)))
    return branch_steps(step, block, seat, hits[0]) if hits else ()


def _if(board: Board, use: Resolving, step: Step, block: Effect, seat: int) -> Steps:
    assert block.test is not None
    return branch_steps(step, block, seat, 0 if holds(board, use, step, block.test, seat) else 1)


def _pick(board: Board, use: Resolving, step: Step, block: Effect, seat: int) -> Steps | None:
    assert block.target is not None
    aims = pick_aims(board, use, block, seat)
    if not aims:
        return ()
    if block.target.is_chosen:
        aim = ask_target(board, use, seat, step.path, aims)
        if aim is None:
            return None
        aims = [aim]
    if is_attack(board, use, seat):
        use.feuds += feud_victims(board, use.seat, use.orgs, block.target, aims)
    return branch_steps(replace(step, picked=mention(aims)), block, seat, 0)


_BLOCKS: dict[str, Callable[[Board, Resolving, Step, Effect, int], Steps | None]] = {
    "choose": _choose,
    "roll": _roll,
    "if": _if,
    "pick": _pick,
}
