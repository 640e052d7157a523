"""The optional turn clock, and the pause that stops every clock."""

from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import is_out, starts_a_turn
from remiza.server import messages
from remiza.server.room import showing
from remiza.server.room.table import Draft, Table, TurnClock, WindowClock

# For a player who is out and still has a say. They may well have left, so this clock always runs.
ONLOOKER_SECONDS = 25


def seconds_allowed(table: Table) -> float:
    """What the running clock gives in all."""
    is_onlooker = table.turn_clock is not None and table.turn_clock.is_onlooker
    return ONLOOKER_SECONDS if is_onlooker else table.settings.clock


def runs_out_at(table: Table) -> float | None:
    """When the deciding seat's time for this turn is up; None while no clock runs."""
    clock = table.turn_clock
    if clock is None:
        return None
    return clock.since + seconds_allowed(table) - table.time_used.get(clock.seat, 0)


def wind(draft: Draft) -> None:
    """Charges the time that has passed, and runs the clock for whoever must decide now."""
    table, match, clock = draft.table, draft.game, draft.table.turn_clock
    deciding = None
    if table.window is None:
        people = (seat for seat in match.waiting if not table.bot_at(seat))
        deciding = next((s for s in people if table.settings.clock or is_out(match, s)), None)
    if starts_a_turn(match, draft.events):
        clock, table.time_used = None, {}
    if clock is not None and clock.seat != deciding:
        used = table.time_used.get(clock.seat, 0) + max(draft.now - clock.since, 0)
        table.time_used = table.time_used | {clock.seat: used}
        clock = None
    if deciding is not None and clock is None:
        clock = TurnClock(deciding, draft.now + showing.lead_in(draft), is_out(match, deciding))
    table.turn_clock = clock


def restart(table: Table) -> None:
    """So that a shorter clock does not strike at once."""
    table.turn_clock, table.time_used = None, {}


def strike(draft: Draft) -> None:
    """The bot finishes the turn even if its player is back at once, or they could stall."""
    table, due = draft.table, runs_out_at(draft.table)
    if table.turn_clock is not None and due is not None and due <= draft.now:
        seat = table.turn_clock.seat
        table.change_seat(seat, covered=True)
        table.out_of_time += (seat,)
        table.undo = None
        draft.record([Event("seat_timed_out", seat)])


def pause(draft: Draft, seat: int, command: messages.Pause) -> None:
    """Going on gives back the time that the pause took."""
    table = draft.table
    draft.require_host(seat)
    if draft.game.result is not None:
        raise RemizaError("game-over")
    if command.paused and table.paused_at is None:
        table.paused_at = draft.now
        draft.record([Event("paused", seat)])
    elif not command.paused and table.paused_at is not None:
        postpone(table, draft.now - table.paused_at)
        table.paused_at = None
        draft.record([Event("resumed", seat)])


def halt(draft: Draft) -> None:
    """Pauses a game that cannot go on by itself, and says so. The host may try it again."""
    draft.table.paused_at = draft.now
    draft.record([Event("halted", None)])


def postpone(table: Table, seconds: float) -> None:
    """Moves every running clock on, so that those seconds count against nobody."""
    if clock := table.turn_clock:
        table.turn_clock = TurnClock(clock.seat, clock.since + seconds, clock.is_onlooker)
    if phase := table.phase:
        table.phase = replace(phase, opened_at=phase.opened_at + seconds)
    if window := table.window:
        deadlines = {seat: when + seconds for seat, when in window.deadlines.items()}
        table.window = WindowClock(window.id, window.opened_at + seconds, deadlines)
