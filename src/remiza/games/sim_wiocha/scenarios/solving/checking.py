"""Proving a puzzle's solution, or saying where it fails and what refutes it."""

from collections.abc import Iterator, Sequence

from remiza.core.errors import RemizaError
from remiza.core.files import Fault
from remiza.core.scenarios import GuideStep, no_such_seat
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.setup import PLAYER
from remiza.games.sim_wiocha.scenarios.model import SimWiochaScenario
from remiza.games.sim_wiocha.scenarios.solving.lines import Ply, follow, is_on, main_line, name_of
from remiza.games.sim_wiocha.scenarios.solving.solver import (
    LOST,
    OutOfWork,
    Solver,
    cut_ins,
    is_last_turn,
    next_to_move,
)

MOST_WORK = 60_000
MOST_MOVES_NAMED = 12


def solution_faults(
    scenario: SimWiochaScenario, engine: SimWiochaEngine, work: int = MOST_WORK
) -> list[Fault]:
    """A puzzle that lasts several turns cannot be proved, and so needs no solution."""
    steps, state = scenario.solution, engine.state
    if faults := [
        Fault(f"solution[{number}].seat", no_such_seat(step.seat, scenario))
        for number, step in enumerate(steps, 1)
        if step.seat >= scenario.players
    ]:
        return faults
    is_due = scenario.kind == "puzzle" and is_last_turn(engine.setup, state.week, state.first)
    if not is_on(engine):
        return [Fault("solution", RemizaError("puzzle-not-your-turn"))] if steps else []
    try:
        if steps:
            return list(_line_faults(engine, steps, Solver(work)))
        return [Fault("solution", _missing(engine, Solver(work)))] if is_due else []
    except OutOfWork:
        return [Fault("solution", RemizaError("puzzle-too-large", most=work))]


def solution_toml(steps: Sequence[GuideStep]) -> str:
    """The `solution` field of a file."""
    seats = [f"seat = {step.seat}, " if step.seat else "" for step in steps]
    rows = [f'  {{ {seat}move = "{step.move}" }},' for seat, step in zip(seats, steps, strict=True)]
    return "\n".join(["solution = [", *rows, "]"])


def _missing(engine: SimWiochaEngine, solver: Solver) -> RemizaError:
    if line := main_line(engine, solver):
        return RemizaError("puzzle-needs-solution", line=f"\n{solution_toml(line)}")
    return RemizaError("puzzle-no-win")


def _key(step: int | None) -> str:
    return "solution" if step is None else f"solution[{step + 1}]"


def _line_faults(
    start: SimWiochaEngine, steps: Sequence[GuideStep], solver: Solver
) -> Iterator[Fault]:
    plies = list(follow(start, steps))
    end, made = plies[-1].after if plies else start, sum(ply.step is not None for ply in plies)
    has_won = end.state.result is not None and PLAYER in end.state.result.winners
    if made < len(steps):
        yield Fault(_key(made), _unplayable(end, steps[made]))
        return
    fault = next(_refutations(plies, solver), None)
    if fault is None and not has_won:
        fault = Fault(_key(made - 1), RemizaError("puzzle-falls-short", move=steps[-1].move))
    if fault is not None:
        yield from _mistake(start, plies, solver)
        yield fault


def _unplayable(engine: SimWiochaEngine, step: GuideStep) -> RemizaError:
    if not is_on(engine):
        return RemizaError("puzzle-already-over", move=step.move)
    seat = next_to_move(engine)
    names = [name_of(engine, move) for move in engine.moves(seat)]
    alike = [name for name in names if name.split()[:1] == step.move.split()[:1]]
    choices = "; ".join((alike or names)[:MOST_MOVES_NAMED])
    return RemizaError("puzzle-no-such-move", move=step.move, seat=seat, choices=choices)


def _refutations(plies: Sequence[Ply], solver: Solver) -> Iterator[Fault]:
    """Each way off the line, by a rival's choice or by luck, after which there is no win."""
    step, name = None, ""
    for ply in plies:
        position = ply.before
        others = cut_ins(position)
        if (seat := next_to_move(position)) != PLAYER:
            others += [(seat, move) for move in position.moves(seat)]
        elif ply.seat != PLAYER:  # the line has a rival cut in, who need not
            others = []
            if solver.needs(position) == LOST:
                yield Fault(_key(ply.step), RemizaError("puzzle-needs-help", move=ply.name))
        for seat, move in others:
            is_new = (seat, move) != (ply.seat, ply.move)
            if is_new and solver.needs_after(position, seat, move) == LOST:
                answer = name_of(position, move)
                code = "puzzle-refuted" if name else "puzzle-refuted-at-once"
                yield Fault(_key(step), RemizaError(code, move=name, seat=seat, answer=answer))
        if ply.step is not None:
            step, name = ply.step, ply.name
        first, *rest = solver.outcomes(position, ply.seat, ply.move)
        if rest and any(solver.needs(after) == LOST for after in (first, *rest)):
            yield Fault(_key(step), RemizaError("puzzle-needs-luck", move=name))


def _mistake(start: SimWiochaEngine, plies: Sequence[Ply], solver: Solver) -> Iterator[Fault]:
    """The move that gave the win away, if the search can afford to find it."""
    try:
        if solver.needs(start) == LOST:
            yield Fault("position", RemizaError("puzzle-no-win"))
            return
        for ply in plies:
            is_mine = ply.seat == PLAYER and ply.step is not None
            if is_mine and solver.needs(ply.before) == LOST:
                return  # by a pass, or by the line's stopping short
            if is_mine and solver.needs_after(ply.before, PLAYER, ply.move) == LOST:
                yield Fault(_key(ply.step), RemizaError("puzzle-mistake", move=ply.name))
                return
    except OutOfWork:
        return
