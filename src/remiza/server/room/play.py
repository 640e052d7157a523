"""A player's commands at the table."""

from collections.abc import Sequence

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import all_events, last_move_revealed, open_window
from remiza.core.protocol import Move
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room import guide, seating
from remiza.server.room.names import clean_line
from remiza.server.room.table import Draft, UndoTrail

DEEPEST_UNDO = 100


def _check_step(draft: Draft, seat: int, step: int) -> None:
    if draft.game.result is not None and step == draft.table.step:
        raise RemizaError("game-over")
    if step != draft.table.step:
        raise RemizaError("stale-step", step=draft.table.step)
    if draft.table.paused_at is not None:
        raise RemizaError("paused")
    if seat in draft.table.out_of_time:
        raise RemizaError("out-of-time")


def make_moves(draft: Draft, seat: int, command: messages.Moves) -> None:
    _check_step(draft, seat, command.step)
    table, moves = draft.table, tuple(map(tuple, command.moves))
    answered = open_window(draft.game) is not None
    seating.come_back(draft, seat)
    _play_list(draft, seat, moves)
    trail = table.undo
    is_final = draft.game.result is not None or table.lesson_step is not None
    if answered or is_final or last_move_revealed(draft.game):
        table.undo = None
    elif trail is not None and trail.seat == seat and len(trail.commands) < DEEPEST_UNDO:
        table.undo = UndoTrail(seat, trail.before, (*trail.commands, moves))
    else:
        table.undo = UndoTrail(seat, table.progress, (moves,))


def _play_list(draft: Draft, seat: int, moves: Sequence[Move]) -> None:
    for index, move in enumerate(moves, 1):
        answers = open_window(draft.game) is not None
        guide.follow(draft, seat, move)
        draft.play(seat, move)
        # Refused before the next move is looked at, so the reply cannot depend on the dice.
        if index < len(moves) and (answers or last_move_revealed(draft.game)):
            raise RemizaError("reveals-mid-list", position=index)


def undo(draft: Draft, seat: int, command: messages.Undo) -> None:
    _check_step(draft, seat, command.step)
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
    table = draft.table
    table.undo = table.lesson_step = None
    draft.record(all_events(draft.game))
    if draft.game.result is not None:
        table.paused_at = None
    elif table.seats[seat].owner == table.host:
        seating.pass_the_role(draft)


def ask(draft: Draft, seat: int, command: messages.Ask) -> None:
    draft.table.change_seat(seat, asks=command.about)
    draft.seats_told.add(seat)


def say(draft: Draft, seat: int, command: messages.Say) -> None:
    table = draft.table
    text = "" if command.reaction else clean_line(command.text, draft.limits.chat_length)
    table.lines_said += 1
    name = str(table.seats[seat].name)
    draft.chat = messages.ChatLine(table.lines_said, seat, name, text, command.reaction)
    draft.tells_everybody = True
