"""All the tables of one server: making them, and opening them from the store."""

import asyncio
from typing import Any

import msgspec

from remiza.api import new_match
from remiza.core.briefs import Brief
from remiza.core.errors import RemizaError
from remiza.core.match import Match
from remiza.core.text import Language
from remiza.server import messages
from remiza.server.jobs.pool import JobPool
from remiza.server.jobs.replays import build_replay
from remiza.server.limits import Limits
from remiza.server.room import guide, lobby, retrying, seating, writing
from remiza.server.room.changes import first_change
from remiza.server.room.table import Draft, Table
from remiza.server.runtime import receipts
from remiza.server.runtime.bot_pool import BotPool
from remiza.server.runtime.clock import Clock
from remiza.server.runtime.links import change_hands
from remiza.server.runtime.loading import load_table
from remiza.server.runtime.reviews import Reviews
from remiza.server.runtime.runner import Runner, Services
from remiza.server.runtime.throttle import Throttle
from remiza.store.queries import Conflict, Store


class TableServer:
    """Holds a `Runner` for each open table, and all that they share."""

    def __init__(self, store: Store, clock: Clock, limits: Limits) -> None:
        self.store, self.clock, self.limits = store, clock, limits
        self.throttle = Throttle(limits, clock.now)
        self.bots = BotPool(limits.search_seconds)
        self.jobs = JobPool(limits)
        self.reviews = Reviews(store, self.jobs)
        self.runners: dict[str, Runner] = {}
        self._opening = asyncio.Lock()

    async def stop(self) -> None:
        """Closes every table, ends the workers, and finishes the writes in hand."""
        for code in list(self.runners):
            self.close_table(code)
        await asyncio.gather(self.bots.stop(), self.jobs.stop())
        await self.clock.stop()
        await self.store.close()

    def close_table(self, code: str) -> None:
        """Takes it out of memory. The next request opens it from the store again."""
        if runner := self.runners.pop(code, None):
            runner.close()

    def forget(self, code: str) -> None:
        """Stops all work for a table that has been deleted from the store."""
        self.close_table(code)
        self.jobs.stop_jobs_for(code)

    async def create(self, request: messages.NewTable, owner: str) -> Table:
        """Stores and opens a lobby under a fresh code, with `owner` as its host."""
        if len(self.runners) >= self.limits.tables:
            raise RemizaError("server-full", limit="tables")
        while True:
            table = lobby.new_table(request, owner, self.limits)
            try:
                await self.store.commit(first_change(table, self.clock.now()))
            except Conflict:  # the code is taken
                continue
            return (await self.open(table.code)).table

    async def create_lesson(self, request: messages.NewLesson, owner: str) -> Table:
        """A table against a slow bot, already begun in the lesson's position."""
        lesson = guide.lesson_of(request.game, request.scenario)
        match = new_match(request.game, lesson.players, scenario=lesson.id)
        settings = {"bots": "slow", "language": request.language}
        bots = ["easy"] * (lesson.players - 1)
        runner = await self._seat_with(bots, match, request.name, owner, settings)

        def begin(draft: Draft) -> None:
            if lesson.guide:
                draft.table.lesson_step = 0
            else:
                draft.table.free_lesson = lesson.id
            lobby.begin(draft, match)

        await runner.change(begin)
        return runner.table

    async def create_against_bots(
        self, match: Match, name: str, owner: str, brief: Brief, language: Language
    ) -> Table:
        """A table already begun in that match, with `owner` in seat 0 and nobody else let in."""
        bots = [brief.rival_at(seat).bot for seat in range(1, brief.players)]
        settings = {"language": language, "locked": True}
        runner = await self._seat_with(bots, match, name, owner, settings)
        await runner.change(lambda draft: lobby.begin_scenario(draft, match, brief), is_costly=True)
        return runner.table

    async def create_retry(self, old: Table, seat: int, match: Match, owner: str) -> Table:
        """A table already begun in a moment of the old one's game, with `owner` in that seat."""
        table = await self.create(retrying.new_table_for(old, seat, match), owner)
        runner = await self.open(table.code)
        await runner.change(lambda draft: retrying.begin(draft, old, seat, match))
        return runner.table

    async def _seat_with(
        self, bots: list[str], match: Match, name: str, owner: str, settings: dict[str, Any]
    ) -> Runner:
        options = msgspec.to_builtins(match.setup.options)
        seats = [messages.HUMAN, *bots]
        new = messages.NewTable(match.setup.game, name, seats, options, settings)
        return await self.open((await self.create(new, owner)).code)

    async def open(self, code: str) -> Runner:
        """The table's runner, up to date with the store. The code's case does not matter."""
        code = code.strip().upper()
        if (runner := self.runners.get(code)) is not None:
            runner.visit()
            await runner.refresh()
            return runner
        async with self._opening:
            if code not in self.runners:
                loaded = await load_table(self.store, code)
                latest = receipts.Receipts(await self.store.receipts(code, receipts.KEPT))
                services = Services(self.store, self.clock, self.bots, self.limits)
                self.runners[code] = Runner(services, loaded, latest)
            return self.runners[code]

    async def admit(self, code: str, address: str, owner: str | None) -> Runner:
        """Opens a table for a request. From an address that guesses, only a token gets in."""
        is_guesser = self.throttle.guesses.is_spent(address)
        if is_guesser and owner is None:
            raise self.throttle.guesses.refusal()
        try:
            runner = await self.open(code)
        except RemizaError as error:
            if error.code == "no-such-table":
                self.throttle.guesses.spend(address)
            raise
        if owner is not None and any(seat.heir == owner for seat in runner.table.seats):
            await change_hands(self.open, runner, lambda d: seating.inherit(d, owner), owner)
        if is_guesser and not runner.table.seats_of(owner):
            raise self.throttle.guesses.refusal()
        return runner

    async def obey(
        self, runner: Runner, address: str, owner: str, command: messages.Command
    ) -> bool:
        """Counts the command against its rate and runs it. Returns whether it was a repeat."""
        if isinstance(command, messages.Rematch):
            self.throttle.new_tables.spend(address)
        rate = self.throttle.chat if isinstance(command, messages.Say) else self.throttle.moves
        rate.spend(owner)
        return await runner.obey(owner, command)

    async def replay(self, replay_id: str, address: str) -> bytes:
        """The replay file of the finished game with that link, built in a worker."""
        is_plausible = replay_id.isascii() and replay_id.isprintable()
        code = await self.store.code_of_replay(replay_id) if is_plausible else None
        if code is None:
            raise RemizaError("no-such-replay")
        table, match, *_ = await load_table(self.store, code)
        assert match is not None
        changes, texts = await self.store.positions(code), writing.public_texts(table, match)
        return await self.jobs.run(
            build_replay, table, match.setup, changes, texts, address=address, table=code
        )
