"""Opening the database, and bringing its schema up to date."""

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


def default_path() -> Path:
    return user_data_path("remiza", appauthor=False) / "remiza.sqlite3"


def open_database(where: str | Path | None) -> Engine:
    """`where` is a file's path or a SQLite URL; by default a file in the user's data folder."""
    shown = str(where or default_path())
    try:
        path = Path(shown).expanduser()
        if "://" in shown:
            url = make_url(shown)
            shown = url.render_as_string(hide_password=True)
            if url.get_backend_name() != "sqlite" or not url.database:
                raise RemizaError("database-kind", database=shown)
            path = Path(url.database)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds every game's secrets
        engine = _sqlite(path)
        with engine.begin() as connection:
            _migrate(connection, shown)
        _use_write_ahead_log(engine)
    except (OSError, ValueError, SQLAlchemyError) as fault:
        cause = getattr(fault, "orig", None) or getattr(fault, "strerror", None) or fault
        raise RemizaError("database-unusable", database=shown, cause=str(cause)) from None
    return engine


def _sqlite(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)))

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # the driver would not wrap a migration in BEGIN
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    connection = engine.raw_connection()
    connection.cursor().execute("PRAGMA journal_mode=WAL")
    connection.close()


def _migrate(connection: Connection, shown: str) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise RemizaError("database-newer", database=shown)
    command.upgrade(config, "head")
