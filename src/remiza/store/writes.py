"""Writing a batch of changes in one transaction."""

from collections.abc import Sequence
from itertools import chain, compress
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Insert, Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from remiza.store.database import is_postgres
from remiza.store.notices import Notice, notify
from remiza.store.schema import changes, setups, tables


class Change(NamedTuple):
    """All of it is stored, or none. Revision 0 makes the table."""

    code: str
    revision: int
    step: int
    status: str
    changed_at: float
    wake_at: float | None
    snapshot: bytes
    setup_id: str | None = None
    shelf_id: str | None = None
    replay: str | None = None
    setup: tuple[str, bytes] | None = None
    events: bytes | None = None
    receipt: bytes | None = None
    position: bytes | None = None
    chat: bytes | None = None
    mover: int | None = None


_UPDATE = tables.update().where(
    tables.c.code == bindparam("at_code"), tables.c.revision == bindparam("at_revision")
)
_INSERT_CHANGE = changes.insert()
_TABLE_COLUMNS, _CHANGE_COLUMNS = tables.columns.keys(), changes.columns.keys()
_table_row, _change_row = attrgetter(*_TABLE_COLUMNS), attrgetter(*_CHANGE_COLUMNS)
_ALL, _REST = ", ".join(_TABLE_COLUMNS), ", ".join(_TABLE_COLUMNS[1:])  # the first is the code
_UPDATE_ALL = f"""
    WITH new ({_ALL}) AS ({{}})
    UPDATE tables SET ({_REST}) = (SELECT {_REST} FROM new WHERE new.code = tables.code)
    WHERE (code, revision) IN (SELECT code, revision - 1 FROM new)
"""


def _insert_if_new(connection: Connection, table: Table, values: dict[str, Any]) -> bool:
    dialect = postgresql if is_postgres(connection) else sqlite
    insert: Insert = dialect.insert(table).on_conflict_do_nothing()
    return bool(
        connection.execute(insert.execution_options(preserve_rowcount=True), values).rowcount
    )


def write(connection: Connection, batch: Sequence[Change]) -> list[bool]:
    """Whether each change has landed. One that builds on an old revision does not."""
    # In one order, so that two processes never wait for each other's rows.
    for setup_id, body in sorted({change.setup for change in batch if change.setup}):
        _insert_if_new(connection, setups, {"id": setup_id, "body": body})
    landed = [True] * len(batch)
    if is_postgres(connection) or not _update_together(connection, batch):
        for index in sorted(range(len(batch)), key=lambda index: batch[index].code):
            landed[index] = _write_snapshot(connection, batch[index])
    stored = list(compress(batch, landed))
    rows = [
        _change_row(change)
        for change in stored
        if change.events or change.receipt or change.position or change.chat
    ]
    if is_postgres(connection):
        if rows:
            named = [dict(zip(_CHANGE_COLUMNS, row, strict=True)) for row in rows]
            connection.execute(_INSERT_CHANGE, named)
        notify(connection, [Notice(change.code, change.revision) for change in stored])
    elif rows:
        _with_rows(connection, f"INSERT INTO changes ({', '.join(_CHANGE_COLUMNS)}) {{}}", rows)
    return landed


def _with_rows(connection: Connection, sql: str, rows: Sequence[tuple[Any, ...]]) -> None:
    """Puts the rows into one statement for SQLite.

    Its driver gives up Python's lock for each statement, and must then wait for the event loop to
    hand it back. With a statement for each row, the disk and the loop would seldom work at once.
    """
    row = f"({', '.join('?' * len(rows[0]))})"
    sql = sql.format(f"VALUES {', '.join([row] * len(rows))}")
    connection.exec_driver_sql(sql, tuple(chain.from_iterable(rows)))


def _update_together(connection: Connection, batch: Sequence[Change]) -> bool:
    """Writes every snapshot if each builds on its table's stored revision, and otherwise none."""
    if len(batch) == 1 or not all(change.revision for change in batch):
        return False
    connection.exec_driver_sql("SAVEPOINT together")
    _with_rows(connection, _UPDATE_ALL, [_table_row(change) for change in batch])
    if connection.exec_driver_sql("SELECT changes()").scalar() == len(batch):
        return True
    connection.exec_driver_sql("ROLLBACK TO together")
    return False


def _write_snapshot(connection: Connection, change: Change) -> bool:
    values = {name: getattr(change, name) for name in _TABLE_COLUMNS}
    if change.revision == 0:
        return _insert_if_new(connection, tables, values)
    at = {"at_code": values.pop("code"), "at_revision": change.revision - 1}
    return bool(connection.execute(_UPDATE, values | at).rowcount)
