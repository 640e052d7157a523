"""The first release, importable beside today's code, so that one run can measure both."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

COMMIT = "2ac3cc7"
NAME = "remiza_release"


@cache
def load_release() -> ModuleType:
    """Takes it from git history, under another package name. Its public API is the same."""
    folder = Path(tempfile.gettempdir(), f"remiza-{COMMIT}")
    if not folder.exists():
        command = ["git", "archive", f"{COMMIT}:src/remiza"]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
        package = Path(tempfile.mkdtemp(), NAME)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(package, filter="data")
        for file in package.rglob("*.py"):
            file.write_text(re.sub(r"\bremiza\b", NAME, file.read_text("utf-8")), "utf-8")
        package.parent.rename(folder)
    sys.path.append(str(folder))
    return import_module(NAME)


def as_released(code: ModuleType, game: str) -> dict[str, object]:
    """The options by which that code, today's or the release's, plays with the release's cards."""
    return {"edition": "first"} if game == "sim-wiocha" and code.__name__ == "remiza" else {}
