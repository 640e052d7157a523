"""What one viewer is told about a table."""

from collections.abc import Iterable

from remiza.core.match import Match
from remiza.core.protocol import Event
from remiza.server.messages import Countdown, LogEntry, SeatView, TableView
from remiza.server.table import Table


def table_view(
    table: Table, match: Match | None, owner: str | None, named: int | None, now: float
) -> TableView:
    held = table.seats_of(owner)
    seat = named if named in held else next(iter(held), None)
    awaited = match is not None and seat in match.waiting
    countdown = None
    if seat is not None and awaited and table.window and seat in table.window.deadlines:
        ends_at, holds = table.window.deadlines[seat], table.seats[seat].holds
        countdown = Countdown(now, table.window.opened_at, ends_at, holds > 0)
    return TableView(
        code=table.code,
        game=table.game,
        status=table.status,
        step=table.step,
        seat=seat,
        my_seats=held,
        host=table.seats_of(table.host)[0],
        seats=[SeatView(each.name, each.bot, each.deck) for each in table.seats],
        options=table.options,
        settings=table.settings,
        pace=table.pace,
        awaited=awaited,
        asks="all" if seat is None else table.asks(seat),
        can_undo=table.undo is not None and table.undo.seat == seat,
        countdown=countdown,
        rematch=table.rematch,
        view=match and match.view(seat),
    )


def log_entries(step: int, events: Iterable[Event], seat: int | None) -> list[LogEntry]:
    return [LogEntry(step, e.kind, e.seat, e.data) for e in events if e.only in (None, seat)]
