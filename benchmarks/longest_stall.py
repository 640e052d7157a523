"""How long the worst legal packs keep the server's event loop from everybody else.

    python -m benchmarks.longest_stall [SECONDS]

The server runs in this process. Each game is put into its late stage, with nearly every card in
play. Bots then cover every seat for that long, with a phone for each and 20 spectators, while the
host asks for hints. At the end the table is opened from the database, and its log is read.

A stall is the processor time that the process spends between two ticks of a 1 ms timer, so other
programs on the machine hardly count.
"""

import asyncio
import gc
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx

from remiza.server.app import create_app
from remiza.server.limits import Limits
from remiza.server.messages import TableView
from remiza.server.room.table import Draft, owner_of
from remiza.server.runtime.frames import Update
from remiza.store.database import open_database
from tests.support.huge_yards import CHOIR, FAN, HECKLER, fill_yards, pack_of

SPECTATORS = 20
PACKS = {
    "One card that can cheer any group, 2 players": (FAN, 1, 2),
    "The same, 16 players": (FAN, 1, 16),
    "1,920 such cards, 16 players": (FAN, 1920, 16),
    "One that can cheer in any window, 16 players": (HECKLER, 1, 16),
    "One card with a bonus for every group, 16 players": (CHOIR, 1, 16),
    "1,920 such cards with a bonus, 16 players": (CHOIR, 1920, 16),
}


class Phone:
    """Costs the server what a socket does, but for the sending."""

    seat = None
    largest = 0

    def __init__(self, token: str | None, wants_edits: bool) -> None:
        self.owner, self.wants_edits = token and owner_of(token), wants_edits
        self.last: TableView | None = None

    def tell(self, update: Update) -> None:
        frame = update.as_edits(self.last, 1) if self.last else update.whole()
        self.last = update.table if self.wants_edits else None
        self.largest = max(self.largest, len(frame.decode()))

    def drop(self) -> None:
        pass


def make_it_late(draft: Draft) -> None:
    fill_yards(draft.game)
    for seat in range(len(draft.table.seats)):
        draft.table.change_seat(seat, covered=True)
    draft.is_public = True


async def tick(stalls: list[float]) -> None:
    while True:
        before = time.process_time()
        await asyncio.sleep(0.001)
        stalls.append(time.process_time() - before)


async def measure(database: Path, name: str, seconds: float) -> None:
    card, cards, players = PACKS[name]
    patient = Limits(job_seconds=600)  # a busy machine starves the worker that reads the pack
    app, stalls = create_app(open_database(database), limits=patient), [0.0]
    http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://remiza")

    async def post(route: str, **body: object) -> Any:
        return (await http.post(route, json=body)).raise_for_status().json()

    async with app.router.lifespan_context(app), http:
        server, seats, settings = app.state.server, ["human"] * players, {"bots": "instant"}
        host = await post(
            "/api/tables", game="sim-wiocha", name="A", seats=seats, settings=settings
        )
        url, pack = f"/api/tables/{host['code']}", pack_of(card, cards, players)
        guests = [await post(f"{url}/join", name="B") for _ in range(players - 1)]
        tokens = [each["token"] for each in (host, *guests)] + [None] * SPECTATORS
        phones = [Phone(token, number % 4 > 0) for number, token in enumerate(tokens)]
        http.headers["Authorization"] = f"Bearer {host['token']}"
        gc.freeze()  # as `listen.run` does
        gc.set_threshold(20_000)
        ticking = asyncio.create_task(tick(stalls))
        (await http.post(f"{url}/pack", content=pack)).raise_for_status()
        for seat in range(players):
            await post(f"{url}/deck", target=seat, deck=f"d{seat}")
        await post(f"{url}/configure", settings={"pace": "quick"})
        await post(f"{url}/start")
        (await http.get(f"{url}/cards")).raise_for_status()
        runner = await server.open(host["code"])
        for phone in phones:
            await runner.watch(phone, 0)
        await runner.change(make_it_late)
        first, end = runner.table.step, time.monotonic() + seconds
        while time.monotonic() < end and runner.table.status == "playing":
            await http.get(f"{url}/hint")
            await asyncio.sleep(0.2)
        server.close_table(host["code"])
        for route in ("", "/log"):
            (await http.get(url + route)).raise_for_status()
        ticking.cancel()
    print(
        f"{name}: longest stall {1000 * max(stalls):.0f} ms, {runner.table.step - first} steps,"
        f" largest frame {max(phone.largest for phone in phones) // 1024} KB"
        + (", and then the game was paused" if runner.table.paused_at else ""),
        flush=True,
    )


if __name__ == "__main__":
    for pack_name in PACKS:
        with tempfile.TemporaryDirectory() as folder:
            seconds = float(sys.argv[1]) if sys.argv[1:] else 30
            asyncio.run(measure(Path(folder, "db"), pack_name, seconds))
