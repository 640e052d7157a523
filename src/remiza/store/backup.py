"""A backup is one SQLite file, whichever database it comes from or goes back into."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, func, select

from remiza.core.errors import RemizaError
from remiza.store.database import (
    as_unusable,
    connect,
    describe,
    is_postgres,
    locate,
    open_database,
    schema_of,
)
from remiza.store.schema import metadata, tables

ROWS_AT_A_TIME = 500


@contextmanager
def _reading(url: URL) -> Iterator[Connection]:
    """One moment of an existing database, while a server goes on writing to it."""
    is_missing = url.get_backend_name() == "sqlite" and not Path(str(url.database)).is_file()
    if is_missing:
        raise RemizaError("database-missing", database=describe(url))
    with as_unusable(url), ExitStack() as stack:
        stack.callback((engine := connect(url)).dispose)
        connection = stack.enter_context(engine.connect())
        if is_postgres(engine):
            connection.execution_options(isolation_level="REPEATABLE READ")
        if schema_of(connection)[0] is None:
            raise RemizaError("database-missing", database=describe(url))
        yield connection


def _count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(tables)) or 0


def _copy_sqlite(source: Connection, target: Path) -> None:
    with closing(sqlite3.connect(target)) as copy:
        source.connection.driver_connection.backup(copy)  # type: ignore[union-attr]


def _copy_rows(source: Connection, target: str | Path | None) -> None:
    engine = open_database(target)
    try:
        with as_unusable(engine.url), engine.begin() as connection:
            if _count(connection):
                raise RemizaError("database-not-empty", database=describe(engine.url))
            for table in metadata.sorted_tables:
                connection.execute(table.delete())
                rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
                for some in rows.mappings().partitions():
                    connection.execute(table.insert(), list(map(dict, some)))
    finally:
        engine.dispose()


def back_up(where: str | None, file: Path) -> int:
    """Returns the number of tables. The file appears whole, or not at all."""
    if file.exists():
        raise RemizaError("file-exists", file=str(file))
    url = locate(where)
    with (
        _reading(url) as source,
        as_unusable(locate(file)),
        TemporaryDirectory(dir=file.parent) as folder,
    ):
        draft = Path(folder) / file.name
        if not is_postgres(source):
            _copy_sqlite(source, draft)
        elif schema_of(source)[1]:
            _copy_rows(source, draft)
        else:
            raise RemizaError("database-older", database=describe(url))
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # so that it is one file
        draft.chmod(0o600)
        draft.replace(file)
        return _count(source)


def restore(file: Path, where: str | None) -> int:
    """Into a database that has no tables, so that nothing can be overwritten."""
    with _reading(locate(file)) as backup, TemporaryDirectory() as folder:
        _copy_sqlite(backup, draft := Path(folder) / file.name)
        open_database(draft).dispose()  # an older backup is migrated in this copy
        with _reading(locate(draft)) as source:
            _copy_rows(source, where)
            return _count(source)
