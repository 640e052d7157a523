"""Other programs, started on loopback for one test run."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psycopg
import pytest

from scripts.find_programs import find, is_required, missing


def need(package):
    if (program := find(package)) is None:
        (pytest.fail if is_required() else pytest.skip)(missing(package))
    return program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(attempt, seconds=60, pause=0.01):
    """Returns its first true result. For what another process does in its own time."""
    give_up = time.monotonic() + seconds
    while True:
        with suppress(OSError):
            if result := attempt():
                return result
        assert time.monotonic() < give_up, "It did not happen"
        time.sleep(pause)


class Postgres:
    def __init__(self):
        self.programs = Path(need("postgresql")).resolve().parent
        self.folder, self.port, self.names = Path(tempfile.mkdtemp()), free_port(), count()
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--auth=trust", "--username=remiza", "--no-sync", "--encoding=UTF8")
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self.folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        server, name = f"postgresql://remiza@127.0.0.1:{self.port}", f"test{next(self.names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
