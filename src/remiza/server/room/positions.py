"""How a replay's positions are stored: each is compressed against the one before it.

A position is a spectator's view with the hands beside it, so reading one needs no rules.
"""

import zlib
from collections.abc import Container, Iterable, Iterator
from itertools import pairwise

import msgspec

from remiza.core.match import Match, open_hands

_WHOLE, _CHANGED = b"w", b"c"
_RAW_DEFLATE = -15
_WINDOW = 32 * 1024  # how far back deflate can look


def position_of(match: Match) -> bytes:
    """As JSON, before it is compressed."""
    return msgspec.json.encode({"view": match.view(None), "hands": open_hands(match)})


def checksum(position: bytes) -> int:
    """By which a reopened table knows that it can compress against the same bytes."""
    return zlib.crc32(position)


def pack(position: bytes, previous: bytes | None) -> bytes:
    """It is stored whole if there is no previous position, or one too long to be of any help."""
    if previous and len(previous) > _WINDOW:
        previous = None
    packer = zlib.compressobj(3, wbits=_RAW_DEFLATE, memLevel=6, zdict=previous or b"")
    return (_CHANGED if previous else _WHOLE) + packer.compress(position) + packer.flush()


def unpack_all(stored: Iterable[bytes], but: Container[int] = ()) -> Iterator[bytes]:
    """They must come in order, from the first. One left out is read only if the next needs it."""
    position = b""
    for index, (packed, following) in enumerate(pairwise([*stored, _WHOLE])):
        if index not in but or following[:1] == _CHANGED:
            previous = position if packed[:1] == _CHANGED else b""
            position = zlib.decompressobj(_RAW_DEFLATE, zdict=previous).decompress(packed[1:])
        if index not in but:
            yield position
