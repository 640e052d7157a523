"""Knowing a command that has been obeyed before. Only a table's latest are kept in memory."""

from collections.abc import Iterable
from hashlib import blake2b

import msgspec

from remiza.core.errors import RemizaError
from remiza.core.protocol import PASS
from remiza.server import messages
from remiza.store.queries import Store

KEPT = 64
_KEY = 8  # bytes that say whose command it is. The rest say what it was


def receipt_of(owner: str, command: messages.Command) -> bytes | None:
    """A hash of whose command it is and what it does. A command with no id has none."""
    if command.id is None:
        return None
    deed = (type(command).__name__, getattr(command, "moves", None))
    return _hash((owner, command.id)) + _hash(deed)


def is_for_a_pass(receipt: bytes) -> bool:
    """A pass tells no event, so its receipt is the only trace that a person made it."""
    return receipt[_KEY:] == _hash((messages.Moves.__name__, [PASS]))


def _hash(part: object) -> bytes:
    return blake2b(msgspec.json.encode(part), digest_size=_KEY).digest()


class Receipts:
    """One table's latest `KEPT` receipts, each with its step."""

    def __init__(self, latest: Iterable[tuple[int, bytes]]) -> None:
        self._latest: dict[bytes, tuple[int, bytes]] = {}
        for step, receipt in latest:
            self.add(step, receipt)

    def add(self, step: int, receipt: bytes) -> None:
        """Remembers a receipt, and forgets the oldest if there are too many."""
        self._latest[receipt[:_KEY]] = (step, receipt)
        if len(self._latest) > KEPT:
            del self._latest[next(iter(self._latest))]

    async def has(self, receipt: bytes, seen_step: int, store: Store, code: str) -> bool:
        """A command cannot have been obeyed before the step that it was sent at."""
        key = receipt[:_KEY]
        found = self._latest[key][1] if key in self._latest else None
        has_forgotten = len(self._latest) == KEPT
        if found is None and has_forgotten and seen_step <= next(iter(self._latest.values()))[0]:
            found = await store.receipt_between(code, key, key + b"\xff" * _KEY)
        if found not in (None, receipt):
            raise RemizaError("id-reused")
        return found is not None
