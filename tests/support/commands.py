import os
import subprocess
import sys
import tempfile

from tests.support.forking import Forked

PATIENCE_SECONDS = 300


def remiza(*arguments, typed="", fresh=False, **variables):
    """Runs the command line as a user would. A `fresh` run has a new interpreter, and so a new
    seed for hashes, as its workers do."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "REMIZA_"))}
    environment |= {"LANG": "C.UTF-8", "COLUMNS": "160", **variables}
    if fresh:
        return subprocess.run(
            [sys.executable, "-m", "remiza", *map(str, arguments)],
            input=typed,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
    with tempfile.TemporaryDirectory() as folder:
        run = Forked(arguments, folder, typed, environment)
        try:
            run.process.join(PATIENCE_SECONDS)
            assert not run.process.is_alive(), "The command did not end"
        finally:
            run.kill()
        return subprocess.CompletedProcess(arguments, run.process.exitcode, run.stdout, run.stderr)
