"""When windows close and when bots move.

At `fair` pace nothing here looks at a hand, so timing gives no secret away.
"""

from remiza.bots import level_of
from remiza.core.errors import RemizaError
from remiza.core.match import Match, open_window, party_of
from remiza.core.protocol import PASS, OpenWindow
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room import guide, phases, showing, turn_clock, writing
from remiza.server.room.table import Draft, Table, WindowClock

SHORT_WINDOW = 3.0
NEW_CARD_WINDOW = 8.0
USUAL_WINDOW = 4.5  # most are short, and some show a new card
LONG_WINDOW = 20.0
HOLD = 15.0
SEARCHING_BOT = "hard"
SEARCH_SECONDS = 1.2  # what it gets at the fair pace, whether it has anything to think about or not
_WINDOW_SCALE = {"slow": 2.0, "normal": 1.0, "fast": 0.6}
_BOT_DELAY = {"slow": 1.8, "normal": 0.9, "fast": 0.25, "instant": 0.0}


def settle(draft: Draft) -> None:
    """Passes for those who need not be asked, and sets the clocks for what is left."""
    table, match = draft.table, draft.match
    if match is None or table.paused_at is not None:
        return
    if party_of(match) is not None:
        phases.settle(draft)
        writing.count_applause(draft)
        return
    while (window := open_window(match)) is not None:
        if table.window is None or table.window.id != window.id:
            table.window = WindowClock(window.id, draft.now + showing.lead_in(draft), {})
        _give_deadlines(draft, window)
        passing = [seat for seat in match.waiting if _passes_unasked(draft, window, seat)]
        if not passing:
            break
        for seat in passing:
            draft.play(seat, PASS)
    else:
        table.window = None
    guide.end_if_lost(table, match)
    turn_clock.wind(draft)
    if not waiting_bots(table, match):
        table.bots_due_at = None
    elif table.skipping:
        table.bots_due_at = draft.now
    elif draft.is_public or table.bots_due_at is None:
        delay = max(_BOT_DELAY[table.settings.bots], showing.whole_show(draft))
        if hides_timing(table) and any(is_searching(table, seat) for seat in match.waiting):
            delay = max(delay, SEARCH_SECONDS)
        table.bots_due_at = draft.now + delay


def seconds_at(settings: messages.Settings) -> messages.Seconds:
    """The delays that those settings give."""
    window = round(USUAL_WINDOW * _WINDOW_SCALE[settings.windows], 2)
    return messages.Seconds(_BOT_DELAY[settings.bots], window)


def is_brief(settings: messages.Settings, seconds: float) -> bool:
    """Whether a window of that length is a bystander's, and has not been held."""
    return seconds < (NEW_CARD_WINDOW + LONG_WINDOW) / 2 * _WINDOW_SCALE[settings.windows]


def hides_timing(table: Table) -> bool:
    """Whether how long a bot thinks could tell people what it holds."""
    return table.pace == "fair" and find_game(table.game).cards is not None


def is_searching(table: Table, seat: int) -> bool:
    """Whether the seat's bot, of whatever character, needs time to think."""
    return table.phase is None and level_of(table.bot_at(seat) or "") == SEARCHING_BOT


def _give_deadlines(draft: Draft, window: OpenWindow) -> None:
    """To each waiting person who has none yet, such as one who has just sat down."""
    table, clock = draft.table, draft.table.window
    assert clock is not None
    is_new = window.card is not None and window.card not in table.cards_seen
    if window.card is not None and is_new:
        table.cards_seen += (window.card,)
    # One device holds nobody else up. A lone person may still ask for the fair clock.
    if table.devices == 1 and (table.pace == "quick" or table.people > 1):
        return
    deadlines, start = {}, max(draft.now, clock.opened_at)
    for seat in draft.game.waiting:
        if seat not in clock.deadlines and not table.bot_at(seat):
            shares_a_device = len(table.seats_of(table.seats[seat].owner)) > 1
            seconds = NEW_CARD_WINDOW if is_new else SHORT_WINDOW
            seconds = LONG_WINDOW if seat in window.concerned or shares_a_device else seconds
            deadlines[seat] = start + seconds * _WINDOW_SCALE[table.settings.windows]
    table.window = WindowClock(clock.id, clock.opened_at, clock.deadlines | deadlines)


def _passes_unasked(draft: Draft, window: OpenWindow, seat: int) -> bool:
    table = draft.table
    if table.lesson_step is not None:
        return guide.next_move(table, draft.game, seat) is None
    if table.pace == "quick" and draft.game.moves(seat) == (PASS,):
        return True
    if table.bot_at(seat):
        return False
    assert table.window is not None
    out_of_time = seat in table.window.deadlines and table.window.deadlines[seat] <= draft.now
    return out_of_time or (table.asks(seat) == "mine" and seat not in window.concerned)


def hold(draft: Draft, seat: int, command: messages.Hold) -> None:
    """Spends one of the seat's holds to put off its deadline. Nobody else is told."""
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
    """The awaited seats that a bot plays, for good or as cover."""
    return [seat for seat in match.waiting if table.bot_at(seat)]


def wake_at(table: Table, match: Match | None) -> float | None:
    """When the table next has something to do by itself."""
    if table.paused_at is not None:
        return None
    clocks = (table.bots_due_at, turn_clock.runs_out_at(table), phases.wake_at(table))
    times = [when for when in clocks if when]
    if match is not None and table.window is not None:
        asked = [seat for seat in match.waiting if not table.bot_at(seat)]
        times += (when for seat, when in table.window.deadlines.items() if seat in asked)
    return min(times, default=None)
