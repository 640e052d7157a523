"""What one four-player Sim Wiocha table costs the server, early and late in the game.

    python benchmarks/long_game.py [GAMES]

Four people make the `normal` bot's moves at fair pace, and pass every window by hand.
"""

import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from statistics import median

import remiza
from remiza.server import messages
from remiza.server.limits import Limits
from remiza.server.room import seating
from remiza.server.runtime.clock import Clock
from remiza.server.runtime.runner import Runner
from remiza.server.runtime.table_server import TableServer
from remiza.store.database import open_database
from remiza.store.queries import Store

WEEKS_IN_A_PART = 4
ids = map(str, count())
samples: defaultdict[tuple[int, str], list[float]] = defaultdict(list)


async def start_table(server: TableServer) -> Runner:
    """Its seats' owners are "0" to "3"."""
    table = await server.create(messages.NewTable("sim-wiocha", "A", ["human"]), "0")
    runner = await server.open(table.code)
    for owner in "123":
        await runner.change(lambda draft, o=owner: seating.join(draft, messages.Join("B"), o))
    await runner.obey("0", messages.Start())
    return runner


def next_command(runner: Runner, bot: remiza.Bot) -> tuple[str, messages.Moves]:
    """The awaited seat's owner, and the bot's move as they would send it."""
    seat = runner.match.waiting[0]
    move = list(bot.choose(runner.match.view(seat)))
    return str(seat), messages.Moves(id=next(ids), step=runner.table.step, moves=[move])


async def play(server: TableServer) -> None:
    runner = await start_table(server)
    bot = remiza.new_bot("normal", runner.match.setup)
    while runner.match.waiting:
        part = (runner.match.view(None).week - 1) // WEEKS_IN_A_PART
        owner, command = next_command(runner, bot)
        started = time.perf_counter()
        await runner.obey(owner, command)
        samples[part, "move"].append(time.perf_counter() - started)
        if runner.revision % 20 == 0:
            server.close_table(runner.table.code)
            started = time.perf_counter()
            runner = await server.open(runner.table.code)
            samples[part, "reopen"].append(time.perf_counter() - started)
            samples[part, "position"].append(len(runner.table.progress))


async def main(games: int) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        server = TableServer(Store(open_database(file := Path(folder) / "db")), Clock(), Limits())
        for _ in range(games):
            await play(server)
        await server.stop()
        print(f"Storage: {file.stat().st_size / games / 1000:.0f} KB for each of {games} games")
    for part in sorted({part for part, what in samples if what == "reopen"}):
        move, reopen, size = (
            median(samples[part, what]) for what in ("move", "reopen", "position")
        )
        weeks = f"Weeks {part * WEEKS_IN_A_PART + 1}–{(part + 1) * WEEKS_IN_A_PART}"
        print(f"{weeks}: move {1000 * move:.2f} ms, reopen {1000 * reopen:.2f} ms, {size:.0f} B")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 12))
