"""All the tables of one server: making them, opening them from the store, letting idle ones go."""

import asyncio
import logging
from collections.abc import Callable

import msgspec

from remiza.core.errors import RemizaError
from remiza.core.match import Match
from remiza.games import find_game
from remiza.server import lobby, messages
from remiza.server.bench import Bench
from remiza.server.bot_pool import BotPool
from remiza.server.clock import Clock
from remiza.server.loading import load_table
from remiza.server.replays import build_replay
from remiza.server.runner import Runner, first_change
from remiza.server.table import Draft, Table
from remiza.store.queries import Conflict, Store

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 5.0
log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.bots = BotPool()
        self.bench = Bench()
        self.runners: dict[str, Runner] = {}
        self._opening = asyncio.Lock()
        self._cancel_sweep: Callable[[], None] = lambda: None

    async def start(self) -> None:
        """Deadlines and bots carry on after a restart, with nobody connected."""
        for code in await self.store.codes_with_deadlines():
            try:
                await self.open(code)
            except RemizaError as fault:
                log.error("Table %s cannot be opened: %s", code, fault)
        await self._sweep()

    async def stop(self) -> None:
        self._cancel_sweep()
        for runner in self.runners.values():
            runner.close()
        self.bots.stop()
        self.bench.stop()
        await self.clock.stop()
        await self.store.close()

    async def create(self, request: messages.NewTable, owner: str) -> Table:
        while True:
            table = lobby.new_table(request, owner)
            try:
                await self.store.commit(first_change(table, self.clock.now()))
            except Conflict:  # the code is taken
                continue
            return table

    async def create_lesson(self, request: messages.NewLesson, owner: str) -> Table:
        game, seats = find_game(request.game), [messages.HUMAN, "easy"]
        engine = game.lesson.start()
        options = msgspec.to_builtins(engine.setup.options)
        new = messages.NewTable(game.id, request.name, seats, options, {"bots": "slow"})
        runner = await self.open((await self.create(new, owner)).code)

        def begin(draft: Draft) -> None:
            draft.table.lesson_step = 0
            lobby.begin(draft, Match(game, engine))

        await runner.change(begin)
        return runner.table

    async def replay(self, replay_id: str) -> bytes:
        is_plausible = replay_id.isascii() and replay_id.isprintable()
        code = await self.store.code_of_replay(replay_id) if is_plausible else None
        if code is None:
            raise RemizaError("no-such-replay")
        table, match, *_ = await load_table(self.store, code)
        assert match is not None
        changes = await self.store.positions(code)
        return await self.bench.run(build_replay, table, match.setup, changes)

    async def open(self, code: str) -> Runner:
        code = code.strip().upper()
        runner = self.runners.get(code)
        if runner is None or runner.is_closed:
            async with self._opening:
                runner = self.runners.get(code)
                if runner is None or runner.is_closed:
                    runner = self.runners[code] = await self._load(code)
        runner.used_at = self.clock.now()
        return runner

    async def _load(self, code: str) -> Runner:
        loaded = await load_table(self.store, code)
        receipts = await self.store.receipts(code)
        return Runner(self.store, self.clock, self.bots, loaded, receipts)

    async def _sweep(self) -> None:
        now = self.clock.now()
        for code, runner in list(self.runners.items()):
            if runner.is_idle and now - runner.used_at >= IDLE_SECONDS:
                self.runners.pop(code).close()
            else:
                runner.call_the_roll()
        self._cancel_sweep = self.clock.call_at(now + SWEEP_SECONDS, self._sweep)
