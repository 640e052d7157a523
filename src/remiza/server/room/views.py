"""What one viewer is told about a table."""

from collections.abc import Container, Iterable
from typing import Any

from msgspec.structs import replace

from remiza.core.editions import edition_of
from remiza.core.events import Event
from remiza.core.match import Match
from remiza.games import find_game
from remiza.server.messages import BroughtView, Countdown, LogEntry, PackView, SeatView, TableView
from remiza.server.room import decks, guide, pacing, phases, skipping, turn_clock, writing
from remiza.server.room.table import Brought, Table


class Views:
    """The table at one moment, for any viewer. What they all see alike is built once."""

    def __init__(self, table: Table, match: Match | None, now: float, away: Container[str]) -> None:
        self._table, self._match, self._now = table, match, now
        self._host = table.host_among(away)
        self._waiting = match.waiting if match else ()
        self._chore = find_game(table.game).bots.chore
        self._has_offers = any(seat.brought for seat in table.seats)
        self._common = TableView(
            code=table.code,
            game=table.game,
            status=table.status,
            step=table.step,
            seat=None,
            my_seats=[],
            host=table.seats_of(self._host)[0],
            seats=[
                SeatView(
                    each.name,
                    each.bot,
                    each.deck,
                    None if match else each.own_deck,
                    each.owner in away,
                    each.covered,
                    None,
                    None if match else each.lost_deck,
                )
                for each in table.seats
            ],
            options=table.options,
            settings=table.settings,
            pack=PackView(table.pack.pool_id, table.pack.name, table.pack.named)
            if table.pack
            else None,
            edition=edition_of(match.setup) if match else decks.edition_at(table),
            pace=table.pace,
            seconds=pacing.seconds_at(table.settings),
            awaited=False,
            awaited_seats=[],
            chores=[],
            window=table.window.id if table.window else None,
            paused=table.paused_at is not None,
            asks="all",
            can_undo=False,
            countdown=None,
            guide=guide.guide_view(table),
            only_bots_left=skipping.only_bots_are_left(table, match),
            skipping=table.skipping,
            rematch=table.rematch,
            replay=table.replay if table.status == "over" else None,
            view=None,
            scenario=table.scenario,
            attempt=table.attempt,
        )

    def of(self, owner: str | None, named: int | None) -> TableView:
        """For a token's `named` seat, or else its first. With no seat, for a spectator."""
        table, match, chore = self._table, self._match, self._chore
        held = table.seats_of(owner)
        seat = named if named in held else held[0] if held else None
        awaited = [each for each in held if each in self._waiting and each not in table.out_of_time]
        view: Any = match and match.view(seat)
        if match and seat is not None and table.lesson_step is not None:
            move = guide.next_move(table, match, seat)
            view = replace(view, moves=(move,) if move else ())
        seats = self._common.seats
        if self._has_offers:
            seats = [
                replace(shown, brought=_brought_view(each.brought, owner))
                for shown, each in zip(seats, table.seats, strict=True)
            ]
        return replace(
            self._common,
            seat=seat,
            my_seats=held,
            seats=seats,
            awaited=seat in awaited,
            awaited_seats=awaited,
            chores=[each for each in held if chore in match.moves(each)] if match and chore else [],
            asks="all" if seat is None else table.asks(seat),
            can_undo=table.undo is not None and table.undo.seat == seat,
            countdown=_countdown(table, [seat] if seat in awaited else awaited, self._now),
            view=view,
            party=writing.party_view(table, match, view, owner == self._host),
        )


def _brought_view(brought: Brought | None, owner: str | None) -> BroughtView | None:
    if brought is None:
        return None
    names = [card["name"] for card in brought.cards.values()]
    return BroughtView(
        brought.by == owner, brought.stamp, names, brought.is_allowed, brought.digest
    )


def _countdown(table: Table, awaited: list[int], now: float) -> Countdown | None:
    if table.paused_at is not None:
        return None
    if table.phase is not None:
        return phases.countdown(table, now)
    if ends_at := turn_clock.runs_out_at(table):
        began_at = ends_at - turn_clock.seconds_allowed(table)
        return Countdown(now, began_at, ends_at, can_hold=False, brief=False)
    for seat in awaited:
        if table.window and seat in table.window.deadlines:
            ends_at, holds = table.window.deadlines[seat], table.seats[seat].holds
            brief = pacing.is_brief(table.settings, ends_at - table.window.opened_at)
            return Countdown(now, table.window.opened_at, ends_at, holds > 0, brief, holds)
    return None


def log_entries(step: int, events: Iterable[Event], seat: int | None) -> list[LogEntry]:
    """Those of the events that the seat may know of."""
    return [LogEntry(step, e.kind, e.seat, e.data) for e in events if e.only in (None, seat)]
