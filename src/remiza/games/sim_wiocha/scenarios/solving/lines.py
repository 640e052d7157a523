"""A puzzle's solution as a line of play: following a stored one, and writing a new one.

A line leaves out passes, and a rival's `done`. Each step is taken at its first chance, so a
`pass` is written only where a card must wait for a later window.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from remiza.core.protocol import DONE, PASS, Move
from remiza.core.scenarios import GuideStep
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.setup import PLAYER
from remiza.games.sim_wiocha.scenarios.arranging import name_move
from remiza.games.sim_wiocha.scenarios.solving.positions import outcomes
from remiza.games.sim_wiocha.scenarios.solving.solver import (
    DEEPEST,
    OutOfWork,
    Solver,
    cut_ins,
    next_to_move,
)


class Ply(NamedTuple):
    """One move of a line, with the position before it."""

    before: SimWiochaEngine
    seat: int
    move: Move
    step: int | None  # its index in the solution, unless it is left out there

    @property
    def name(self) -> str:
        """In the guide's notation."""
        return name_of(self.before, self.move)

    @property
    def after(self) -> SimWiochaEngine:
        """With the first result of any luck, so a die shows 1."""
        return next(outcomes(self.before, self.seat, self.move))


def name_of(engine: SimWiochaEngine, move: Move) -> str:
    """A move in the guide's notation."""
    return name_move(engine.view(None, ()), move)


def is_on(engine: SimWiochaEngine) -> bool:
    """Whether the player's turn, and with it the puzzle, has yet to end."""
    return engine.state.result is None and engine.state.active == PLAYER


def follow(engine: SimWiochaEngine, steps: Sequence[GuideStep]) -> Iterator[Ply]:
    """Stops at the end of the turn, or where neither the next step nor a pass can be played."""
    made = 0
    while is_on(engine):
        seat, step = next_to_move(engine), steps[made] if made < len(steps) else None
        if step and (move := _named(engine, step)):
            ply = Ply(engine, step.seat, move, made)
            made += 1
        elif (last := engine.moves(seat)[-1]) == PASS or (last == DONE and seat != PLAYER):
            ply = Ply(engine, seat, last, None)
        else:
            return
        yield ply
        engine = ply.after


def _named(engine: SimWiochaEngine, step: GuideStep) -> Move | None:
    """The step's move, if it can be made now."""
    if step.seat != next_to_move(engine) and all(seat != step.seat for seat, _ in cut_ins(engine)):
        return None
    view = engine.view(None, ())
    return next((m for m in engine.moves(step.seat) if name_move(view, m) == step.move), None)


def main_line(engine: SimWiochaEngine, solver: Solver) -> list[GuideStep] | None:
    """A short win against the most testing defence, or None if there is no win."""
    plies: list[Ply] = []
    while is_on(engine):
        if len(plies) > DEEPEST:
            raise OutOfWork
        seat = next_to_move(engine)
        move = solver.best_move(engine) if seat == PLAYER else solver.best_defence(engine, seat)
        if move is None:
            return None
        plies.append(Ply(engine, seat, move, None))
        engine = plies[-1].after
    if engine.state.result is None or PLAYER not in engine.state.result.winners:
        return None
    steps: list[GuideStep] = []
    for ply in reversed(plies):
        is_implied = ply.move == PASS or (ply.move == DONE and ply.seat != PLAYER)
        if not is_implied or (steps and _named(ply.before, steps[0])):
            steps.insert(0, GuideStep(move=ply.name, seat=ply.seat))
    return steps
