"""A real `remiza serve` on loopback, in a process of its own."""

import re
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from random import Random
from types import SimpleNamespace

from remiza.core.chance import new_chance
from remiza.server.room import lobby
from tests.support.forking import Forked
from tests.support.programs import eventually


def _address_in(text):
    """Once the server there answers. Its port is bound before the address is printed."""
    url, port = re.search(r"(http://127.0.0.1:(\d+)/)", text).groups()
    with closing(HTTPConnection("127.0.0.1", int(port), timeout=60)) as connection:
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
    return url, int(port)


class Server:
    """In a fresh interpreter, as a host starts it."""

    def __init__(self, database, *flags, command=(sys.executable, "-m", "remiza")):
        self.arguments = [*command, "serve", "--db", str(database), "--lang", "en", *flags]
        self.port = 0
        self.process = None
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115

    def start(self):
        self.process = subprocess.Popen(
            [*self.arguments, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self.log,
            encoding="utf-8",
        )
        self.url, self.port = _address_in(self.process.stdout.readline())
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def logged(self):
        self.log.seek(0)
        return self.log.read()

    def __exit__(self, *fault):
        self.kill()
        print(self.logged(), file=sys.stderr)
        self.log.close()


def fix_luck():
    """The real server takes no seed, so that nobody can know its key."""
    seeds, luck = count(1), Random(1)
    lobby.new_chance = lambda _: new_chance(next(seeds))
    lobby.secrets = SimpleNamespace(choice=lobby.secrets.choice, randbits=luck.getrandbits)


class QuickServer:
    """Forked, so that it starts in a moment. `prepare` runs in its process first."""

    def __init__(self, database, *flags, prepare=None):
        self.arguments = ["serve", "--db", database, "--lang", "en", *flags]
        self.prepare = prepare
        self.port = 0
        self.is_up = threading.Event()
        self.folder = tempfile.TemporaryDirectory()

    def start(self):
        arguments = [*self.arguments, "--port", self.port]
        self.run = run = Forked(arguments, self.folder.name, prepare=self.prepare)
        try:
            eventually(lambda: "\n" in run.stdout or not run.process.is_alive())
            self.url, self.port = _address_in(run.stdout)
        except BaseException:
            self.kill()
            raise
        self.is_up.set()
        return self

    def kill(self):
        self.is_up.clear()
        self.run.kill()
        print(self.run.stderr, file=sys.stderr)

    def __enter__(self):
        return self.start()

    def __exit__(self, *fault):
        self.kill()
        self.folder.cleanup()
