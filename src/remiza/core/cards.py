"""What a game with cards gives to the rest of Remiza, which knows little more than their names."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol

from remiza.core.editions import Claim, Edition
from remiza.core.protocol import Setup, SetupT, Source, StateT
from remiza.core.text import Language, Translated


class Deck(Protocol):
    """A deck list."""

    @property
    def id(self) -> str:
        """By which a ready-made one is picked."""

    @property
    def name(self) -> Translated:
        """As players see it."""

    @property
    def cards(self) -> Mapping[str, int]:
        """How many there are of each, by id."""


class Face(Protocol):
    """A card as people read it."""

    @property
    def id(self) -> str:
        """By which moves and events name it."""

    @property
    def name(self) -> Translated:
        """As players see it."""

    @property
    def rules(self) -> Translated:
        """What it does, in words."""


class DeckBuilder(Protocol):
    """Makes decks for the lab to try. Every one is legal. `worth` is a guess for each card."""

    def starts(self) -> Iterator[Deck]:
        """Decks as unlike one another as can be, without end, the likeliest to be strong first."""

    def vary(self, deck: Deck, worth: Mapping[str, float]) -> Deck:
        """One that differs by a few kinds of card."""

    def cross(self, one: Deck, other: Deck, worth: Mapping[str, float]) -> Deck:
        """One that takes after both."""

    def as_text(self, deck: Deck, language: Language) -> str:
        """Its list, as a file would hold it."""


@dataclass(frozen=True)
class Cards(Generic[SetupT, StateT]):
    """The game's setup must have `cards`, by id, and each seat's deck in `decks`."""

    # With those of some packs, under the game's options.
    ready_decks: Callable[[Sequence[Source], Any], Sequence[Deck]]
    # Of the cards in a setup's decks.
    faces: Callable[[SetupT], Sequence[Face]]
    face_type: type[Face]
    # The editions that these packs and decks are for. A deck's id has none.
    claims: Callable[[Sequence[Source], Sequence[Source]], Sequence[Claim]]
    # What is allowed in those files, but worth a line to the user.
    remarks: Callable[[Sequence[Source], Sequence[Source], Edition, Language], Sequence[str]]
    # Each seat's secret cards, for the replay.
    hands: Callable[[StateT], list[list[str]]]
    # From a setup's cards, the ready-made decks, and the luck for all its choices.
    deck_builder: Callable[[SetupT, Sequence[Deck], Random], DeckBuilder]


def decks_of(setup: Setup | None) -> Sequence[Deck]:
    """None at all in a game without cards."""
    return getattr(setup, "decks", ())


def cards_of(setup: Setup) -> Mapping[str, object]:
    """The definitions that a setup has pinned, by id; none in a game without cards."""
    return getattr(setup, "cards", {})
