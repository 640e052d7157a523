"""Who is connected to a table, and who has gone quiet."""

from typing import Protocol

from remiza.server import messages
from remiza.server.table import Table

AWAY_SECONDS = 60.0


class Viewer(Protocol):
    owner: str | None
    seat: int | None

    def send(self, frame: messages.ServerFrame) -> None: ...
    def drop(self) -> None: ...


class Audience:
    """Presence is not stored. When a table opens, everybody has a minute to show up."""

    def __init__(self, now: float) -> None:
        self.viewers: set[Viewer] = set()
        self._opened_at = now
        self._heard_at: dict[str, float] = {}

    def hear(self, owner: str | None, now: float) -> None:
        if owner is not None:
            self._heard_at[owner] = now

    def leave(self, viewer: Viewer, now: float) -> None:
        self.viewers.discard(viewer)
        self.hear(viewer.owner, now)

    @property
    def connected(self) -> set[str]:
        return {viewer.owner for viewer in self.viewers if viewer.owner}

    def away(self, table: Table, now: float) -> frozenset[str]:
        absent = {seat.owner for seat in table.seats if seat.owner} - self.connected
        since = now - AWAY_SECONDS
        return frozenset(o for o in absent if self._heard_at.get(o, self._opened_at) <= since)
