"""A server that starts again in a fraction of a second, for tests that kill it often.

Most of a start goes on importing. So one process imports, touches no database, and forks each
server from itself.
"""

import os
import signal
import sys
import threading

from tests.support.programs import free_port
from tests.support.serving import Server


class QuickServer(Server):
    def __init__(self, database, *flags):
        super().__init__(database, *flags, command=(sys.executable, "-m", __name__))
        self.port = free_port()  # every server gets the same arguments
        self.is_up = threading.Event()
        self.is_up.set()

    def kill_and_restart(self):
        self.is_up.clear()
        self.process.send_signal(signal.SIGUSR1)
        while "http://" not in (line := self.process.stdout.readline()):
            assert line, "The server did not start"
        self.is_up.set()

    def kill(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()


def _fork_servers():
    import gc

    import psycopg  # noqa: F401
    import segno  # noqa: F401
    import sqlalchemy.dialects.postgresql.psycopg  # noqa: F401
    import uvicorn.loops.uvloop
    import uvicorn.protocols.http.auto
    import uvicorn.protocols.websockets.auto  # noqa: F401

    import remiza.server.app
    import remiza.server.listen
    import remiza.server.logs
    from remiza.cli import main

    remiza.new_match("sim-wiocha", 2)  # which reads the built-in cards
    remiza.RemizaError("paused").message("pl")
    gc.freeze()
    orders = {signal.SIGUSR1, signal.SIGTERM}
    signal.pthread_sigmask(signal.SIG_BLOCK, orders)
    while server := os.fork():
        order = signal.sigwait(orders)
        os.kill(server, signal.SIGKILL)
        _, status = os.waitpid(server, 0)
        if order == signal.SIGTERM or not os.WIFSIGNALED(status):
            return
    signal.pthread_sigmask(signal.SIG_UNBLOCK, orders)
    main()


if __name__ == "__main__":
    _fork_servers()
