"""Writing a batch of changes in one transaction."""

from collections.abc import Sequence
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


_UPDATE = tables.update().where(
    tables.c.code == bindparam("at_code"), tables.c.revision == bindparam("at_revision")
)
_INSERT_CHANGE = changes.insert()
_TABLE_COLUMNS, _CHANGE_COLUMNS = tables.columns.keys(), changes.columns.keys()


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
    landed = [False] * len(batch)
    for index in sorted(range(len(batch)), key=lambda index: batch[index].code):
        landed[index] = _write_snapshot(connection, batch[index])
    stored = [change for change, has_landed in zip(batch, landed, strict=True) if has_landed]
    rows = [
        {name: getattr(change, name) for name in _CHANGE_COLUMNS}
        for change in stored
        if change.events or change.receipt or change.position or change.chat
    ]
    if rows:
        connection.execute(_INSERT_CHANGE, rows)
    if is_postgres(connection):
        notify(connection, [Notice(change.code, change.revision) for change in stored])
    return landed


def _write_snapshot(connection: Connection, change: Change) -> bool:
    values = {name: getattr(change, name) for name in _TABLE_COLUMNS}
    if change.revision == 0:
        return _insert_if_new(connection, tables, values)
    at = {"at_code": values.pop("code"), "at_revision": change.revision - 1}
    return bool(connection.execute(_UPDATE, values | at).rowcount)
