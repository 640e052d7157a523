"""How long the worst legal packs keep the server's event loop from everybody else.

    python benchmarks/longest_stall.py [SECONDS]

The server runs in this process. For each pack, a spectator fetches the cards, and then bots play
at once for that long while the host asks for hints. A stall is the processor time that the process
spends between two ticks of a 1 ms timer, so other programs on the machine hardly count.
"""

import asyncio
import gc
import sys
import tempfile
import time
from pathlib import Path

import httpx
import msgspec

from remiza.server.app import create_app
from remiza.server.limits import Limits
from remiza.server.room.table import owner_of
from remiza.store.database import open_database

# Each copy draws the next and can cheer any group, which comes to over 20,000 moves on offer.
FAN = """
[cards.fans-{n}]
type = "crowd"
name = "Fans {n}"
strength = 2
[[cards.fans-{n}.abilities]]
timing = "enter"
effects = [{{ do = "draw", amount = 1 }}]
[[cards.fans-{n}.abilities]]
timing = "turn"
target = {{ kind = "group" }}
effects = [{{ do = "strength", amount = 1 }}]
"""


def pack_of(cards: int, decks: int) -> str:
    text = "format = 1\n" + "".join(FAN.format(n=n) for n in range(cards))
    for deck in range(decks):
        held = [f"fans-{(120 * deck + n) % cards}" for n in range(120)]
        counts = ", ".join(f"{card} = {held.count(card)}" for card in dict.fromkeys(held))
        text += f'[decks.d{deck}]\nname = "D{deck}"\nyard = "village"\ncards = {{ {counts} }}\n'
    return text


class Phone:
    """Costs the server what a socket does, but for the sending."""

    seat = None

    def __init__(self, token: str) -> None:
        self.owner, self.largest = owner_of(token), 0

    def send(self, frame: object) -> None:
        self.largest = max(self.largest, len(msgspec.json.encode(frame)))

    def drop(self) -> None:
        pass


async def tick(stalls: list[float]) -> None:
    while True:
        before = time.process_time()
        await asyncio.sleep(0.001)
        stalls.append(time.process_time() - before)


async def measure(database: Path, cards: int, players: int, seconds: float) -> None:
    patient = Limits(job_seconds=600)  # a busy machine starves the worker that reads the pack
    app, stalls = create_app(open_database(database), limits=patient), [0.0]
    http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://remiza")

    async def post(route: str, **body: object) -> None:
        (await http.post(f"{url}/{route}", json=body)).raise_for_status()

    async with app.router.lifespan_context(app), http:
        seats = ["human", *["normal"] * (players - 1)]
        new = {"game": "sim-wiocha", "name": "A", "seats": seats, "settings": {"bots": "instant"}}
        host = (await http.post("/api/tables", json=new)).json()
        url, pack = f"/api/tables/{host['code']}", pack_of(cards, players)
        http.headers["Authorization"] = f"Bearer {host['token']}"
        gc.freeze()  # as `listen.run` does
        gc.set_threshold(20_000)
        ticking = asyncio.create_task(tick(stalls))
        (await http.post(f"{url}/pack", content=pack)).raise_for_status()
        for seat in range(players):
            await post("deck", target=seat, deck=f"d{seat}")
        await post("start")
        (await http.get(f"{url}/cards")).raise_for_status()
        runner, phone = await app.state.server.open(host["code"]), Phone(host["token"])
        await runner.watch(phone, 0)
        await post("cover", target=0)
        end = time.monotonic() + seconds
        while time.monotonic() < end and runner.table.status == "playing":
            await http.get(f"{url}/hint")
            await asyncio.sleep(0.2)
        ticking.cancel()
    print(
        f"{cards} cards, {players} players: longest stall {1000 * max(stalls):.0f} ms,"
        f" {runner.table.step} steps, largest frame {phone.largest // 1024} KB"
    )


if __name__ == "__main__":
    for cards, players in ((1, 2), (1, 16), (1920, 16)):
        with tempfile.TemporaryDirectory() as folder:
            seconds = float(sys.argv[1]) if sys.argv[1:] else 60
            asyncio.run(measure(Path(folder, "db"), cards, players, seconds))
