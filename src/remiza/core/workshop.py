"""What a game gives to the workshop and to the press."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from remiza.core.text import Language

if TYPE_CHECKING:
    from remiza.core.protocol import Setup

LARGEST_PACK = 2 * 1024 * 1024  # bytes; a deck list too

PackData = Mapping[str, Any]  # a pack as JSON data, in the shape of its TOML
Millimetres = Annotated[float, Meta(ge=-20, le=20)]


class PrintOrder(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    language: Language = "en"
    paper: Literal["a4", "letter"] = "a4"
    players: Annotated[int, Meta(ge=1, le=16)] = 4
    backs: bool = False
    offset_x: Millimetres = 0  # moves the backs to the right
    offset_y: Millimetres = 0  # and down
    save_ink: bool = False
    extras: bool = True  # trackers and the rules aid


class Workshop(Protocol):
    """A shelf is a setup that holds every card, and as its `decks` all that can be picked."""

    def catalogue(self) -> Any:
        """The built-in cards and decks, and the vocabulary of new ones."""

    def review(self, pack: PackData, language: Language) -> Any:
        """The faces and the faults of a pack that is being written."""

    def read_pack(self, content: bytes, file: str) -> PackData: ...
    def write_pack(self, pack: PackData | None, file_format: str, language: Language) -> bytes: ...
    def read_deck(self, pack: PackData, text: str, file: str) -> Any: ...
    def write_deck(self, pack: PackData, deck: object, language: Language) -> str: ...
    def shelf(self, pack: PackData | None) -> "Setup": ...
    def shelf_faces(self, shelf: Any) -> Any: ...
    def own_deck(self, shelf: Any, deck: object) -> Any:
        """A player's deck, from JSON data, if the rules allow it."""
