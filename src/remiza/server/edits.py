"""The difference between two pieces of JSON, for replays and for sockets that ask for it.

Structs are compared as they are, without being encoded, so a part that two share costs nothing.
"""

from functools import cache
from itertools import compress
from operator import ne
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import astuple

LONGEST_LIST = 200  # a longer one that has changed is sent whole, which is quick

Path = Annotated[list[str | int], Meta(max_length=16)]


class Edit(Struct, frozen=True):
    """Puts a value at a path of keys and indices. An empty path replaces the whole."""

    at: Path
    to: Any


@cache
def _keys_of(kind: type) -> tuple[str, ...] | None:
    """Those that its JSON always has. None for any other struct, and for what is no struct."""
    if not issubclass(kind, Struct):
        return None
    config = kind.__struct_config__
    return None if config.array_like or config.omit_defaults else kind.__struct_encode_fields__


_SCALARS = frozenset({int, float, bool, str, type(None)})
_At = tuple[str | int, ...]


class Differences:
    """Remembers what it has compared, since a table's viewers share most of their views."""

    def __init__(self) -> None:
        # Both objects are kept with their edits, so that no others can come to have their ids.
        self._known: dict[tuple[int, int, _At], tuple[list[Edit], object, object]] = {}

    def between(self, old: Any, new: Any) -> list[Edit]:
        """What turns one's JSON into the other's. No edit adds or removes a key or an item."""
        return self._recall(old, new, ()) if old != new else []

    def _recall(self, old: Any, new: Any, at: _At) -> list[Edit]:
        key = (id(old), id(new), at)
        if (found := self._known.get(key)) is None:
            found = self._known[key] = (self._compare(old, new, at), old, new)
        return found[0]

    def _compare(self, old: Any, new: Any, at: _At) -> list[Edit]:
        kind: Any = type(new)
        keys: Any
        if kind is not type(old):
            return [Edit([*at], new)]
        if keys := _keys_of(kind):  # type: ignore[arg-type]
            old, new = astuple(old), astuple(new)
        elif kind is dict and old.keys() == new.keys():
            keys, old, new = map(str, new), [old[key] for key in new], new.values()
        elif (kind is tuple or kind is list) and _is_worth_splitting(old, new):
            keys = range(len(new))
        else:
            return [Edit([*at], new)]
        edits: list[Edit] = []
        for key, before, after in compress(zip(keys, old, new, strict=True), map(ne, old, new)):
            if type(after) in _SCALARS:
                edits.append(Edit([*at, key], after))
            else:
                edits += self._recall(before, after, (*at, key))
        return edits


def _is_worth_splitting(old: Any, new: Any) -> bool:
    """A list of small things that have mostly changed, as moves do, is shorter whole."""
    if not len(old) == len(new) <= LONGEST_LIST:
        return False
    return isinstance(new[0], (Struct, dict)) or 2 * sum(map(ne, old, new)) <= len(new)
