"""JSON in and out, and errors as replies."""

from typing import Any

import msgspec
from fastapi import Request, Response

from remiza.core.errors import IllegalMove, RemizaError
from remiza.core.text import Language
from remiza.server.messages import Problem

LARGEST_MESSAGE = 64 * 1024
LARGEST_PACK = 2 * 1024 * 1024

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
    429: ("workshop-busy",),
    503: ("store-unavailable",),
}


def decode(data: bytes | str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as fault:
        raise RemizaError("malformed-request", cause=str(fault)[:200]) from None


async def read_bytes(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise RemizaError("too-large", kilobytes=most // 1024)
    return bytes(body)


async def read_body(request: Request, kind: Any) -> Any:
    return decode(await read_bytes(request, LARGEST_MESSAGE) or b"{}", kind)


def reply(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def language_of(request: Request) -> Language:
    return "pl" if request.headers.get("accept-language", "").lower().startswith("pl") else "en"


def problem_of(request: Request, error: RemizaError) -> Problem:
    return Problem(error.code, error.message(language_of(request)), error.details)


def error_reply(request: Request, error: RemizaError) -> Response:
    status = next((status for status, codes in _STATUS.items() if error.code in codes), None)
    problem = problem_of(request, error)
    return reply(problem, status or (422 if isinstance(error, IllegalMove) else 400))
