"""One table's queue: check a command, apply it to a draft, commit, and only then tell anybody."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Any, Protocol

import msgspec

from remiza.core.errors import RemizaError
from remiza.core.match import Match
from remiza.core.protocol import Event
from remiza.server import lobby, messages, pacing, play
from remiza.server.bot_pool import BotPool
from remiza.server.bot_seats import BotSeats
from remiza.server.clock import Clock
from remiza.server.messages import LogEntry, StateFrame, TableView
from remiza.server.table import Draft, Table, save_progress
from remiza.server.views import log_entries, table_view
from remiza.store.queries import Change, Conflict, Store

log = logging.getLogger(__name__)

LONGEST_LOG = 2000  # changes sent to somebody who connects
RETRY_SECONDS = 2.0

_HANDLERS: dict[type, Callable[[Draft, int, Any], None]] = {
    messages.Moves: play.make_moves,
    messages.Undo: play.undo,
    messages.Resign: play.resign,
    messages.Ask: play.ask,
    messages.Hold: pacing.hold,
    messages.Start: lobby.start,
    messages.Configure: lobby.configure,
    messages.AddSeat: lobby.add_seat,
    messages.RemoveSeat: lobby.remove_seat,
    messages.MoveSeat: lobby.move_seat,
    messages.ChooseDeck: lobby.choose_deck,
}


class Viewer(Protocol):
    owner: str | None
    seat: int | None

    def send(self, frame: messages.ServerFrame) -> None: ...
    def drop(self) -> None: ...


def _digest(*parts: object) -> bytes:
    return blake2b(msgspec.json.encode(parts), digest_size=8).digest()


def first_change(table: Table, now: float) -> Change:
    return Change(table.code, 0, 0, table.status, now, None, msgspec.json.encode(table))


class Runner:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        bots: BotPool,
        table: Table,
        match: Match | None,
        revision: int,
        receipts: Sequence[bytes],
    ) -> None:
        self.table = table
        self.match = match
        self.viewers: set[Viewer] = set()
        self.used_at = clock.now()
        self.is_closed = False
        self._store = store
        self._clock = clock
        self._revision = revision
        self._receipts = {receipt[:8]: receipt[8:] for receipt in receipts}
        self._queue = asyncio.Lock()  # first come, first served
        self._cancel_alarm: Callable[[], None] | None = None
        self._bots = BotSeats(bots)
        self._bots.think_ahead(table, match)
        self._set_alarm(pacing.wake_at(table, match))

    @property
    def is_idle(self) -> bool:
        return not (self.viewers or self._cancel_alarm or self._queue.locked())

    def close(self) -> None:
        self.is_closed = True
        self._set_alarm(None)
        self._bots.think_ahead(self.table, None)
        for viewer in list(self.viewers):
            viewer.drop()

    # Reading

    def view(self, owner: str | None, seat: int | None) -> TableView:
        return table_view(self.table, self.match, owner, seat, self._clock.now())

    async def log(self, seat: int | None, since: int) -> list[LogEntry]:
        rows = await self._store.events(self.table.code, since, LONGEST_LOG)
        return [
            entry
            for step, events in rows
            for entry in log_entries(step, msgspec.json.decode(events, type=list[Event]), seat)
        ]

    async def watch(self, viewer: Viewer, since: int) -> None:
        async with self._queue:  # so that no change falls between the log and the first push
            view = self.view(viewer.owner, viewer.seat)
            viewer.send(StateFrame(view, await self.log(view.seat, since)))
            self.viewers.add(viewer)

    # Changing

    async def join(self, name: str, owner: str) -> int:
        async with self._queue:
            draft = self._draft()
            seat = lobby.join(draft, name, owner)
            await self._commit(draft)
            return seat

    async def obey(self, owner: str, command: messages.Command) -> bool:
        """Returns whether the command was a repeat, which changes nothing."""
        async with self._queue:
            seat = self.table.acting_seat(owner, command.seat)
            receipt = None
            if command.id is not None:
                key = _digest(owner, command.id)
                content = _digest(type(command).__name__, getattr(command, "moves", None))
                if key in self._receipts:
                    if self._receipts[key] != content:
                        raise RemizaError("id-reused")
                    return True
                receipt = key + content
            draft = self._draft()
            if isinstance(command, messages.Rematch):
                await self._open_rematch(draft)
            else:
                _HANDLERS[type(command)](draft, seat, command)
            await self._commit(draft, receipt)
            return False

    async def _open_rematch(self, draft: Draft) -> None:
        if draft.table.status != "over":
            raise RemizaError("not-over")
        while draft.table.rematch is None:
            table = lobby.rematch_of(draft.table)
            try:
                await self._store.commit(first_change(table, draft.now))
            except Conflict:
                continue
            draft.table.rematch, draft.is_public = table.code, True

    def _draft(self) -> Draft:
        if self.is_closed:
            raise RemizaError("try-again")
        return Draft(self.table, self.match, self._clock.now())

    async def _commit(self, draft: Draft, receipt: bytes | None = None) -> None:
        pacing.settle(draft)
        table, match = draft.table, draft.match
        table.step += draft.is_public
        if match is not None:
            table.progress = save_progress(match)
            table.status = "playing" if match.result is None else "over"
        change = Change(
            code=table.code,
            revision=self._revision + 1,
            step=table.step,
            status=table.status,
            changed_at=draft.now,
            wake_at=pacing.wake_at(table, match),
            snapshot=msgspec.json.encode(table),
            events=msgspec.json.encode(draft.events) if draft.events else None,
            receipt=receipt,
            setup=draft.new_setup,
        )
        try:
            await self._store.commit(change)
        except (Conflict, asyncio.CancelledError) as fault:
            self.close()  # what is stored may differ from this copy, so it is opened afresh
            raise RemizaError("try-again") if isinstance(fault, Conflict) else fault from None
        self.table, self.match, self._revision = table, match, change.revision
        if receipt is not None:
            self._receipts[receipt[:8]] = receipt[8:]
        self._bots.think_ahead(table, match)
        self._set_alarm(change.wake_at)
        self._publish(draft)

    def _publish(self, draft: Draft) -> None:
        everybody = draft.is_public or draft.tells_everybody
        for viewer in list(self.viewers):
            if everybody or draft.seats_told.intersection(self.table.seats_of(viewer.owner)):
                view = self.view(viewer.owner, viewer.seat)
                viewer.send(StateFrame(view, log_entries(view.step, draft.events, view.seat)))

    # Deadlines and bots

    def _set_alarm(self, when: float | None) -> None:
        if self._cancel_alarm is not None:
            self._cancel_alarm()
        is_off = when is None or self.is_closed
        self._cancel_alarm = None if is_off else self._clock.call_at(when or 0, self._wake)

    async def _wake(self) -> None:
        try:
            # Outside the queue, so that people can act while a bot thinks.
            if self._bots.unfinished and not pacing.hides_timing(self.table):
                await asyncio.wait(self._bots.unfinished)
            async with self._queue:
                if self._bots.unfinished and not pacing.hides_timing(self.table):
                    return  # the position has changed, and that has set a new alarm
                draft = self._draft()
                due = pacing.wake_at(self.table, self.match)
                if due is None or due > draft.now:
                    self._set_alarm(due)
                    return
                bots_due = draft.table.bots_due_at
                if bots_due is not None and bots_due <= draft.now:
                    seat = pacing.waiting_bots(draft.table, draft.game)[0]
                    draft.play(seat, self._bots.move(self.table, draft.game, seat))
                    draft.table.undo = None
                await self._commit(draft)
        except Exception as fault:
            if not isinstance(fault, RemizaError):
                log.exception("Table %s could not move on", self.table.code)
            self._set_alarm(self._clock.now() + RETRY_SECONDS)
