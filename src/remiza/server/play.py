"""A player's commands during a game."""

from collections.abc import Sequence

from remiza.core.errors import RemizaError
from remiza.core.match import all_events, last_move_revealed, open_window
from remiza.core.protocol import Event, Move
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server import messages
from remiza.server.table import Draft, UndoTrail

DEEPEST_UNDO = 100


def _check_step(draft: Draft, step: int) -> None:
    if draft.game.result is not None and step == draft.table.step:
        raise RemizaError("game-over")
    if step != draft.table.step:
        raise RemizaError("stale-step", step=draft.table.step)


def make_moves(draft: Draft, seat: int, command: messages.Moves) -> None:
    _check_step(draft, command.step)
    table, moves = draft.table, tuple(map(tuple, command.moves))
    answered = open_window(draft.game) is not None
    _play_list(draft, seat, moves)
    trail = table.undo
    if answered or last_move_revealed(draft.game) or draft.game.result is not None:
        table.undo = None
    elif trail is not None and trail.seat == seat and len(trail.commands) < DEEPEST_UNDO:
        table.undo = UndoTrail(seat, trail.before, (*trail.commands, moves))
    else:
        table.undo = UndoTrail(seat, table.progress, (moves,))


def _play_list(draft: Draft, seat: int, moves: Sequence[Move]) -> None:
    for index, move in enumerate(moves, 1):
        answers = open_window(draft.game) is not None
        draft.play(seat, move)
        # Refused before the next move is looked at, so the reply cannot depend on the dice.
        if index < len(moves) and (answers or last_move_revealed(draft.game)):
            raise RemizaError("reveals-mid-list", position=index)


def undo(draft: Draft, seat: int, command: messages.Undo) -> None:
    _check_step(draft, command.step)
    table, trail = draft.table, draft.table.undo
    if trail is None or trail.seat != seat:
        raise RemizaError("nothing-to-undo")
    seen_before = draft.game.view(None)
    draft.match = resume(find_game(table.game), draft.game.setup, bytes(trail.before))
    *kept, _ = trail.commands
    for moves in kept:
        for move in moves:
            draft.match.play(seat, move)
    table.undo = UndoTrail(seat, trail.before, tuple(kept)) if kept else None
    draft.seats_told.add(seat)
    if draft.match.view(None) != seen_before:  # a private pick is taken back in private
        draft.record([Event("undo", seat)])


def resign(draft: Draft, seat: int, command: messages.Resign) -> None:
    draft.game.resign(seat)
    draft.table.undo = None
    draft.record(all_events(draft.game))


def ask(draft: Draft, seat: int, command: messages.Ask) -> None:
    draft.table.change_seat(seat, asks=command.about)
    draft.seats_told.add(seat)
