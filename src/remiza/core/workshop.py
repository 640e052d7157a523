"""What a game gives to the workshop, where people write cards and decks.

A card pool is a setup that holds every card, and as its `decks` all that can be picked.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from remiza.core.cards import Deck, Face
from remiza.core.editions import Claim, Edition
from remiza.core.protocol import SetupT
from remiza.core.text import Language

LARGEST_PACK = 2 * 1024 * 1024  # bytes; a deck list too

PackData = Mapping[str, Any]  # a pack as JSON data, in the shape of its TOML, `edition` included


class Workshop(Protocol[SetupT]):
    """Packs and decks as they come from a browser. What is only an `object` goes back as JSON."""

    def catalogue(self, edition: Edition) -> object:
        """The built-in cards and decks, and the bounds on new ones."""

    def card_form(self, pack: PackData, card: str, language: Language) -> object:
        """One of the pack's cards, as sentences whose pickers offer what fits."""

    def sandbox(self, pack: PackData, card: str) -> Mapping[str, Any]:
        """A scenario, as data, in which seat 0 can try one of the pack's cards."""

    def review(self, pack: PackData, language: Language) -> object:
        """The faces and the faults of a pack that is being written."""

    def read_pack(
        self, content: bytes, file: str, work: Sequence[PackData], language: Language
    ) -> object:
        """What a file in any of the formats changes, laid over the user's `work` so far."""

    def read_pool(self, content: bytes, file: str, edition: Edition | None) -> tuple[SetupT, Claim]:
        """The file laid over that edition, or else over its own; and the one that it names."""

    def write_pack(
        self, pack: PackData, file_format: str, language: Language, whole: bool = False
    ) -> bytes:
        """If `whole`, with the built-in cards and decks too."""

    def read_deck(self, pack: PackData, text: str, file: str, language: Language) -> object:
        """From a deck list, which may name the pack's cards, with the lines that it skipped."""

    def write_deck(self, pack: PackData, deck: object, language: Language) -> str:
        """A deck list, from JSON data."""

    def card_pool(self, pack: PackData | None) -> SetupT:
        """The built-in cards and decks, with the pack laid over them."""

    def pool_faces(self, pool: SetupT) -> Sequence[Face]:
        """Of all its cards, whether a deck has them or not."""

    def deck_list(self, deck: object) -> Deck:
        """From JSON data, with its `edition` if it names one. It may be illegal."""

    def carry_deck(
        self, pool: SetupT, deck: object, source: PackData | None, language: Language
    ) -> object:
        """A deck of another edition, mended to fit the pool, and what that took.

        With the `source` pack that it was made with, the user's own cards come along.
        """

    def own_cards(self, pack: PackData) -> dict[str, Any]:
        """The pack's cards as checked JSON data, each complete in itself."""

    def with_cards(self, pool: SetupT, cards: Mapping[str, Any]) -> SetupT:
        """The pool with what `own_cards` gave. It is quick, since nothing is checked again."""

    def own_deck(self, pool: SetupT, deck: object) -> Deck:
        """A player's deck, from JSON data, if the rules allow it."""
