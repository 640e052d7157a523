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
_SHARED_DEPTH = 2  # such as `view.players`. Above it, each seat has its own
_At = tuple[str | int, ...]


class Differences:
    """Remembers the parts that it has compared, since a table's viewers share most of them."""

    def __init__(self) -> None:
        # Both parts are kept with their edits, so that no others can come to have their ids.
        self._known: dict[tuple[int, int, _At], tuple[list[Edit], object, object]] = {}

    def between(self, old: Any, new: Any) -> list[Edit]:
        """What turns one's JSON into the other's. No edit adds or removes a key or an item."""
        return self._compare(old, new, ()) if old != new else []

    def _compare(self, old: Any, new: Any, at: _At) -> list[Edit]:
        if (parts := _parts_of(old, new)) is None:
            return [Edit([*at], new)]
        if len(at) != _SHARED_DEPTH:
            return self._within(*parts, at)
        if (key := (id(old), id(new), at)) not in self._known:
            self._known[key] = (self._within(*parts, at), old, new)
        return self._known[key][0]

    def _within(self, keys: Any, olds: Any, news: Any, at: _At) -> list[Edit]:
        edits: list[Edit] = []
        for key, old, new in compress(zip(keys, olds, news, strict=True), map(ne, olds, news)):
            if type(new) in _SCALARS:
                edits.append(Edit([*at, key], new))
            else:
                edits += self._compare(old, new, (*at, key))
        return edits


def _parts_of(old: Any, new: Any) -> tuple[Any, Any, Any] | None:
    """The keys that the two have in common, and the values of each. None if it must go whole."""
    kind: Any = type(new)
    if kind is not type(old):
        return None
    if keys := _keys_of(kind):  # type: ignore[arg-type]
        return keys, astuple(old), astuple(new)
    if kind is dict and old.keys() == new.keys():
        return map(str, new), [old[key] for key in new], new.values()
    if (kind is tuple or kind is list) and _is_worth_splitting(old, new):
        return range(len(new)), old, new
    return None


def _is_worth_splitting(old: Any, new: Any) -> bool:
    """A list of small things that have mostly changed, as moves do, is shorter whole."""
    if not len(old) == len(new) <= LONGEST_LIST:
        return False
    return isinstance(new[0], (Struct, dict)) or 2 * sum(map(ne, old, new)) <= len(new)
