"""One server process on SQLite under 250 four-player Sim Wiocha tables, on loopback.

    python benchmarks/server_load.py          # speed and latency, in about a minute and a half
    python benchmarks/server_load.py memory   # memory over 250, then 2,500 one-week games

Each seat has a socket and makes legal moves at random, building more often than it ends its turn.
A move counts once all four seats have it. Passes, which only their own seat is told of, are extra.
"""

import asyncio
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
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


class View(Struct):
    moves: msgspec.Raw


class State(Struct):
    step: int
    status: str
    awaited: bool
    view: View


class Frame(Struct):
    type: str
    table: State | None = None


read_frame = msgspec.json.Decoder(Frame).decode


class Load:
    def __init__(self, url: str, options: dict[str, Any]) -> None:
        self.url, self.options = url, options
        self.http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=60)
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
                sockets = []
                for token in tokens:
                    live = await connect(
                        f"ws{self.url[4:]}api/{route}/live", proxy=None, ping_interval=None
                    )
                    await live.send(msgspec.json.encode({"type": "hello", "token": token}))
                    sockets.append(live)
            self.seated += 1
            await self.play(sockets, number * PACED_SECONDS / TABLES)
            self.games += 1
            await asyncio.gather(*(live.close() for live in sockets))

    async def play(self, sockets: list[ClientConnection], phase: float) -> None:
        states = [await next_state(live) for live in sockets]
        is_due = True
        while states[0].status == "playing":
            if self.pause and is_due:
                await asyncio.sleep(self.pause - (time.monotonic() - phase) % self.pause)
            seat = next(index for index, state in enumerate(states) if state.awaited)
            moves, step = msgspec.json.decode(states[seat].view.moves), states[seat].step
            (move,) = luck.choices(moves, [WEIGHTS.get(each[0], 1) for each in moves])
            command = {"type": "moves", "id": str(next(ids)), "step": step, "moves": [move]}
            sent = time.perf_counter()
            await sockets[seat].send(msgspec.json.encode(command))
            states[seat] = await next_state(sockets[seat])
            if is_due := states[seat].step > step:
                for other, live in enumerate(sockets):
                    while states[other].step <= step:
                        states[other] = await next_state(live)
                self.latencies.append(time.perf_counter() - sent)
            else:
                self.passes += 1

    async def measure(self, name: str, seconds: float) -> None:
        self.latencies, self.passes = [], 0
        await asyncio.sleep(seconds)
        times = sorted(self.latencies)
        p50, p99 = (1000 * times[int(share * len(times))] for share in (0.5, 0.99))
        rates = f"{len(times) / seconds:.0f} moves/s and {self.passes / seconds:.0f} passes/s"
        print(f"{name}: {rates}, p50 {p50:.1f} ms, p99 {p99:.1f} ms", flush=True)


async def next_state(live: ClientConnection) -> State:
    while (frame := read_frame(data := await live.recv(decode=False))).table is None:
        assert frame.type == "ack", data
    return frame.table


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


async def speed(load: Load, pid: int) -> None:
    while load.seated < TABLES:
        await asyncio.sleep(0.1)
    load.pause = 0
    while len(load.latencies) < 60 * TABLES:  # into mid-game, where positions are larger
        await asyncio.sleep(0.1)
    await load.measure("Saturated", 10)
    load.pause = PACED_SECONDS
    await asyncio.sleep(4)
    await load.measure("Paced", 15)
    for _ in range(8):
        route, (token,) = await load.start_table(["human", *["hard"] * 3], bots="instant")
        await load.post(f"{route}/cover", {"target": 0}, token)
    await asyncio.sleep(3)
    await load.measure("Paced, while hard bots think at 8 more tables", 15)
    print(f"Memory: {megabytes(pid)} MB")


async def memory(load: Load, pid: int) -> None:
    load.pause = 0
    for games in (TABLES, 2 * TABLES, 5 * TABLES, 10 * TABLES):
        while load.games < games:
            await asyncio.sleep(0.5)
        print(f"Memory after {games} games: {megabytes(pid)} MB", flush=True)


async def main(url: str, pid: int, is_memory: bool) -> None:
    load, door = Load(url, {"weeks": 1} if is_memory else {}), asyncio.Semaphore(10)
    async with asyncio.timeout(LONGEST_RUN), asyncio.TaskGroup() as group:
        tables = [group.create_task(load.run_table(number, door)) for number in range(TABLES)]
        await (memory if is_memory else speed)(load, pid)
        for table in tables:
            table.cancel()


if __name__ == "__main__":
    with server() as (address, process_id):
        uvloop.run(main(address, process_id, sys.argv[1:] == ["memory"]))
