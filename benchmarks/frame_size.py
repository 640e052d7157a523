"""How large one seat's frames are in four-player Sim Wiocha, whole and as edits.

    python benchmarks/frame_size.py [GAMES]

Four people make the `normal` bot's moves at fair pace, and pass every window by hand.
"""

import asyncio
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median

from long_game import next_command, start_table

import remiza
from remiza.server.limits import Limits
from remiza.server.runtime.clock import Clock
from remiza.server.runtime.frames import Update
from remiza.server.runtime.table_server import TableServer
from remiza.store.database import open_database
from remiza.store.queries import Store


class Listener:
    """A viewer in the first seat, who keeps all that it is told."""

    owner: str | None = "0"
    seat: int | None = 0

    def __init__(self) -> None:
        self.updates: list[Update] = []

    def tell(self, update: Update) -> None:
        self.updates.append(update)

    def drop(self) -> None:
        pass


async def play(server: TableServer) -> list[Update]:
    runner = await start_table(server)
    await runner.watch(listener := Listener(), 0)
    bot = remiza.new_bot("normal", runner.match.setup)
    while runner.match.waiting:
        await runner.obey(*next_command(runner, bot))
    return listener.updates


async def main(games: int) -> None:
    whole, edits = list[int](), list[int]()
    with tempfile.TemporaryDirectory() as folder:
        server = TableServer(Store(open_database(Path(folder) / "db")), Clock(), Limits())
        for _ in range(games):
            for number, (before, update) in enumerate(pairwise(await play(server)), 1):
                whole.append(len(update.whole()))
                edits.append(len(update.as_edits(before.table, number)))
        await server.stop()
    print(
        f"The median of {len(whole)} frames: {median(whole):.0f} B, {median(edits):.0f} B as edits"
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 12))
