"""One table's queue: check a command, apply it to a draft, commit, and only then tell anybody."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from time import thread_time
from typing import NamedTuple, TypeVar

from remiza.core.cards import Face
from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.games import find_game
from remiza.server import messages
from remiza.server.limits import Limits
from remiza.server.messages import ChatLine, LogEntry, TableView
from remiza.server.room import pacing, turn_clock
from remiza.server.room.changes import finish_draft, first_change, stored_position
from remiza.server.room.commands import HANDLERS
from remiza.server.room.table import Draft
from remiza.server.room.views import Views, log_entries
from remiza.server.runtime.audience import Audience, Steps, Viewer, updates_for
from remiza.server.runtime.bot_pool import BotPool
from remiza.server.runtime.bot_seats import BotSeats
from remiza.server.runtime.clock import Clock
from remiza.server.runtime.loading import Loaded, build_views, load_table, read_stored
from remiza.server.runtime.receipts import Receipts, receipt_of
from remiza.server.runtime.threads import in_thread
from remiza.store.queries import Conflict, Store
from remiza.store.writes import Change

T = TypeVar("T")
log = logging.getLogger(__name__)

LONGEST_LOG = 2000  # changes sent to somebody who connects
LONGEST_CHAT = 100  # and lines
RETRY_SECONDS = 2.0
WORK_SECONDS = 3.0  # of processor time, for one change
REST_SECONDS = 300.0  # with nobody there, after which bots stop playing
MOST_ATTEMPTS = 20  # at a change, while other processes keep getting in first


class Services(NamedTuple):
    """What all the runners of one server share."""

    store: Store
    clock: Clock
    bots: BotPool
    limits: Limits


class Runner:
    """An open table. Its `table` and `match` are always what has been committed."""

    def __init__(self, services: Services, loaded: Loaded, receipts: Receipts) -> None:
        self._store, self._clock, bots, self._limits = services
        self.audience = Audience(self._clock.now())
        self.used_at = self._clock.now()
        self.is_closed = False
        self._receipts = receipts
        self._may_be_behind = False  # after a write whose outcome is unknown
        self._queue = asyncio.Lock()  # first come, first served
        self._cancel_alarm: Callable[[], object] = lambda: None
        self._bots = BotSeats(bots, self._limits.search_seconds)
        self._is_resting = False
        self._faces: asyncio.Future[Sequence[Face]] | None = None
        self._become(loaded, stored_position(loaded.table, loaded.match))

    def _become(self, loaded: Loaded, position: bytes | None) -> None:
        self.table, self.match, self.pool, self.revision = loaded
        self._position = position
        self._bots.think_ahead(self.table, None if self.is_closed else self.match)
        self._set_alarm(pacing.wake_at(self.table, self.match))

    def is_idle_until(self, time: float) -> bool:
        """Whether nobody is watching or acting, and nothing falls due by then."""
        due = None if self._is_resting else pacing.wake_at(self.table, self.match)
        return not (self.audience.viewers or self._queue.locked()) and (due is None or due > time)

    def close(self) -> None:
        """Stops its alarm and its bots, and drops its viewers. The stored table is untouched."""
        self.is_closed = True
        self._set_alarm(None)
        self._bots.think_ahead(self.table, None)
        for viewer in list(self.audience.viewers):
            viewer.drop()

    # Reading

    def view(self, owner: str | None, seat: int | None) -> TableView:
        """The table as that token sees it now. With no owner, it is a spectator's view."""
        return self._views().of(owner, seat)

    def _views(self) -> Views:
        return Views(self.table, self.match, self._clock.now(), self.audience.away)

    async def faces(self) -> Sequence[Face]:
        """The cards of a game that has begun, with their rules text, which is written once."""
        assert self.match is not None
        self._faces = self._faces or in_thread(find_game(self.table.game).faces, self.match.setup)
        return await asyncio.shield(self._faces)

    async def work_out(self, work: Callable[[], T]) -> T:
        """Runs something whose cost depends on the table's cards, in its turn among the changes."""
        async with self._queue:
            return await self._work(work)

    async def _work(self, work: Callable[[], T]) -> T:
        return await in_thread(work) if self.table.has_own_cards else work()

    async def _steps_after(self, since: int) -> Steps:
        rows = await self._store.events(self.table.code, since, self.revision, LONGEST_LOG)
        return await self._work(
            lambda: [(step, read_stored(events, list[Event])) for step, events in rows]
        )

    async def log(self, seat: int | None, since: int) -> list[LogEntry]:
        """The events after that step which the seat may see, from at most `LONGEST_LOG` changes."""
        async with self._queue:  # so that a table never has more than one thread
            steps = await self._steps_after(since)
            return await self._work(
                lambda: [each for step, events in steps for each in log_entries(step, events, seat)]
            )

    async def chat(self) -> list[ChatLine]:
        """The last `LONGEST_CHAT` lines, oldest first."""
        rows = self.table.lines_said and await self._store.chat(self.table.code, LONGEST_CHAT)
        return [read_stored(line, ChatLine) for line in rows or ()]

    async def watch(self, viewer: Viewer, since: int) -> None:
        """Sends the viewer the table and its log after that step, and then every change."""
        async with self._queue:  # so that no change falls between the log and the first push
            self.hear(viewer.owner)
            steps, chat = await self._steps_after(since), await self.chat()
            first = updates_for([viewer], self._views(), steps, chat)
            viewer.tell((await self._work(lambda: next(first)))[1])
            self.audience.viewers.add(viewer)

    async def _tell(
        self, viewers: list[Viewer], steps: Steps = (), chat: Sequence[ChatLine] = ()
    ) -> None:
        if viewers:
            may_be_huge = self.table.has_own_cards
            for viewer, update in updates_for(viewers, self._views(), steps, chat):
                viewer.tell(update)
                if may_be_huge:
                    await asyncio.sleep(0)  # the other tables get a turn between frames

    # Presence

    def visit(self) -> None:
        """Notes that somebody wants the table, which wakes bots that were resting."""
        self.used_at = self._clock.now()
        if self._is_resting:
            self._set_alarm(pacing.wake_at(self.table, self.match))

    def hear(self, owner: str | None, *, here: bool = True) -> None:
        """Notes a sign of life, and tells everybody if its owner was away."""
        self.audience.hear(owner, self._clock.now(), here=here)
        if owner in self.audience.away:
            self.update_away()

    def leave(self, viewer: Viewer) -> None:
        """Sends the viewer nothing more."""
        self.audience.leave(viewer, self._clock.now())
        self.visit()

    def update_away(self) -> None:
        """Tells everybody if somebody has gone quiet, or has come back."""
        if not self.audience.update_away(self.table, self._clock.now()):
            return
        if self.table.has_own_cards:
            self._clock.soon(self._tell_all_in_turn)
        else:
            for viewer, update in updates_for(list(self.audience.viewers), self._views()):
                viewer.tell(update)

    async def _tell_all_in_turn(self) -> None:
        async with self._queue:
            await self._tell(list(self.audience.viewers))

    # Following other processes

    async def refresh(self, revision: int | None = None) -> None:
        """Takes in what is stored, unless this copy has reached that revision."""
        if revision is not None or self._may_be_behind or self._store.is_shared:
            async with self._queue:
                if revision is None or revision > self.revision:
                    await self._catch_up()

    async def _catch_up(self) -> None:
        code = self.table.code
        if (await self._store.revisions([code])).get(code) != self.revision:
            loaded = await load_table(self._store, code)
            rows = await self._store.changes_between(code, self.revision, loaded.revision)
            steps = [(row.step, read_stored(row.events, list[Event])) for row in rows if row.events]
            chat = [read_stored(row.chat, ChatLine) for row in rows if row.chat]
            for row in rows:
                if row.receipt:
                    self._receipts.add(row.step, row.receipt)
            before = Views(self.table, self.match, 0.0, ())
            self._become(loaded, stored_position(loaded.table, loaded.match))
            after = Views(self.table, self.match, 0.0, ())

            def sees_a_change(viewer: Viewer) -> bool:
                """Or a frame would tell the others that somebody has passed."""
                return before.of(viewer.owner, viewer.seat) != after.of(viewer.owner, viewer.seat)

            await self._tell(
                [v for v in self.audience.viewers if chat or sees_a_change(v)], steps, chat
            )
        self._may_be_behind = False

    # Changing

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]]) -> T:
        async with self._queue:
            for _ in range(MOST_ATTEMPTS):
                if self.is_closed:
                    break
                if self._may_be_behind or self._store.is_shared:
                    await self._catch_up()
                try:
                    return await attempt()
                except Conflict:
                    continue
        raise RemizaError("try-again")

    async def change(self, edit: Callable[[Draft], T], *, is_costly: bool = False) -> T:
        """Commits an edit in its turn. The edit runs again if another process gets in first.

        One that `is_costly` runs on a thread, even if the table has no cards of its own as yet.
        """
        return await self._in_turn(lambda: self._commit(edit, is_costly=is_costly))

    async def obey(self, owner: str, command: messages.Command) -> bool:
        """Returns whether the command was a repeat, which changes nothing."""
        receipt, seen = receipt_of(owner, command), getattr(command, "step", 0)

        async def attempt() -> bool:
            seat = self.table.acting_seat(owner, command.seat)
            self.hear(owner)
            if receipt and await self._receipts.has(receipt, seen, self._store, self.table.code):
                return True
            await self._commit(lambda draft: HANDLERS[type(command)](draft, seat, command), receipt)
            return False

        return await self._in_turn(attempt)

    def _draft(self) -> Draft:
        now, away = self._clock.now(), self.audience.away
        return Draft(self.table, self.match, now, away, self.pool, self._limits)

    async def _commit(
        self, edit: Callable[[Draft], T], receipt: bytes | None = None, *, is_costly: bool = False
    ) -> T:
        draft = self._draft()

        def prepare() -> tuple[T, Change, bytes | None]:
            draft.give_up_at = thread_time() + WORK_SECONDS
            outcome = edit(draft)
            self._bots.settle(draft)
            change, position = finish_draft(draft, self.revision + 1, receipt, self._position)
            if draft.match is not None and draft.table.has_own_cards:
                build_views(draft.match)
            return outcome, change, position

        outcome, change, position = await (in_thread if is_costly else self._work)(prepare)
        try:
            if draft.new_table is not None:
                await self._store.commit(first_change(draft.new_table, draft.now))
            await self._store.commit(change)
        except BaseException:
            self._may_be_behind = True
            raise
        table = draft.table
        if table.status != self.table.status:
            log.info(
                "A table moved on",
                extra={"table": table.code, "game": table.game, "status": table.status},
            )
        self._become(Loaded(table, draft.match, draft.pool, change.revision), position)
        if receipt is not None:
            self._receipts.add(table.step, receipt)
        everybody = draft.is_public or draft.tells_everybody
        told = [
            viewer
            for viewer in self.audience.viewers
            if everybody or draft.seats_told.intersection(table.seats_of(viewer.owner))
        ]
        await self._tell(told, [(table.step, draft.events)], [draft.chat] if draft.chat else ())
        return outcome

    # Deadlines and bots

    def _set_alarm(self, when: float | None) -> None:
        self._cancel_alarm()
        self._is_resting = False
        if when is not None and not self.is_closed:
            self._cancel_alarm = self._clock.call_at(when, self._wake)

    async def _wake(self) -> None:
        try:
            if self._must_wait_for_a_bot:  # outside the queue, so that people can act meanwhile
                await asyncio.wait(self._bots.unfinished)
            await self._in_turn(self._do_what_is_due)
        except Exception as fault:
            if not isinstance(fault, RemizaError):
                log.exception("A table could not move on", extra={"table": self.table.code})
            self._set_alarm(self._clock.now() + RETRY_SECONDS)

    @property
    def _must_wait_for_a_bot(self) -> bool:
        return bool(self._bots.unfinished) and not pacing.hides_timing(self.table)

    async def _do_what_is_due(self) -> None:
        if self._must_wait_for_a_bot:
            return  # the position has changed, and that has set a new alarm
        now, due = self._clock.now(), pacing.wake_at(self.table, self.match)
        is_deserted = not self.audience.viewers and now - self.used_at >= REST_SECONDS
        if due is None or due > now:
            self._set_alarm(due)
        elif is_deserted and self.table.bots_due_at is not None:
            self._is_resting = True
            await self._store.let_rest(self.table.code, self.revision)
        else:
            await self._move_on_or_halt()

    async def _move_on_or_halt(self) -> None:
        def move_on(draft: Draft) -> None:
            self._bots.play_if_due(draft)
            turn_clock.strike(draft)

        try:
            await self._commit(move_on)
        except Exception:
            if self._may_be_behind:  # the write failed, which is no fault of the game's
                raise
            log.exception("A table was paused", extra={"table": self.table.code})
            await self._commit(turn_clock.halt)
