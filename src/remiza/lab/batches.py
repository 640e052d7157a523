"""Playing an experiment's games. This is what a worker runs."""

import pickle
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from remiza.api import new_bot, start_match
from remiza.core.chance import new_chance
from remiza.core.events import Event
from remiza.core.match import Match, all_events
from remiza.core.protocol import Move
from remiza.games import find_game
from remiza.lab.plan import Fixture, Plan, Variant
from remiza.lab.tally import Tally, count_differences, count_game

MOST_MOVES = 500_000
MOST_CRASHES_KEPT = 3


class Crash(Struct, frozen=True):
    """A game that raised, with all that is needed to make it do so again."""

    game: int
    error: str
    seat: int | None
    bot: str | None
    bot_seed: int
    move: Move | None  # None if the bot itself failed
    save: str  # from just before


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


class BotGame:
    """One game of a plan, which keeps all its events."""

    def __init__(self, plan: Plan, variant: Variant, fixture: Fixture) -> None:
        self.match: Match = start_match(plan.setup_for(variant, fixture), new_chance(fixture.seed))
        self.levels = [plan.bots[entrant] for entrant in fixture.entrants]
        self.events: list[Event] = list(all_events(self.match))
        self.moves_made = 0
        self.move: Move | None = None
        self._bots = [new_bot(level, self.match.setup, seed=fixture.seed) for level in self.levels]

    def steps(self) -> Iterator[None]:
        """Yields after each move. A game that will not end is a crash."""
        match = self.match
        while waiting := match.waiting:
            seat, self.move = waiting[0], None
            if self.moves_made == MOST_MOVES:
                raise RuntimeError(f"the game has not ended after {MOST_MOVES} moves")
            moves = match.moves(seat)
            self.move = moves[0] if len(moves) == 1 else self._bots[seat].choose(match.view(seat))
            match.play(seat, self.move)
            self.events += all_events(match)
            self.moves_made += 1
            yield

    def play(self, most: int | None = None) -> "BotGame":
        """To the end, or for at most that many moves."""
        for _ in islice(self.steps(), most):
            pass
        return self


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
    for variant in plan.variants:
        game = BotGame(plan, variant, fixture)
        try:
            end = game.play().match.view(None)
        except Exception as error:
            # The match may be half changed, so it is played again up to the move before.
            before = BotGame(plan, variant, fixture).play(game.moves_made).match
            seat = next(iter(before.waiting), None)
            level = None if seat is None else game.levels[seat]
            crash = Crash(number, repr(error), seat, level, fixture.seed, game.move, before.dumps())
            block.crashes.append(crash)
            block.crashed += 1
            return  # it counts under neither variant, so that they stay paired
        summary = find_game(variant.setup.game).summarise(end, game.events)
        decks = [variant.decks[deck].id for deck in fixture.decks]
        tallies.append(count_game(summary, end.result, fixture.entrants, game.levels, decks))
    for total, tally in zip(block.tallies, tallies, strict=True):
        total.update(tally)
