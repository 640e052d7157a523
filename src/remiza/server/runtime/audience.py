"""Who is connected to a table, who has gone quiet, and what each is sent."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from remiza.core.events import Event
from remiza.server.edits import Differences
from remiza.server.messages import ChatLine
from remiza.server.room.table import Table
from remiza.server.room.views import Views, log_entries
from remiza.server.runtime.frames import Update

AWAY_SECONDS = 60.0

Steps = Sequence[tuple[int, Sequence[Event]]]


class Viewer(Protocol):
    """A connection that is sent a table's changes. A spectator has no `owner`."""

    owner: str | None
    seat: int | None

    def tell(self, update: Update) -> None:
        """Must not wait, because the table's queue is held meanwhile."""

    def drop(self) -> None:
        """Ends the connection, after the frames that it has been given."""


class Audience:
    """Presence is not stored. When a table opens, everybody has a minute to show up."""

    def __init__(self, now: float) -> None:
        self.viewers: set[Viewer] = set()
        self.away: frozenset[str] = frozenset()
        self._opened_at = now
        self._heard_at: dict[str, float] = {}
        self._unreported: set[str] = set()

    def hear(self, owner: str | None, now: float, *, here: bool = True) -> None:
        """Notes a sign of life. It is not `here` if another process has reported it."""
        if owner is not None:
            self._heard_at[owner] = now
            if here:
                self._unreported.add(owner)

    def leave(self, viewer: Viewer, now: float) -> None:
        """Forgets a connection. Its owner counts as present for a minute more."""
        self.viewers.discard(viewer)
        self.hear(viewer.owner, now)

    def _connected(self) -> set[str]:
        return {viewer.owner for viewer in self.viewers if viewer.owner}

    def report(self) -> set[str]:
        """Those whom this process has seen since the last report, for the others to know."""
        present, self._unreported = self._unreported | self._connected(), set()
        return present

    def update_away(self, table: Table, now: float) -> bool:
        """Marks those who have been silent too long. Returns whether that changed anything."""
        absent = {seat.owner for seat in table.seats if seat.owner} - self._connected()
        since, before = now - AWAY_SECONDS, self.away
        self.away = frozenset(o for o in absent if self._heard_at.get(o, self._opened_at) <= since)
        return self.away != before


def updates_for(
    viewers: Iterable[Viewer], views: Views, steps: Steps = (), chat: Sequence[ChatLine] = ()
) -> Iterator[tuple[Viewer, Update]]:
    """Each viewer's own view, with the events that they may see."""
    differences = Differences()
    updates: dict[tuple[str | None, int | None], Update] = {}
    for viewer in viewers:
        if (update := updates.get(sight := (viewer.owner, viewer.seat))) is None:
            view = views.of(*sight)
            reader = view.seat if len(view.my_seats) == 1 else None  # a shared device's is public
            log = [each for step, events in steps for each in log_entries(step, events, reader)]
            update = updates[sight] = Update(view, log, chat, differences)
        yield viewer, update
