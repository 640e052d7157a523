"""How server processes that share a PostgreSQL database wake each other."""

import logging
import threading
from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Engine, func, select

log = logging.getLogger(__name__)

CHANNEL = "remiza"
NOTICES_PER_MESSAGE = 100  # PostgreSQL takes 8,000 bytes
RETRY_SECONDS = 0.5


class Notice(Struct, frozen=True, array_like=True):
    """News of a table: it has reached a revision, or somebody is present at it."""

    code: str
    revision: int = 0
    heard: str | None = None  # the hash of a token that is present


def notify(connection: Connection, notices: Sequence[Notice]) -> None:
    """They go out when the transaction commits."""
    for start in range(0, len(notices), NOTICES_PER_MESSAGE):
        message = msgspec.json.encode(notices[start : start + NOTICES_PER_MESSAGE]).decode()
        connection.execute(select(func.pg_notify(CHANNEL, message)))


class Listener(threading.Thread):
    """What is sent while it is reconnecting is lost, so its user must also poll."""

    def __init__(self, engine: Engine, on_notices: Callable[[list[Notice]], object]) -> None:
        super().__init__(name="notices", daemon=True)
        # As the engine connects. SQLAlchemy and libpq read a URL's spaces differently.
        self._address = engine.dialect.create_connect_args(engine.url)[1]
        self._on_notices = on_notices
        self._stopping = threading.Event()

    def run(self) -> None:
        """Hands over notices on this thread until stopped, and reconnects after a failure."""
        import psycopg

        has_warned = False
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**self._address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    has_warned = False
                    while not self._stopping.is_set():
                        for message in connection.notifies(timeout=RETRY_SECONDS):
                            self._on_notices(
                                msgspec.json.decode(message.payload, type=list[Notice])
                            )
            except (psycopg.Error, msgspec.MsgspecError) as fault:
                if not has_warned:
                    log.warning("Listening failed", extra={"cause": str(fault)})
                has_warned = True
                self._stopping.wait(RETRY_SECONDS)

    def stop(self) -> None:
        """Blocks until the thread has ended, for two seconds at most."""
        self._stopping.set()
        self.join(4 * RETRY_SECONDS)
