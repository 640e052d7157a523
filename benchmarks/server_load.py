"""One server process on SQLite under 250 four-player Sim Wiocha tables, on loopback.

    python benchmarks/server_load.py          # speed and latency, in about a minute and a half
    python benchmarks/server_load.py rate     # only the speed at saturation
    python benchmarks/server_load.py memory   # memory over 250, then 2,500 one-week games

Each seat has a socket and makes legal moves at random, building more often than it ends its turn.
A move counts once all four seats have it. Passes, which only their own seat is told of, are extra.
"""

import asyncio
import gc
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import count
from operator import getitem
from pathlib import Path
from random import Random
from typing import Any

import httpx
import msgspec
import uvloop
from msgspec import Struct
from websockets.asyncio.client import ClientConnection, connect

TABLES, SEATS = 250, 4
PACED_SECONDS = 2.0  # between a table's moves, which makes 125 a second in all
LONGEST_RUN = 900
WEIGHTS = {"organise": 12, "give": 6, "attack": 6, "set_aside": 0.001, "move": 0.1, "split": 0.1}
luck, ids = Random(1), count()


class Edit(Struct):
    at: list[Any]
    to: msgspec.Raw


class Frame(Struct):
    type: str
    code: str = ""
    table: Any = None
    edits: list[Edit] = []


read_frame = msgspec.json.Decoder(Frame).decode


class Seat:
    """A socket that asks for edits, as the page does. It keeps up only what it needs to move."""

    def __init__(self, live: ClientConnection) -> None:
        self.live = live
        self.table: dict[str, Any] = {}

    async def hear(self) -> str:
        while (frame := read_frame(data := await self.live.recv(decode=False))).type == "ack":
            pass
        assert frame.code in ("", "stale-step", "not-your-move"), data
        self.table = frame.table or self.table
        for edit in frame.edits:
            if edit.at[0] in ("step", "status", "awaited") or edit.at[:2] == ["view", "moves"]:
                *parents, last = edit.at
                reduce(getitem, parents, self.table)[last] = msgspec.json.decode(edit.to)
        return frame.type

    async def catch_up(self) -> None:
        await self.live.send('{"type": "ping"}')
        while await self.hear() != "pong":
            pass


