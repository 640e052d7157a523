"""One table's queue: check a command, apply it to a draft, commit, and only then tell anybody."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from remiza.core.errors import RemizaError
from remiza.core.protocol import Event
from remiza.server import (
    decks,
    guide,
    lobby,
    messages,
    pacing,
    play,
    positions,
    seating,
    turn_clock,
)
from remiza.server.audience import Audience, Viewer
from remiza.server.bot_pool import BotPool
from remiza.server.bot_seats import BotSeats
from remiza.server.clock import Clock
from remiza.server.loading import Loaded
from remiza.server.messages import ChatLine, LogEntry, StateFrame, TableView
from remiza.server.table import Draft, Table, save_progress
from remiza.server.views import log_entries, table_view
from remiza.store.queries import Change, Conflict, Store

T = TypeVar("T")
log = logging.getLogger(__name__)

LONGEST_LOG = 2000  # changes sent to somebody who connects
LONGEST_CHAT = 100  # and lines
RETRY_SECONDS = 2.0

_HANDLERS: dict[type, Callable[[Draft, int, Any], None]] = {
    messages.Moves: play.make_moves,
    messages.Undo: play.undo,
    messages.Resign: play.resign,
    messages.Ask: play.ask,
    messages.Say: play.say,
    messages.Hold: pacing.hold,
    messages.Pause: turn_clock.pause,
    messages.Start: lobby.start,
    messages.Configure: lobby.configure,
    messages.AddSeat: lobby.add_seat,
    messages.MoveSeat: lobby.move_seat,
    messages.ChooseDeck: decks.choose_deck,
    messages.RemoveSeat: seating.remove,
    messages.Cover: seating.cover,
    messages.Back: seating.come_back,
}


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
        loaded: Loaded,
        receipts: Sequence[bytes],
    ) -> None:
        self.table, self.match, self.shelf, self._revision = loaded
        self.audience = Audience(clock.now())
        self.used_at = clock.now()
        self.is_closed = False
        self._store = store
        self._clock = clock
        self._receipts = {receipt[:8]: receipt[8:] for receipt in receipts}
        self._position: bytes | None = None
        self._away: frozenset[str] = frozenset()
        self._queue = asyncio.Lock()  # first come, first served
        self._cancel_alarm: Callable[[], None] | None = None
        self._bots = BotSeats(bots)
        self._bots.think_ahead(self.table, self.match)
        self._set_alarm(pacing.wake_at(self.table, self.match))

    @property
    def is_idle(self) -> bool:
        return not (self.audience.viewers or self._cancel_alarm or self._queue.locked())

    def close(self) -> None:
        self.is_closed = True
        self._set_alarm(None)
        self._bots.think_ahead(self.table, None)
        for viewer in list(self.audience.viewers):
            viewer.drop()

    # Reading

    def view(self, owner: str | None, seat: int | None) -> TableView:
        return table_view(self.table, self.match, owner, seat, self._clock.now(), self._away)

    async def log(self, seat: int | None, since: int) -> list[LogEntry]:
        rows = await self._store.events(self.table.code, since, LONGEST_LOG)
        return [
            entry
            for step, events in rows
            for entry in log_entries(step, msgspec.json.decode(events, type=list[Event]), seat)
        ]

    async def chat(self) -> list[ChatLine]:
        rows = self.table.lines_said and await self._store.chat(self.table.code, LONGEST_CHAT)
        return [msgspec.json.decode(line, type=ChatLine) for line in rows or ()]

    async def watch(self, viewer: Viewer, since: int) -> None:
        async with self._queue:  # so that no change falls between the log and the first push
            self.hear(viewer.owner)
            events, chat = await self.log(self._reader(viewer), since), await self.chat()
            viewer.send(StateFrame(self.view(viewer.owner, viewer.seat), events, chat))
            self.audience.viewers.add(viewer)

    def _reader(self, viewer: Viewer) -> int | None:
        """Whose private lines go in a socket's log. On a shared device, nobody's."""
        held = self.table.seats_of(viewer.owner)
        return held[0] if len(held) == 1 else None

    # Presence

    def hear(self, owner: str | None) -> None:
        self.audience.hear(owner, self._clock.now())
        if owner in self._away:
            self.call_the_roll()

    def leave(self, viewer: Viewer) -> None:
        self.audience.leave(viewer, self._clock.now())

    def call_the_roll(self) -> None:
        away = self.audience.away(self.table, self._clock.now())
        if away != self._away:
            self._away = away
            self._publish(list(self.audience.viewers), [], None)

    # Changing

    async def change(self, edit: Callable[[Draft], T]) -> T:
        async with self._queue:
            draft = self._draft()
            outcome = edit(draft)
            await self._commit(draft)
            return outcome

    async def obey(self, owner: str, command: messages.Command) -> bool:
        """Returns whether the command was a repeat, which changes nothing."""
        async with self._queue:
            seat = self.table.acting_seat(owner, command.seat)
            self.hear(owner)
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
        return Draft(self.table, self.match, self._clock.now(), self._away, self.shelf)

    async def _commit(self, draft: Draft, receipt: bytes | None = None) -> None:
        pacing.settle(draft)
        table, match, position, packed = draft.table, draft.match, self._position, None
        table.step += draft.is_public
        if match is not None:
            if draft.is_public and table.status != "over":
                position = positions.position_of(match)
                packed = positions.pack(position, self._last_position())
                table.position_sum = positions.checksum(position)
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
            position=packed,
            chat=msgspec.json.encode(draft.chat) if draft.chat else None,
            replay=table.replay if table.status == "over" else None,
        )
        try:
            await self._store.commit(change)
        except (Conflict, asyncio.CancelledError) as fault:
            self.close()  # what is stored may differ from this copy, so it is opened afresh
            raise RemizaError("try-again") if isinstance(fault, Conflict) else fault from None
        self.table, self.match, self._revision = table, match, change.revision
        self._position, self.shelf = position, draft.shelf
        if receipt is not None:
            self._receipts[receipt[:8]] = receipt[8:]
        self._bots.think_ahead(table, match)
        self._set_alarm(change.wake_at)
        everybody = draft.is_public or draft.tells_everybody
        told = [
            viewer
            for viewer in self.audience.viewers
            if everybody or draft.seats_told.intersection(table.seats_of(viewer.owner))
        ]
        self._publish(told, draft.events, draft.chat)

    def _last_position(self) -> bytes | None:
        """None if it cannot be had byte for byte, as when another release stored it."""
        if self._position is not None or self.match is None:
            return self._position
        position = positions.position_of(self.match)
        return position if positions.checksum(position) == self.table.position_sum else None

    def _publish(self, viewers: list[Viewer], events: list[Event], chat: ChatLine | None) -> None:
        for viewer in viewers:
            entries = log_entries(self.table.step, events, self._reader(viewer))
            view = self.view(viewer.owner, viewer.seat)
            viewer.send(StateFrame(view, entries, [chat] if chat else []))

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
                self._move_a_bot(draft)
                turn_clock.strike(draft)
                await self._commit(draft)
        except Exception as fault:
            if not isinstance(fault, RemizaError):
                log.exception("Table %s could not move on", self.table.code)
            self._set_alarm(self._clock.now() + RETRY_SECONDS)

    def _move_a_bot(self, draft: Draft) -> None:
        table, due = draft.table, draft.table.bots_due_at
        if due is not None and due <= draft.now:
            seat = pacing.waiting_bots(table, draft.game)[0]
            guide.end_if_lost(table, draft.game)
            scripted = guide.next_move(table, draft.game, seat)
            move = scripted or self._bots.move(self.table, draft.game, seat)
            guide.follow(draft, seat, move)
            draft.play(seat, move)
            table.undo = None
