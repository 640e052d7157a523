"""A real `remiza serve` on loopback, in a process of its own."""

import re
import subprocess
import sys
import tempfile

import httpx


class Server:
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
        self.url, port = re.search(
            r"(http://127.0.0.1:(\d+)/)", self.process.stdout.readline()
        ).groups()
        self.port = int(port)
        # The port is bound by now, so this waits until the server answers.
        httpx.get(f"{self.url}healthz", timeout=60, trust_env=False).raise_for_status()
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
