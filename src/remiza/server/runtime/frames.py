"""What a change tells a table's viewers, worked out once for all who see it alike."""

from collections.abc import Sequence

import msgspec

from remiza.server.edits import Differences
from remiza.server.messages import ChatLine, EditsFrame, LogEntry, StateFrame, TableView


class Update:
    """For one seat, or for every spectator."""

    def __init__(
        self,
        table: TableView,
        events: list[LogEntry] | None = None,
        chat: Sequence[ChatLine] = (),
        differences: Differences | None = None,
    ) -> None:
        self.table, self._events, self._chat = table, events or [], list(chat)
        self._differences = differences or Differences()
        self._whole: bytes | None = None

    def whole(self) -> bytes:
        """A `state` frame."""
        if self._whole is None:
            self._whole = msgspec.json.encode(StateFrame(self.table, self._events, self._chat))
        return self._whole

    def as_edits(self, before: TableView, number: int) -> bytes:
        """An `edits` frame, for a client that has the table as it was `before`."""
        edits = self._differences.between(before, self.table)
        return msgspec.json.encode(EditsFrame(number, edits, self._events, self._chat))
