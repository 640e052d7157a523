"""The difference between two pieces of JSON, for replays and for sockets that ask for it."""

from typing import Annotated, Any

from msgspec import Meta, Struct

LONGEST_LIST = 200  # a longer one that has changed is sent whole, which is quick

Path = Annotated[list[str | int], Meta(max_length=16)]


class Edit(Struct, frozen=True):
    """Puts a value at a path of keys and indices. An empty path replaces the whole."""

    at: Path
    to: Any


def edits_between(old: Any, new: Any) -> list[Edit]:
    """What turns one decoded document into the other. No edit adds or removes a key or an item."""
    edits: list[Edit] = []
    if old != new:
        _compare(old, new, [], edits)
    return edits


def _compare(old: Any, new: Any, at: list[str | int], edits: list[Edit]) -> None:
    keys: Any
    if type(old) is type(new) is dict and old.keys() == new.keys():
        keys = new
    elif type(old) is type(new) is list and len(old) == len(new) <= LONGEST_LIST:
        keys = range(len(new))
    else:
        edits.append(Edit(at, new))
        return
    for key in keys:
        if old[key] != new[key]:
            _compare(old[key], new[key], [*at, key], edits)
