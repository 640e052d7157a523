"""A player's commands at the table."""

from collections.abc import Sequence

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import all_events, checkpoint, was_final
from remiza.core.protocol import Move
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room import guide, seating, writing
from remiza.server.room.names import clean_line
from remiza.server.room.table import Draft, UndoTrail

DEEPEST_UNDO = 100
LONGEST_REMARK = 100  # a line about a find has to fit on its card


def _check_step(draft: Draft, seat: int, step: int) -> None:
    if draft.game.result is not None and step == draft.table.step:
        raise RemizaError("game-over")
    # At a party, what the others do in the same phase makes nobody's move stale.
    first = draft.table.phase.step if draft.table.phase else draft.table.step
    if not first <= step <= draft.table.step:
        raise RemizaError("stale-step", step=draft.table.step)
    if draft.table.paused_at is not None:
        raise RemizaError("paused")
    if seat in draft.table.out_of_time:
        raise RemizaError("out-of-time")


def make_moves(draft: Draft, seat: int, command: messages.Moves) -> None:
    """Plays the list, and keeps a trail to undo it by unless its last move was final."""
    _check_step(draft, seat, command.step)
    table, moves = draft.table, tuple(map(tuple, command.moves))
    seating.come_back(draft, seat)
    draft.mover = seat
    if command.text is not None:
        writing.write(draft, seat, moves, command.text)
    is_final, trail = _play_list(draft, seat, moves), table.undo
    if is_final or table.lesson_step is not None or table.phase is not None:
        table.undo = None
    elif trail is not None and trail.seat == seat and len(trail.commands) < DEEPEST_UNDO:
        table.undo = UndoTrail(seat, trail.before, (*trail.commands, moves))
    else:
        table.undo = UndoTrail(seat, table.progress, (moves,))


def _play_list(draft: Draft, seat: int, moves: Sequence[Move]) -> bool:
    """Returns whether the last move was final, which no other may be."""
    is_final = False
    for made, move in enumerate(moves):
        if is_final:  # before this move is looked at, so the reply cannot depend on the dice
            raise RemizaError("reveals-mid-list", position=made)
        before = checkpoint(draft.game)
        guide.follow(draft, seat, move)
        draft.play(seat, move)
        is_final = was_final(draft.game, seat, before)
    return is_final


def undo(draft: Draft, seat: int, command: messages.Undo) -> None:
    """Goes back to the start of the trail, and plays all but its last command again."""
    _check_step(draft, seat, command.step)
    table, trail = draft.table, draft.table.undo
    if trail is None or trail.seat != seat:
        raise RemizaError("nothing-to-undo")
    seen_before = draft.game.view(None)
    draft.match = resume(find_game(table.game), draft.game.setup, bytes(trail.before))
    *kept, _ = trail.commands
    for moves in kept:
        for move in moves:
            draft.check_time()
            draft.match.play(seat, move)
    table.undo = UndoTrail(seat, trail.before, tuple(kept)) if kept else None
    draft.seats_told.add(seat)
    if draft.match.view(None) != seen_before:  # a private pick is taken back in private
        draft.record([Event("undo", seat)])


def resign(draft: Draft, seat: int, command: messages.Resign) -> None:
    """A host who resigns hands on the role, and a lesson becomes a free game."""
    draft.game.resign(seat)
    table = draft.table
    table.undo = table.lesson_step = None
    draft.record(all_events(draft.game))
    if draft.game.result is not None:
        table.paused_at = None
    elif table.seats[seat].owner == table.host:
        seating.pass_the_role(draft)


def ask(draft: Draft, seat: int, command: messages.Ask) -> None:
    """Sets which windows stop for this seat. Nobody else is told."""
    draft.table.change_seat(seat, asks=command.about)
    draft.seats_told.add(seat)


def say(draft: Draft, seat: int, command: messages.Say) -> None:
    """Adds to the chat, which leaves the step alone."""
    table = draft.table
    about = None if command.reaction else command.about
    most = min(draft.limits.chat_length, LONGEST_REMARK) if about else draft.limits.chat_length
    text = "" if command.reaction else clean_line(command.text, most)
    table.lines_said += 1
    name = str(table.seats[seat].name)
    draft.chat = messages.ChatLine(table.lines_said, seat, name, text, command.reaction, about)
    draft.tells_everybody = True
