"""What happens in a game.

An engine tells a typed `GameEvent` for each thing that it does. Whoever is outside the engine
gets the same thing as an `Event`, which has one shape for every kind, and only ever gains fields.
"""

from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

# "rules" is for what only the engine's own listeners need; it never leaves the engine.
Audience = Literal["everybody", "seat", "rules"]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened. `only` is its audience: one seat, or None for everybody."""

    kind: str
    seat: int | None = None
    data: dict[str, Any] = {}
    only: int | None = None


class GameEvent(Struct, frozen=True, omit_defaults=True, gc=False):
    """The base of a game's events. A subclass's fields become the `data` of its `Event`."""

    kind: ClassVar[str]
    audience: ClassVar[Audience] = "everybody"
    shows_secret: ClassVar[bool] = False  # somebody learns what was hidden, so there is no undo

    seat: int | None


def to_wire(event: GameEvent) -> Event:
    """The event as programs, clients and stored logs have it."""
    data = msgspec.to_builtins(event)
    del data["seat"]
    return Event(event.kind, event.seat, data, event.seat if event.audience == "seat" else None)
