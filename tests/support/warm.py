"""Imported once by the process that others are forked from, so that none does this work again."""

import gc
import importlib
import pkgutil
import tempfile
from multiprocessing import forkserver
from pathlib import Path

import remiza
from remiza.core.assets import icons
from remiza.core.text import LANGUAGES, translate
from remiza.store.database import open_database

LIBRARIES = [
    *("pytest", "segno", "openpyxl", "rich.console", "rich.table", "rich.progress"),
    *("sqlalchemy.dialects.postgresql.psycopg", "psycopg", "anyio._backends._asyncio"),
    *("uvicorn.loops.auto", "uvicorn.lifespan.on"),
    *("uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto"),
    *("tests.support.forking", "tests.support.serving"),
]
# The first would run the command, and NumPy starts threads, which must not be forked.
LEFT_OUT = ("remiza.__main__", "remiza.rl")

for name in [*LIBRARIES, *(each.name for each in pkgutil.iter_modules(remiza.__path__, "remiza."))]:
    if not name.startswith(LEFT_OUT):
        importlib.import_module(name)
for name in ("app", "listen", "logs"):
    importlib.import_module(f"remiza.server.{name}")
for edition in ("first", "second"):
    remiza.new_match("sim-wiocha", 2, options={"edition": edition})
for language in LANGUAGES:
    translate(language, "card-jabol", {"amount": 1})
remiza.games.GAMES["sim-wiocha"].workshop.catalogue("second")
with tempfile.TemporaryDirectory() as folder:
    open_database(Path(folder) / "db").dispose()
icons()
gc.freeze()

# A forked server's own workers come from this process too, where it would start another like it.
forkserver._forkserver.ensure_running = lambda: None