class Load:
    def __init__(self, url: str, pid: int, options: dict[str, Any]) -> None:
        self.url, self.pid, self.options = url, pid, options
        # On a busy machine, the server could close an idle connection just as it is used again.
        fresh = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=60, limits=fresh)
        self.pause = PACED_SECONDS
        self.latencies: list[float] = []
        self.passes = self.games = self.seated = 0

    async def post(self, route: str, body: object, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = await self.http.post(f"api/{route}", json=body, headers=headers)
        return reply.raise_for_status().json()

    async def start_table(self, seats: list[str], **settings: str) -> tuple[str, list[str]]:
        new = {"game": "sim-wiocha", "name": "A", "seats": seats, "options": self.options}
        host = await self.post("tables", new | {"settings": {"pace": "quick", **settings}})
        route, tokens = f"tables/{host['code']}", [host["token"]]
        for _ in range(seats.count("human") - 1):
            tokens.append((await self.post(f"{route}/join", {"name": "B"}))["token"])
        await self.post(f"{route}/start", {}, host["token"])
        return route, tokens

    async def run_table(self, number: int, door: asyncio.Semaphore) -> None:
        while True:
            async with door:
                route, tokens = await self.start_table(["human"] * SEATS)
                seats = [await self.sit(route, token) for token in tokens]
            self.seated += 1
            await self.play(seats, number * PACED_SECONDS / TABLES)
            self.games += 1
            await asyncio.gather(*(seat.live.close() for seat in seats))

    async def sit(self, route: str, token: str) -> Seat:
        live = await connect(f"ws{self.url[4:]}api/{route}/live", proxy=None, ping_interval=None)
        await live.send(msgspec.json.encode({"type": "hello", "token": token, "edits": True}))
        await (seat := Seat(live)).hear()
        return seat

    async def play(self, seats: list[Seat], phase: float) -> None:
        is_due, is_overtaken = True, False
        while seats[0].table["status"] == "playing":
            if self.pause and is_due:
                await asyncio.sleep(self.pause - (time.monotonic() - phase) % self.pause)
            mover = next((seat for seat in seats if seat.table["awaited"]), None)
            if mover is None or is_overtaken:  # a window's time has run out, on a busy machine
                await asyncio.gather(*(seat.catch_up() for seat in seats))
                is_overtaken = False
                continue
            moves, step = mover.table["view"]["moves"], mover.table["step"]
            (move,) = luck.choices(moves, [WEIGHTS.get(each[0], 1) for each in moves])
            command = {"type": "moves", "id": str(next(ids)), "step": step, "moves": [move]}
            sent = time.perf_counter()
            await mover.live.send(msgspec.json.encode(command))
            if is_overtaken := await mover.hear() == "error":
                continue
            if is_due := mover.table["step"] > step:
                for seat in seats:
                    while seat.table["step"] <= step:
                        await seat.hear()
                self.latencies.append(time.perf_counter() - sent)
            else:
                self.passes += 1

    async def measure(self, name: str, seconds: float) -> None:
        self.latencies, self.passes = [], 0
        began, spent, own = time.monotonic(), cpu_seconds(self.pid), time.process_time()
        await asyncio.sleep(seconds)
        seconds, times = time.monotonic() - began, sorted(self.latencies)
        spent, own = cpu_seconds(self.pid) - spent, time.process_time() - own
        p50, p99 = (1000 * times[int(share * len(times))] for share in (0.5, 0.99))
        print(
            f"{name}: {len(times) / seconds:.0f} moves/s and {self.passes / seconds:.0f} passes/s,"
            f" p50 {p50:.1f} ms, p99 {p99:.1f} ms. CPU for a move, with its share of the passes:"
            f" {1e6 * spent / len(times):.0f} µs in the server, {1e6 * own / len(times):.0f} here",
            flush=True,
        )


@contextmanager
def server() -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory(dir=".") as folder:  # since /tmp may not be a disk
        flags = ["--port", "0", "--db", f"{folder}/db", "--limit", "tables_per_hour=100000"]
        command = [sys.executable, "-m", "remiza", "serve", *flags, "--lang", "en"]
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        try:
            assert process.stdout is not None
            yield re.findall(r"http://\S+/", process.stdout.readline())[0], process.pid
        finally:
            process.terminate()
            process.wait()


def megabytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1000


def cpu_seconds(pid: int) -> float:
    """Of all its threads, in the program and in the kernel."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def rate(load: Load) -> None:
    while load.seated < TABLES:
        await asyncio.sleep(0.1)
    load.pause = 0
    while len(load.latencies) < 60 * TABLES:  # into mid-game, where positions are larger
        await asyncio.sleep(0.1)
    await load.measure("Saturated", 10)


async def speed(load: Load) -> None:
    await rate(load)
    load.pause = PACED_SECONDS
    await asyncio.sleep(4)
    await load.measure("Paced", 15)
    for _ in range(8):
        route, (token,) = await load.start_table(["human", *["hard"] * 3], bots="instant")
        await load.post(f"{route}/cover", {"target": 0}, token)
    await asyncio.sleep(3)
    await load.measure("Paced, while hard bots think at 8 more tables", 15)
    print(f"Memory: {megabytes(load.pid)} MB")


async def memory(load: Load) -> None:
    load.pause = 0
    for games in (TABLES, 2 * TABLES, 5 * TABLES, 10 * TABLES):
        while load.games < games:
            await asyncio.sleep(0.5)
        print(f"Memory after {games} games: {megabytes(load.pid)} MB", flush=True)


async def main(url: str, pid: int, mode: str) -> None:
    load, door = Load(url, pid, {"weeks": 1} if mode == "memory" else {}), asyncio.Semaphore(10)
    async with asyncio.timeout(LONGEST_RUN), asyncio.TaskGroup() as group:
        tables = [group.create_task(load.run_table(number, door)) for number in range(TABLES)]
        await {"speed": speed, "rate": rate, "memory": memory}[mode](load)
        for table in tables:
            table.cancel()


if __name__ == "__main__":
    gc.set_threshold(100_000)  # or this program's own pauses would count as the server's latency
    with server() as (address, process_id):
        uvloop.run(main(address, process_id, sys.argv[1] if sys.argv[1:] else "speed"))
