import os
import subprocess
import sys


def remiza(*arguments, typed="", **variables):
    """Runs the command line as a user would."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "REMIZA_"))}
    return subprocess.run(
        [sys.executable, "-m", "remiza", *map(str, arguments)],
        input=typed,
        env={**environment, "LANG": "C.UTF-8", "COLUMNS": "160", **variables},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
