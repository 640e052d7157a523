"""Reading the JSON that a client has sent into a typed message."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

import msgspec

from remiza.core.errors import RemizaError
from remiza.server.limits import Limits

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEPTH = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_decoder = cache(msgspec.json.Decoder)


def decode(data: bytes | str, kind: Any) -> Any:
    """Raises `malformed-request`, with the cause, unless the JSON fits that type."""
    try:
        return _decoder(kind).decode(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as fault:
        raise RemizaError("malformed-request", cause=str(fault)[:200]) from None


def decode_message(data: bytes, kind: Any, limits: Limits) -> Any:
    """Like `decode`, but first holds the data to the limits of size and nesting."""
    if len(data) > limits.message_kb * 1024:
        raise RemizaError("too-large", kilobytes=limits.message_kb)
    if data.count(b"[") + data.count(b"{") > limits.nesting:
        steps = (_DEPTH.get(token[0], 0) for token in _STRING_OR_BRACKET.findall(data))
        if max(accumulate(steps)) > limits.nesting:
            raise RemizaError("too-deep", most=limits.nesting)
    return decode(data, kind)
