"""When windows close and when bots move.

At `fair` pace nothing here looks at a hand, so timing gives no secret away.
"""

from remiza.core.errors import RemizaError
from remiza.core.match import Match, open_window
from remiza.core.protocol import PASS, OpenWindow
from remiza.server import messages
from remiza.server.table import Draft, Table, WindowClock

SHORT_WINDOW = 3.0
NEW_CARD_WINDOW = 8.0
LONG_WINDOW = 20.0
HOLD = 15.0
SEARCHING_BOT = "hard"
SEARCH_SECONDS = 1.2  # what it gets in a fair window, whether it has anything to think about or not
_WINDOW_SCALE = {"slow": 2.0, "normal": 1.0, "fast": 0.6}
_BOT_DELAY = {"slow": 1.8, "normal": 0.9, "fast": 0.25, "instant": 0.0}


def settle(draft: Draft) -> None:
    """Passes for those who need not be asked, and sets the clocks for what is left."""
    table, match = draft.table, draft.match
    if match is None:
        return
    while (window := open_window(match)) is not None:
        if table.window is None or table.window.id != window.id:
            _start_clock(draft, window)
        passing = [seat for seat in match.waiting if _passes_unasked(draft, window, seat)]
        if not passing:
            break
        for seat in passing:
            draft.play(seat, PASS)
    else:
        table.window = None
    if not waiting_bots(table, match):
        table.bots_due_at = None
    elif draft.is_public or table.bots_due_at is None:
        delay = _BOT_DELAY[table.settings.bots]
        if hides_timing(table) and SEARCHING_BOT in map(table.bot_at, match.waiting):
            delay = max(delay, SEARCH_SECONDS)
        table.bots_due_at = draft.now + delay


def hides_timing(table: Table) -> bool:
    return table.window is not None and table.pace == "fair"


def _start_clock(draft: Draft, window: OpenWindow) -> None:
    table = draft.table
    is_new = window.card is not None and window.card not in table.cards_seen
    if window.card is not None and is_new:
        table.cards_seen += (window.card,)
    deadlines = {}
    if table.pace == "fair" or table.people > 1:  # a lone person holds nobody up
        for seat in draft.game.waiting:
            if table.seats[seat].bot is None:
                seconds = NEW_CARD_WINDOW if is_new else SHORT_WINDOW
                seconds = LONG_WINDOW if seat in window.concerned else seconds
                deadlines[seat] = draft.now + seconds * _WINDOW_SCALE[table.settings.windows]
    table.window = WindowClock(window.id, draft.now, deadlines)


def _passes_unasked(draft: Draft, window: OpenWindow, seat: int) -> bool:
    table = draft.table
    if table.pace == "quick" and draft.game.moves(seat) == (PASS,):
        return True
    if table.seats[seat].bot is not None:
        return False
    assert table.window is not None
    out_of_time = seat in table.window.deadlines and table.window.deadlines[seat] <= draft.now
    return out_of_time or (table.asks(seat) == "mine" and seat not in window.concerned)


def hold(draft: Draft, seat: int, command: messages.Hold) -> None:
    table, clock = draft.table, draft.table.window
    if seat not in draft.game.waiting or clock is None or seat not in clock.deadlines:
        raise RemizaError("nothing-to-hold")
    if not table.seats[seat].holds:
        raise RemizaError("no-holds-left")
    table.change_seat(seat, holds=table.seats[seat].holds - 1)
    deadlines = clock.deadlines | {seat: clock.deadlines[seat] + HOLD}
    table.window = WindowClock(clock.id, clock.opened_at, deadlines)
    draft.seats_told.add(seat)


def waiting_bots(table: Table, match: Match) -> list[int]:
    return [seat for seat in match.waiting if table.seats[seat].bot is not None]


def wake_at(table: Table, match: Match | None) -> float | None:
    """When the table next has something to do by itself."""
    times = [] if table.bots_due_at is None else [table.bots_due_at]
    if match is not None and table.window is not None:
        times += (when for seat, when in table.window.deadlines.items() if seat in match.waiting)
    return min(times, default=None)
