"""Playing an experiment's games, in batches that workers take."""

import pickle
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from remiza.bots import level_of
from remiza.core.summary import Reading
from remiza.lab.bot_game import MOST_CRASHES_KEPT, BotGame, Crash
from remiza.lab.counts import Tally
from remiza.lab.drama import PACIFIST, count_drama
from remiza.lab.plan import Plan
from remiza.lab.run import GAMES_PER_TASK, Dispatcher
from remiza.lab.tally import count_differences, count_game


class Batch(Struct):
    """What some games came to. Batches add up to the same whatever their order."""

    tallies: list[Tally]  # one for each variant
    differences: Tally
    crashes: list[Crash]
    crashed: int = 0
    done: int = 0

    def add(self, other: "Batch") -> None:
        """Keeps the earliest crashes, whichever batch came first."""
        for ours, theirs in zip(self.tallies, other.tallies, strict=True):
            ours.update(theirs)
        self.differences.update(other.differences)
        crashes = sorted(self.crashes + other.crashes, key=lambda crash: crash.game)
        self.crashes = crashes[:MOST_CRASHES_KEPT]
        self.crashed += other.crashed
        self.done += other.done


def empty_batch(plan: Plan) -> Batch:
    """With a tally for each of the plan's variants."""
    return Batch([Counter() for _ in plan.variants], Counter(), [])


def run_plan(plan: Plan, dispatcher: Dispatcher, on_progress: Callable[[int], None]) -> Batch:
    """If it is interrupted, the result has the games that had finished."""
    is_slow = "hard" in map(level_of, plan.bots)
    blocks = 1 if is_slow else max(GAMES_PER_TASK // plan.block_size, 1)
    size = blocks * plan.block_size
    packed, total = pickle.dumps(plan), empty_batch(plan)
    calls = ((packed, start, min(start + size, plan.games)) for start in range(0, plan.games, size))
    for batch in dispatcher.results(play_blocks, calls):
        total.add(batch)
        on_progress(total.done)
    return total


@lru_cache(maxsize=2)
def _unpacked(packed_plan: bytes) -> Plan:
    """Kept between batches, and with it all that has been worked out about its cards."""
    plan: Plan = pickle.loads(packed_plan)
    return plan


def play_blocks(packed_plan: bytes, start: int, stop: int) -> Batch:
    """Plays those game numbers. `start` is the first of a block."""
    plan = _unpacked(packed_plan)
    batch = empty_batch(plan)
    for first in range(start, stop, plan.block_size):
        block = empty_batch(plan)
        for number in range(first, min(first + plan.block_size, stop)):
            _play_one(plan, number, block)
        if len(plan.variants) > 1:
            block.differences = count_differences(*block.tallies)
        batch.add(block)
    return batch


def _play_one(plan: Plan, number: int, block: Batch) -> None:
    fixture, tallies = plan.fixture(number), []
    block.done += 1
    levels, pacifist = plan.levels(fixture), plan.pacifist_seat(number)
    for variant in plan.variants:
        setup = plan.setup_for(variant, fixture)
        decks = [variant.decks[deck].id for deck in fixture.decks]
        game = BotGame(setup, levels, fixture.seed)
        try:
            result, summary = game.play()
            tallies.append(count_game(summary, result, fixture.entrants, levels, decks))
            if pacifist is not None:
                peaceful = [*levels[:pacifist], PACIFIST, *levels[pacifist + 1 :]]
                game = BotGame(setup, peaceful, fixture.seed)
                winners = game.play()[0].winners
                won = Reading("share", (pacifist in winners) / len(winners))
                count_drama(tallies[-1], {PACIFIST: won})
        except Exception as error:
            block.crashes.append(game.crash(number, error))
            block.crashed += 1
            return  # it counts under neither variant, so that they stay paired
    for total, tally in zip(block.tallies, tallies, strict=True):
        total.update(tally)
