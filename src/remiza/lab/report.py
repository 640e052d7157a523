"""An experiment's figures, with their 95% intervals."""

from itertools import accumulate
from math import sqrt
from typing import Any

from msgspec import Struct

from remiza.core.cards import cards_of
from remiza.lab.batches import Batch
from remiza.lab.card_rates import CardRate, card_rates
from remiza.lab.counts import WHOLE, Rate, Tally, Z, mean, named, tallied_rate
from remiza.lab.drama import Measure, measures
from remiza.lab.plan import Plan
from remiza.lab.tally import COMPARED


class SeatRate(Rate, kw_only=True):
    """Of one place in the list of bots, wherever it sat."""

    bot: str


class Length(Struct):
    """Of games, in weeks or rounds. `counts` has how many lasted each length."""

    mean: float
    median: int
    counts: dict[int, int]


class Difference(Struct):
    """How one figure moves from the first variant to the second, on the same seeds."""

    kind: str
    name: str | int
    before: float
    after: float
    change: float
    low: float | None  # None while there is too little to tell
    high: float | None

    @property
    def verdict(self) -> str:
        """It is "up" or "down" only if the whole interval is on that side of zero."""
        if self.low is None or self.high is None or self.low <= 0 <= self.high:
            return "unclear"
        return "up" if self.low > 0 else "down"

    def show(self, figure: float, sign: str = "") -> str:
        """A length as a number, and all else as a percentage."""
        return format(figure, sign + (".2f" if self.kind == "length" else ".1%"))


class Report(Struct, kw_only=True):
    """What `remiza simulate --json` prints, so its fields are public."""

    game: str
    games: int
    seed: int
    interrupted: bool
    options: Any
    seats: list[SeatRate]
    bots: list[Rate]
    decks: list[Rate]
    bots_by_deck: list[Rate]
    pairings: list[Rate]
    places: list[Rate]
    length: Length
    first_out: dict[int, int]
    endings: dict[str, int]
    actions: dict[str, int]
    anger: dict[str, int]
    drama: list[Measure]
    cards: list[CardRate]
    against: list[Difference] | None
    changed_cards: list[CardRate]  # what the second variant adds or changes, in its games
    changed_drama: list[Measure]  # in the second variant's games
    crashed: int
    crashes: list[dict[str, Any]]
    outliers: list[str]


def _rates(tally: Tally, kind: str) -> list[Rate]:
    return [Rate(**tallied_rate(tally, kind, name)) for name in named(tally, "tries", kind)]


def _length(tally: Tally) -> Length:
    counts = named(tally, "count", "length")
    half = sum(counts.values()) / 2
    reached = zip(counts, accumulate(counts.values()), strict=True)
    median = next((length for length, games in reached if games >= half), 0)
    return Length(round(mean(tally, "length", "mean"), 2), median, counts)


def _differences(batch: Batch) -> list[Difference]:
    found = []
    for kind in COMPARED:
        for name, blocks in named(batch.differences, "tries", kind).items():
            before, after = (mean(tally, kind, name) for tally in batch.tallies)
            low = high = None
            if blocks > 1:
                total, squares = (
                    batch.differences[what, kind, name] for what in ("sum", "squares")
                )
                error = sqrt((squares * blocks - total**2) / (blocks - 1)) / blocks / WHOLE
                low, high = (round(after - before + side * Z * error, 4) for side in (-1, 1))
            before, after, change = (round(each, 4) for each in (before, after, after - before))
            found.append(Difference(kind, name, before, after, change, low, high))
    return found


def _changed_cards(plan: Plan, batch: Batch) -> list[CardRate]:
    before, after = (cards_of(plan.variants[n].setup) for n in (0, -1))
    cards = card_rates(batch.tallies[-1], plan.variants[-1].decks, plan.games_per_deal)
    return [card for card in cards if after[str(card.name)] != before.get(str(card.name))]


def build_report(plan: Plan, batch: Batch) -> Report:
    """Of the first variant. The second shows only as its differences and its changed cards."""
    tally, variant = batch.tallies[0], plan.variants[0]
    return Report(
        game=variant.setup.game,
        games=batch.done - batch.crashed,
        seed=plan.seed,
        interrupted=batch.done < plan.games,
        options=getattr(variant.setup, "options", None),
        seats=[
            SeatRate(**tallied_rate(tally, "seat", n), bot=bot) for n, bot in enumerate(plan.bots)
        ],
        bots=_rates(tally, "bot"),
        decks=_rates(tally, "deck"),
        bots_by_deck=_rates(tally, "bot_deck") if len(set(plan.bots)) > 1 else [],
        pairings=_rates(tally, "pairing"),
        places=_rates(tally, "place"),
        length=_length(tally),
        first_out=named(tally, "count", "first_out"),
        endings=named(tally, "count", "ending"),
        actions=named(tally, "count", "action"),
        anger=named(tally, "count", "anger"),
        drama=measures(tally),
        cards=card_rates(tally, variant.decks, plan.games_per_deal),
        against=_differences(batch) if len(plan.variants) > 1 else None,
        changed_cards=_changed_cards(plan, batch) if len(plan.variants) > 1 else [],
        changed_drama=measures(batch.tallies[-1]) if len(plan.variants) > 1 else [],
        crashed=batch.crashed,
        crashes=[],
        outliers=[],
    )
