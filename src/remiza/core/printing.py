"""What a game gives to `remiza.printing`, and what a user asks of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Annotated, Generic, Literal, NamedTuple

from msgspec import Meta, Struct

from remiza.core.cards import Deck
from remiza.core.protocol import SetupT
from remiza.core.text import Language

Millimetres = Annotated[float, Meta(ge=-20, le=20)]


class PrintOrder(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """How to lay out a PDF, and what to put in it beside the cards."""

    language: Language = "en"
    paper: Literal["a4", "letter"] = "a4"
    players: Annotated[int, Meta(ge=1, le=16)] = 4
    backs: bool = False
    offset_x: Millimetres = 0  # moves the backs to the right
    offset_y: Millimetres = 0  # and down
    save_ink: bool = False
    extras: bool = True  # trackers and the rules aid


class PrintData(NamedTuple):
    """What a template reads: its `values`, and the pictures of the `icons` that they name."""

    icons: Sequence[str]
    values: dict[str, object]
    texts: Mapping[str, str] = {}  # those that a user may have written, by their card's name


@dataclass(frozen=True)
class Printing(Generic[SetupT]):
    """A game's print-and-play edition."""

    # Typst source that follows printing/common.typ.
    template: Traversable
    # From a card pool and the decks to print; with none, one of each card.
    data: Callable[[PrintOrder, SetupT, Sequence[Deck]], PrintData]
