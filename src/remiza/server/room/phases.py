"""Pacing a party: one clock for each phase, and bots that keep nobody waiting."""

from collections.abc import Iterable

from msgspec.structs import replace

from remiza.api import new_bot
from remiza.core.match import stage_of
from remiza.core.party import Stage
from remiza.server.messages import Countdown
from remiza.server.room.table import Draft, PhaseClock, Table

_SCALE = {"normal": 1.0, "long": 2.0, "off": 0.0}
GRACE = 1.5  # after the clock's end, for the drafts that the pages send when it strikes
OVERSLEPT = 5.0  # a clock that is later than this ran out while the server was down
SECOND_CHANCE = 20.0


def settle(draft: Draft) -> None:
    """Plays for bots, the absent and the late, through as many phases as that ends."""
    table, match = draft.table, draft.game
    while match.result is None:
        stage = stage_of(match)
        _wind(draft, stage)
        if any(each.owner and not each.covered for each in table.seats):  # or nobody would see it
            _finish_for(draft, stage, filter(table.bot_at, match.waiting))
        if _is_still(draft, stage) and _is_time(draft, stage):
            _finish_for(draft, stage, match.waiting)
        if _is_still(draft, stage):
            return
    table.phase = None


def _is_still(draft: Draft, stage: Stage) -> bool:
    return draft.game.result is None and stage_of(draft.game)[:2] == stage[:2]


def _wind(draft: Draft, stage: Stage) -> None:
    table, clock = draft.table, draft.table.phase
    if clock is None or (clock.round, clock.phase) != stage[:2]:
        clock = PhaseClock(stage.round, stage.phase, stage.is_show, table.step + 1, draft.now)
    seconds = stage.seconds * (1.0 if stage.is_show else _scale(table))
    table.phase = replace(clock, seconds=seconds or None)
    due = wake_at(table)
    if due is not None and not stage.is_show and draft.now > due + OVERSLEPT:
        table.phase = replace(table.phase, opened_at=draft.now + SECOND_CHANCE - seconds)


def _scale(table: Table) -> float:
    """One device holds nobody else up. Among others, one that is passed round gets more time."""
    if table.devices == 1:
        return 0.0
    return _SCALE[table.settings.phases] * max(len(table.seats_of(s.owner)) for s in table.seats)


def _is_time(draft: Draft, stage: Stage) -> bool:
    """The room does not wait for people who have gone, nor play on once everybody has."""
    table, due = draft.table, wake_at(draft.table)
    is_due = due is not None and due <= draft.now
    present = {each.owner for each in table.seats if each.owner and each.owner not in draft.away}
    if present:
        return is_due or not any(table.seats[s].owner in present for s in draft.game.waiting)
    if is_due and not stage.is_show and table.phase is not None:
        table.phase = replace(table.phase, seconds=None)
    return is_due and stage.is_show


def _finish_for(draft: Draft, stage: Stage, seats: Iterable[int]) -> None:
    """A person's seat makes the moves that decline."""
    table, match = draft.table, draft.game
    for seat in list(seats):
        level = table.bot_at(seat)
        bot = new_bot(level, match.setup, seed=table.bot_seed) if level else None
        while seat in match.waiting and _is_still(draft, stage):
            draft.play(seat, bot.choose(match.view(seat)) if bot else match.moves(seat)[-1])


def wake_at(table: Table) -> float | None:
    """When the phase ends, whoever is still busy."""
    clock = table.phase
    if clock is None or clock.seconds is None:
        return None
    return clock.opened_at + clock.seconds + (0 if clock.is_show else GRACE)


def countdown(table: Table, now: float) -> Countdown | None:
    """The same for everybody, which is what keeps a show in step on every screen."""
    clock = table.phase
    if clock is None or clock.seconds is None:
        return None
    ends_at = clock.opened_at + clock.seconds
    return Countdown(now, clock.opened_at, ends_at, can_hold=False, brief=clock.is_show)
