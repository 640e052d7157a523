"""Time, behind an interface that tests can replace."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

Alarm = Callable[[], Coroutine[Any, Any, None]]


class Clock:
    """Wall-clock time, because deadlines are stored and outlive the process."""

    def __init__(self) -> None:
        self._ringing: set[asyncio.Task[None]] = set()
        self._offset = 0.0

    def now(self) -> float:
        """Seconds since the epoch."""
        return time.time() + self._offset

    def set_to(self, true_time: float) -> None:
        """Processes that share a database all keep its time."""
        self._offset = true_time - time.time()

    def soon(self, alarm: Alarm) -> None:
        """Runs the alarm in a task of its own, which `stop` can cancel."""
        task = asyncio.create_task(alarm())
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    def call_at(self, when: float, alarm: Alarm) -> Callable[[], None]:
        """Returns a function that cancels the alarm, if it has not rung yet."""
        delay = max(when - self.now(), 0)
        return asyncio.get_running_loop().call_later(delay, self.soon, alarm).cancel

    async def stop(self) -> None:
        """Cancels the alarms that are running, and waits for them to end."""
        for task in self._ringing:
            task.cancel()
        await asyncio.gather(*self._ringing, return_exceptions=True)
