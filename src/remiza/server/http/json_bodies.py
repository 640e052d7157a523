"""JSON in and out, and errors as replies."""

import asyncio
import re
from functools import cache
from itertools import accumulate
from typing import Any

import msgspec
from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from remiza.core.errors import IllegalMove, RemizaError
from remiza.core.text import Language
from remiza.server.limits import Limits
from remiza.server.messages import Problem

UPLOAD_SECONDS = 120

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEPTH = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_STATUS = {
    401: ("no-token", "wrong-token"),
    403: ("host-only", "not-your-seat", "table-locked"),
    404: ("no-such-table", "no-such-route", "no-such-replay"),
    405: ("wrong-method",),
    409: (
        *("stale-step", "id-reused", "try-again", "already-started", "not-started", "not-over"),
        *("table-full", "game-over", "nothing-to-undo", "nothing-to-hold", "no-holds-left"),
        *("damaged-save", "save-format", "seat-taken", "not-away", "paused", "out-of-time"),
    ),
    413: ("too-large",),
    429: ("workshop-busy", "too-fast", "server-full"),
    503: ("store-unavailable",),
}


_decoder = cache(msgspec.json.Decoder)


def decode(data: bytes | str, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as fault:
        raise RemizaError("malformed-request", cause=str(fault)[:200]) from None


def decode_message(data: bytes, kind: Any, limits: Limits) -> Any:
    if len(data) > limits.message_kb * 1024:
        raise RemizaError("too-large", kilobytes=limits.message_kb)
    if data.count(b"[") + data.count(b"{") > limits.nesting:
        steps = (_DEPTH.get(token[0], 0) for token in _STRING_OR_BRACKET.findall(data))
        if max(accumulate(steps)) > limits.nesting:
            raise RemizaError("too-deep", most=limits.nesting)
    return decode(data, kind)


async def read_bytes(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise RemizaError("too-large", kilobytes=most // 1024)
    except (ClientDisconnect, TimeoutError):
        raise RemizaError("cut-short") from None
    return bytes(body)


def reply(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", **(headers or {})}
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def language_of(request: Request) -> Language:
    return "pl" if request.headers.get("accept-language", "").lower().startswith("pl") else "en"


def problem_of(request: Request, error: RemizaError) -> Problem:
    return Problem(error.code, error.message(language_of(request)), error.details)


def error_reply(request: Request, error: RemizaError) -> Response:
    status = next((status for status, codes in _STATUS.items() if error.code in codes), None)
    problem = problem_of(request, error)
    return reply(problem, status or (422 if isinstance(error, IllegalMove) else 400))
