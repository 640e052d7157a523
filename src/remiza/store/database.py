"""Opening the database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from remiza.core.errors import RemizaError

LOCK_SECONDS = 2  # after that, a move is refused rather than left hanging
_MIGRATION_LOCK = 0x72656D69
# Without these, a connection that is cut in silence would hang for many minutes.
_POSTGRES_PATIENCE = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def default_path() -> Path:
    """The SQLite file in the user's data folder."""
    return user_data_path("remiza", appauthor=False) / "remiza.sqlite3"


def is_postgres(engine: Engine | Connection) -> bool:
    """Otherwise it is SQLite, since `locate` accepts no other kind."""
    return engine.dialect.name == "postgresql"


def describe(url: URL) -> str:
    """For people to read, so with no password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string()


def locate(where: str | Path | None) -> URL:
    """`where` is a file's path or a URL; by default a file in the user's data folder."""
    text = str(where or default_path())
    if text in (":memory:", "sqlite:///:memory:"):
        raise RemizaError("database-in-memory")
    if "://" not in text:
        return URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = make_url(text)
    except (ValueError, SQLAlchemyError):
        raise RemizaError("database-kind", database=text.partition("://")[0] + "://…") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query=_POSTGRES_PATIENCE | dict(url.query))
    if url.get_backend_name() != "sqlite" or not url.database:
        raise RemizaError("database-kind", database=describe(url))
    return URL.create("sqlite", database=url.database)


@contextmanager
def as_unusable(url: URL) -> Iterator[None]:
    """Turns a failure of the disk or the driver into `database-unusable`, with its cause."""
    try:
        yield
    except (OSError, ValueError, SQLAlchemyError, sqlite3.Error) as fault:
        cause = getattr(fault, "orig", None) or getattr(fault, "strerror", None) or fault
        first_line = str(cause).partition("\n")[0]
        raise RemizaError("database-unusable", database=describe(url), cause=first_line) from None


@contextmanager
def claim(where: str | Path | None) -> Iterator[None]:
    """Keeps other servers off a SQLite file, since none would hear of this one's changes.

    The lock is SQLite's own, on an empty file beside it, so it ends with the process on any system.
    """
    url = locate(where)
    with ExitStack() as held:
        if url.get_backend_name() == "sqlite":
            with as_unusable(url):
                path = Path(f"{Path(str(url.database)).resolve()}-lock")
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = held.enter_context(closing(sqlite3.connect(path, timeout=LOCK_SECONDS)))
                try:
                    lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
                except sqlite3.OperationalError as fault:
                    if fault.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise
                    raise RemizaError("database-in-use", database=describe(url)) from None
        yield


def open_database(where: str | Path | None) -> Engine:
    """Connects and migrates. A missing SQLite file is made, readable by its owner alone."""
    url = locate(where)
    with as_unusable(url):
        if url.get_backend_name() == "sqlite" and not (path := Path(str(url.database))).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds every game's secrets
        engine = connect(url)
        try:
            with engine.begin() as connection:
                _migrate(connection)
            if not is_postgres(engine):
                _use_write_ahead_log(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


def connect(url: URL) -> Engine:
    """Changes nothing in the database."""
    return _sqlite(url) if url.get_backend_name() == "sqlite" else _postgres(url)


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": LOCK_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # the driver would not wrap a migration in BEGIN
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # on macOS, a plain fsync stops at the cache
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _postgres(url: URL) -> Engine:
    try:
        engine = create_engine(url)
    except ImportError:
        raise RemizaError("needs-extra", extra="postgres") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        # A server process that freezes in mid-write must not hold its tables for good.
        connection.execute("SET idle_in_transaction_session_timeout = '60s'")
        connection.commit()

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    connection = engine.raw_connection()
    connection.cursor().execute("PRAGMA journal_mode=WAL")
    connection.close()


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def schema_of(connection: Connection) -> tuple[str | None, bool]:
    """Its revision, and whether that is today's. One from a newer release is refused."""
    scripts = ScriptDirectory.from_config(_config(connection))
    found = MigrationContext.configure(connection).get_current_revision()
    if found not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise RemizaError("database-newer", database=describe(connection.engine.url))
    return found, found == scripts.get_current_head()


def _migrate(connection: Connection) -> None:
    if is_postgres(connection):  # several processes may start at once
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    schema_of(connection)
    command.upgrade(_config(connection), "head")
