"""The search for the legal deck that best beats the ready-made ones.

A wide field of decks races first: all play the same few rounds, and the better third go on to
more. Then the best decks that are unlike one another breed, guided by the `Evidence` on single
cards, and each generation races in the same way. The winner of many races has also been lucky,
so the last games measure it afresh.
"""

import pickle
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import ceil, sqrt
from random import Random
from statistics import median
from typing import Any

from msgspec import Struct

from remiza.core.cards import Deck, DeckBuilder, cards_of
from remiza.core.errors import RemizaError
from remiza.games import find_game
from remiza.lab.bot_game import MOST_CRASHES_KEPT, Crash
from remiza.lab.bouts import Bout, Outcome, play_bouts, rival_in
from remiza.lab.counts import Rate, rate_fields
from remiza.lab.evidence import SCORE_NOISE, Evidence
from remiza.lab.plan import Variant, game_seed
from remiza.lab.run import Dispatcher

# Shares of the budget. Measuring the winner also gets whatever the others leave.
OPENING, BREEDING, FINAL, MEASURING = 0.30, 0.50, 0.10, 0.10
GENERATIONS = 8
SMALLEST_GENERATION = 40  # games
# A race's heats: how many rounds each has, and what share of the race's decks play in it.
HEATS = ((3, 1), (6, 1 / 3), (12, 1 / 9))
FINALISTS = 5
FAMILIES = 4  # unlike decks that breed, and that are reported
KINSHIP = 0.5  # decks that share more of their cards than this are one family
CROSSING = 0.2  # the share of children that have two parents
INHERITANCE = 3  # a child starts as if it had played so many games as well as its parent
BOUTS_PER_TASK = 6


class FoundDeck(Rate, kw_only=True):
    """A deck, with its wins against the ready-made ones."""

    deck: Any
    median_length: float


class SearchReport(Struct, kw_only=True):
    """What `remiza deck search --json` prints, so its fields are public."""

    seed: int
    games: int
    decks_tried: int
    interrupted: bool
    options: Any
    best: FoundDeck | None  # None if no game was finished
    fresh: bool  # whether the best deck's games had no part in choosing it
    rivals: list[Rate]  # its wins against each ready-made deck
    others: list[FoundDeck]  # the best of other families, by their games in the search
    crashed: int
    crashes: list[dict[str, Any]]


@dataclass(eq=False)
class _Entry:
    deck: Deck
    expected: float = 0.0
    games: list[tuple[str, Outcome]] = field(default_factory=list)  # each with its rival

    @property
    def score(self) -> float:
        scores = sum(outcome.score for _, outcome in self.games)
        return (scores + INHERITANCE * self.expected) / (len(self.games) + INHERITANCE)

    @property
    def proven(self) -> float:
        """The score, less what luck could easily have added."""
        return self.score - SCORE_NOISE / sqrt(len(self.games) + 1)

    def idle(self) -> dict[str, float]:
        drawn, played = Counter[str](), Counter[str]()
        for _, outcome in self.games:
            drawn.update(outcome.cards.drawn)
            played.update(outcome.cards.played)
        return {card: (draws - played[card]) / (draws + 1) for card, draws in drawn.items()}

    def is_kin(self, other: "_Entry") -> bool:
        ours, theirs = Counter(self.deck.cards), Counter(other.deck.cards)
        return (ours & theirs).total() > KINSHIP * min(ours.total(), theirs.total())


