"""Which games an experiment plays. Game number n is the same whoever plays it, and whenever."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import blake2b
from math import comb
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from remiza.api import claims_of, load_deck, new_bot, new_setup
from remiza.core.cards import Deck
from remiza.core.editions import settle
from remiza.core.errors import RemizaError
from remiza.core.options import read_options
from remiza.core.protocol import Setup, Source
from remiza.games import find_game


class Variant(Struct, frozen=True):
    """One set of rules and cards, with the decks that are dealt under it."""

    setup: Setup
    decks: tuple[Deck, ...]


class Fixture(NamedTuple):
    """One game's luck, and who sits where with which deck."""

    seed: int
    entrants: tuple[int, ...]  # for each seat, its place in the list of bots
    decks: tuple[int, ...]  # for each seat, its place in the list of decks


class Plan(Struct, frozen=True, dict=True):
    """Games come in blocks that share a seed, so that luck falls on everybody alike.

    Within a block, different bots rotate through the seats while the decks stay put. Bots that
    are all alike take their decks round with them instead.
    """

    games: int
    seed: int
    bots: tuple[str, ...]
    variants: tuple[Variant, ...]  # a second one is played on the same seeds
    with_pacifist: bool = False

    @cached_property
    def deck_count(self) -> int:
        """How many decks there are to deal from; 0 in a game without cards."""
        return len(self.variants[0].decks)

    @cached_property
    def block_size(self) -> int:
        """How many games share a seed: one for each seat, unless turning would change nothing."""
        return len(self.bots) if len(set(self.bots)) > 1 or self.deck_count > 1 else 1

    @cached_property
    def games_per_deal(self) -> int:
        """How many games begin with the same hands."""
        return len(self.bots) if len(set(self.bots)) > 1 else 1

    def fixture(self, number: int) -> Fixture:
        """Worked out from the number alone, so a worker needs no list of games."""
        block, turn = divmod(number, self.block_size)
        seed, seats = game_seed(self.seed, block), range(len(self.bots))
        entrants = tuple((seat + turn) % len(seats) for seat in seats)
        decks = self._line_up(block, seed)
        if decks and len(set(self.bots)) == 1:
            decks = [decks[entrant] for entrant in entrants]
        return Fixture(seed, entrants, tuple(decks))

    def _line_up(self, block: int, seed: int) -> list[int]:
        """Goes through every combination of decks in turn."""
        pool, seats = self.deck_count, len(self.bots)
        if pool in (0, seats):
            return list(range(pool))
        rounds, extra = divmod(seats, pool)
        decks = [*range(pool)] * rounds + _combination(pool, extra, block % comb(pool, extra))
        Random(seed).shuffle(decks)
        return decks

    def levels(self, fixture: Fixture) -> list[str]:
        """The bot in each seat."""
        return [self.bots[entrant] for entrant in fixture.entrants]

    def pacifist_seat(self, number: int) -> int | None:
        """With a pacifist, every second game is played once more, with it in this seat."""
        if not self.with_pacifist or number % 2:
            return None
        return (self.fixture(number).seed + number // 2) % len(self.bots)

    def setup_for(self, variant: Variant, fixture: Fixture) -> Setup:
        """The variant's setup, with the fixture's decks dealt to the seats."""
        if not fixture.decks:
            return variant.setup
        return dealt(variant.setup, [variant.decks[deck] for deck in fixture.decks])


def dealt(setup: Setup, decks: Sequence[Deck]) -> Setup:
    """The same rules and cards, with a seat for each of these decks."""
    return replace(setup, players=len(decks), decks=tuple(decks))


def game_seed(seed: int, number: int) -> int:
    """The luck of that game or block. Experiments with neighbouring seeds share none."""
    return int.from_bytes(blake2b(f"{seed:x} {number}".encode(), digest_size=6).digest())


def _combination(pool: int, size: int, index: int) -> list[int]:
    """That one among the combinations in their usual order, without listing them."""
    chosen: list[int] = []
    for item in range(pool):
        if len(chosen) < size:
            starting_here = comb(pool - item - 1, size - len(chosen) - 1)
            if index < starting_here:
                chosen.append(item)
            else:
                index -= starting_here
    return chosen


def new_variant(
    game: str,
    bots: Sequence[str],
    options: Mapping[str, object],
    decks: Sequence[Source] | None,
    packs: Sequence[Source],
) -> Variant:
    """Files are read here, once, since a worker may be on another machine."""
    if options.get("edition") is None and (claims := claims_of(game, packs, decks)):
        options = {**options, "edition": settle(None, claims)}
    setup = new_setup(game, len(bots), options, None, packs)
    for level in bots:
        new_bot(level, setup)
    if decks is None:
        cards = find_game(game).cards
        return Variant(
            setup,
            tuple(cards.ready_decks(packs, read_options(find_game(game).options_type, options)))
            if cards
            else (),
        )
    chosen = tuple(load_deck(game, deck, packs, options) for deck in decks)
    for deck in chosen:
        if any(other.id == deck.id and other != deck for other in chosen):
            raise RemizaError("deck-name-twice", name=deck.id)
    return Variant(setup, chosen)
