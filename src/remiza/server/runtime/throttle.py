"""Rates and counts, by address and by token. Each process keeps its own."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from remiza.core.errors import RemizaError
from remiza.server.limits import Limits

UPLOADS_PER_JOB = 2


class Rate:
    """Allows `most` at once, and as many again in each `seconds`.

    The allowance comes back steadily, so a client that keeps to the rate is never refused.
    """

    def __init__(self, name: str, most: int, seconds: float, now: Callable[[], float]) -> None:
        self._name, self._seconds, self._now = name, seconds, now
        self._cost = seconds / most
        self._paid_off_at: dict[str, float] = {}

    def is_spent(self, who: str) -> bool:
        """Whether one more would be refused now. Asking costs nothing."""
        return self._paid_off_at.get(who, 0) + self._cost > self._now() + self._seconds + 1e-6

    def refusal(self) -> RemizaError:
        """The error, which names the limit and the longest wait."""
        return RemizaError("too-fast", limit=self._name, seconds=int(self._cost) + 1)

    def spend(self, who: str) -> None:
        """Counts one, or raises `too-fast`. A refused one is not counted."""
        if self.is_spent(who):
            raise self.refusal()
        self._paid_off_at[who] = max(self._paid_off_at.get(who, 0), self._now()) + self._cost

    def forget_idle(self) -> None:
        """Frees the memory of those who have their whole allowance back."""
        now = self._now()
        self._paid_off_at = {who: when for who, when in self._paid_off_at.items() if when > now}


class Throttle:
    """A `Rate` for each limit over time, and counts of the sockets and uploads that are open."""

    def __init__(self, limits: Limits, now: Callable[[], float]) -> None:
        self._limits = limits
        self._connections = Counter[str]()
        self._uploads = 0
        self.guesses = Rate("guesses_per_minute", limits.guesses_per_minute, 60, now)
        self.new_tables = Rate("tables_per_hour", limits.tables_per_hour, 3600, now)
        self.jobs = Rate("jobs_per_minute", limits.jobs_per_minute, 60, now)
        self.chat = Rate("chat_per_minute", limits.chat_per_minute, 60, now)
        self.moves = Rate("moves_per_second", 10 * limits.moves_per_second, 10, now)

    def forget_idle(self) -> None:
        """Call it now and then, or every address ever seen would stay in memory."""
        for rate in (self.guesses, self.new_tables, self.jobs, self.chat, self.moves):
            rate.forget_idle()

    @contextmanager
    def upload(self) -> Iterator[None]:
        """Files wait in memory, so only so many may be on their way in."""
        if self._uploads >= UPLOADS_PER_JOB * self._limits.jobs:
            raise RemizaError("workshop-busy")
        self._uploads += 1
        try:
            yield
        finally:
            self._uploads -= 1

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        """Counts a socket for as long as the block lasts, or raises `server-full`."""
        if self._connections[address] >= self._limits.connections_per_address:
            raise RemizaError("server-full", limit="connections_per_address")
        if self._connections.total() >= self._limits.connections:
            raise RemizaError("server-full", limit="connections")
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]