class DeckSearch:
    """One search. Its result depends on the field, the budget and the seed, and nothing else."""

    def __init__(self, ready: Variant, games: int, seed: int) -> None:
        cards = find_game(ready.setup.game).cards
        if cards is None:
            raise RemizaError("no-cards", game=ready.setup.game)
        self._luck = Random(game_seed(seed, -1))
        self.builder: DeckBuilder = cards.deck_builder(ready.setup, ready.decks, self._luck)
        self.crashes: list[Crash] = []
        self._ready, self._packed = ready, pickle.dumps(ready)
        self._budget, self._seed = games, seed
        self._reserved = ceil(MEASURING * games)
        self._evidence = Evidence(cards_of(ready.setup))
        self._entries: dict[frozenset[tuple[str, int]], _Entry] = {}
        self._played = self._rounds = self._crashed = 0

    def run(self, dispatcher: Dispatcher, on_progress: Callable[[int], None]) -> SearchReport:
        """If it is interrupted, the report is of the best deck so far."""
        self._dispatcher, self._on_progress = dispatcher, on_progress
        starts = islice(self.builder.starts(), _race_size(OPENING * self._budget))
        self._race([self._enter(deck, 0.0) for deck in starts])
        games = BREEDING * self._budget
        generations = min(int(games / SMALLEST_GENERATION), max(GENERATIONS, int(sqrt(games) / 5)))
        for _ in range(generations):
            if parents := self._families():
                self._evidence.fit()
                size = _race_size(games / generations)
                self._race([self._child(parents) for _ in range(size)])
        finalists = self._ranked()[:FINALISTS]
        self._play(finalists, int(FINAL * self._budget / FINALISTS))
        families = self._families()
        measured = [_Entry(entry.deck) for entry in families[:1]]
        self._reserved = 0
        self._play(measured, self._budget - self._played)
        return self._report(families, [entry for entry in measured if entry.games])

    def _enter(self, deck: Deck, expected: float) -> _Entry:
        return self._entries.setdefault(frozenset(deck.cards.items()), _Entry(deck, expected))

    def _ranked(self) -> list[_Entry]:
        tried = (entry for entry in self._entries.values() if entry.games)
        return sorted(tried, key=lambda entry: -entry.proven)

    def _families(self) -> list[_Entry]:
        """The best deck of each, best first."""
        heads: list[_Entry] = []
        for entry in self._ranked():
            if len(heads) < FAMILIES and not any(map(entry.is_kin, heads)):
                heads.append(entry)
        return heads

    def _child(self, parents: list[_Entry]) -> _Entry:
        luck = self._luck
        (parent,) = luck.choices(parents, [1 / place for place in range(1, len(parents) + 1)])
        worth = self._evidence.guess(parent.idle(), luck)
        if len(parents) > 1 and luck.random() < CROSSING:
            mate = luck.choice([other for other in parents if other is not parent])
            return self._enter(self.builder.cross(parent.deck, mate.deck, worth), parent.proven)
        return self._enter(self.builder.vary(parent.deck, worth), parent.proven)

    def _race(self, entries: list[_Entry]) -> None:
        running = list(dict.fromkeys(entries))
        for rounds, share in HEATS:
            running = running[: ceil(share * len(entries))]
            self._play(running, rounds)
            running.sort(key=lambda entry: -entry.score)

    def _play(self, entries: Sequence[_Entry], rounds: int) -> None:
        """Each of them plays the same new rounds."""
        pairs = [(entry, self._rounds + n) for n in range(rounds) for entry in entries]
        pairs = pairs[: self._budget - self._reserved - self._played]
        first = self._played
        bouts = [Bout(first + n, entry.deck, number) for n, (entry, number) in enumerate(pairs)]
        calls = (
            (self._packed, self._seed, bouts[start : start + BOUTS_PER_TASK])
            for start in range(0, len(bouts), BOUTS_PER_TASK)
        )
        results: dict[int, Outcome | Crash] = {}
        for finished in self._dispatcher.results(play_bouts, calls):
            results |= finished
            self._on_progress(first + len(results))
        self._rounds += rounds
        self._played += len(results)
        for number, result in sorted(results.items()):  # not in the order of finishing
            entry, round_number = pairs[number - first]
            if isinstance(result, Crash):
                self._crashed += 1
                self.crashes = [*self.crashes, result][:MOST_CRASHES_KEPT]
            else:
                entry.games.append((rival_in(self._ready, round_number).id, result))
                self._evidence.add(result.cards.early, result.score)

    def _report(self, families: list[_Entry], measured: list[_Entry]) -> SearchReport:
        best = next(iter(measured or families), None)
        by_rival: dict[str, list[Outcome]] = {}
        for rival, outcome in best.games if best else ():
            by_rival.setdefault(rival, []).append(outcome)
        return SearchReport(
            seed=self._seed,
            games=self._played - self._crashed,
            decks_tried=len(self._ranked()),
            interrupted=self._dispatcher.is_interrupted,
            options=getattr(self._ready.setup, "options", None),
            best=_found(best, 1) if best else None,
            fresh=bool(measured),
            rivals=[Rate(**_wins(name, by_rival[name])) for name in sorted(by_rival)],
            others=[_found(entry, place) for place, entry in enumerate(families[1:], 2)],
            crashed=self._crashed,
            crashes=[],
        )


def _race_size(games: float) -> int:
    """How many decks can race in so many games."""
    return max(int(games / sum(rounds * share for rounds, share in HEATS)), 1)


def _wins(name: str | int, outcomes: Sequence[Outcome]) -> dict[str, Any]:
    return rate_fields(name, sum(each.won for each in outcomes) / len(outcomes), len(outcomes))


def _found(entry: _Entry, place: int) -> FoundDeck:
    outcomes = [outcome for _, outcome in entry.games]
    length = median(outcome.length for outcome in outcomes)
    return FoundDeck(**_wins(place, outcomes), deck=entry.deck, median_length=length)
