"""The server in this process, on a clock that the test winds."""

import asyncio
import itertools
import time
from contextlib import ExitStack
from uuid import uuid4

import msgspec
from fastapi.testclient import TestClient

from remiza.core.match import party_of
from remiza.server.app import create_app
from remiza.server.limits import Limits
from remiza.server.room import lobby
from remiza.server.runtime.clock import Clock
from remiza.store.database import open_database

_ids = itertools.count()


class FakeClock(Clock):
    def __init__(self, time=1000.0):
        super().__init__()
        self.time = time
        self.alarms = {}

    def now(self):
        return self.time

    def call_at(self, when, alarm):
        key = (when, next(_ids))
        self.alarms[key] = alarm
        return lambda: self.alarms.pop(key, None)

    def set_to(self, true_time):
        """The test alone winds this clock."""

    async def advance(self, seconds):
        end = self.time + seconds
        while self.alarms and (key := min(self.alarms))[0] <= end:
            self.time = max(self.time, key[0])
            await self.alarms.pop(key)()
        self.time = end


class Club:
    """A server and its client."""

    def __init__(self, database, keep_days=None, **limits):
        self.database = database
        self.settings = {
            "keep_days": keep_days,
            "limits": Limits(job_seconds=300, search_seconds=300, **limits),
        }
        self.clock = FakeClock()
        self.open()

    def open(self):
        self.stack = ExitStack()
        self.clock = FakeClock(self.clock.time)
        app = create_app(open_database(self.database), clock=self.clock, **self.settings)
        self.http = self.stack.enter_context(TestClient(app))
        self.server = app.state.server

    def close(self):
        self.stack.close()

    def restart(self):
        self.close()
        self.open()

    def run(self, work, *arguments):
        return self.http.portal.call(work, *arguments)

    def wait(self, seconds):
        self.run(self.clock.advance, seconds)

    def until(self, condition):
        """Lets the server run until it holds."""
        give_up = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < give_up
            self.run(asyncio.sleep, 0)

    def lobby(self, game="wykoppp", seats=("human", "human"), **more):
        """Returns a seat for each person, all of whom have joined."""
        request = {"game": game, "name": "Żaneta Łęcka", "seats": seats, **more}
        people = [Seat(self, **self.http.post("/api/tables", json=request).json())]
        return people + [people[0].invite(f"Gość {n}") for n in range(1, seats.count("human"))]

    def table(self, match, seats=None, **settings):
        """A game in progress, in the position of this match."""
        seats = seats or ["human"] * match.setup.players
        people = self.lobby(match.setup.game, seats, settings=settings)
        self.arrange(people[0].code, match)
        return people

    def shared_table(self, match):
        """One device that holds every seat."""
        (device,) = self.lobby(match.setup.game, ["human"])
        for seat in range(1, match.setup.players):
            device.do("join", name=f"Gość {seat}")
        self.arrange(device.code, match)
        return device

    def arrange(self, code, match):
        runner = self.run(self.server.open, code)
        match = match.copy()
        match._told = ()  # an arranged position has no history

        def begin(draft):
            if getattr(match.setup.options, "glass", False):  # the page reads it from the table
                draft.table.options = draft.table.options | {"glass": True}
            if party_of(match):
                draft.table.options = msgspec.to_builtins(match.setup.options)
            lobby.begin(draft, match)

        self.run(runner.change, begin)


class Seat:
    def __init__(self, club, code, seat=None, token=None):
        self.club, self.code, self.seat, self.token = club, code, seat, token
        self.url = f"/api/tables/{code}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def invite(self, name):
        return Seat(
            self.club, **self.club.http.post(f"{self.url}/join", json={"name": name}).json()
        )

    def spectator(self):
        return Seat(self.club, self.code)

    def get(self, route=""):
        return self.club.http.get(self.url + route, headers=self.headers)

    @property
    def state(self):
        return self.get().json()

    @property
    def view(self):
        return self.state["view"]

    def send(self, command, **body):
        return self.club.http.post(f"{self.url}/{command}", json=body, headers=self.headers)

    def do(self, command, **body):
        reply = self.send(command, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def try_moves(self, *moves, **more):
        body = {"id": uuid4().hex, "step": self.state["step"], "moves": moves, **more}
        return self.send("moves", **body)

    def play(self, *moves, **more):
        reply = self.try_moves(*moves, **more)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def undo(self):
        return self.send("undo", step=self.state["step"])

    def connect(self, **hello):
        socket = self.club.stack.enter_context(self.club.http.websocket_connect(f"{self.url}/live"))
        socket.send_json({"type": "hello", "token": self.token, **hello})
        return socket


def frames(socket):
    """All that has been pushed so far. A ping's answer marks the end."""
    socket.send_json({"type": "ping"})
    return list(iter(socket.receive_json, {"type": "pong"}))


def refusal(reply):
    assert len(reply.json()["message"]) > 10
    return reply.status_code, reply.json()["code"]
