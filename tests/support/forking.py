"""Processes that start in milliseconds, since each is forked from one that has done the imports.

A fresh start takes a second or two, and the tests make hundreds. Those that are about a start
itself, or about signals and streams, use a fresh process instead.
"""

import multiprocessing
import os
import sys
from pathlib import Path

from remiza.core import workers

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.warm"])


def fork_workers():
    """From now on, this process's bots and jobs get forked workers."""
    workers._SPAWN = _FORKS


def _run(arguments, streams, environment, prepare):
    from remiza.cli import main

    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
        stream = open(number, "w" if number else "r", buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["remiza", *arguments]
    fork_workers()
    if prepare:
        prepare()
    main()


class Forked:
    """The `remiza` command in a process of its own, with its three streams as files in a folder."""

    def __init__(self, arguments, folder, typed="", environment=os.environ, prepare=None):
        self.streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for path, text in zip(self.streams, (typed, "", ""), strict=True):
            path.write_text(text, "utf-8")
        job = (list(map(str, arguments)), self.streams, dict(environment), prepare)
        self.process = _FORKS.Process(target=_run, args=job)
        self.process.start()

    @property
    def stdout(self):
        return self.streams[1].read_text("utf-8")

    @property
    def stderr(self):
        return self.streams[2].read_text("utf-8")

    def kill(self):
        self.process.kill()
        self.process.join()
