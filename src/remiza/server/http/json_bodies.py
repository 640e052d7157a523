"""JSON in and out, and errors as replies."""

import asyncio

import msgspec
from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from remiza.core.errors import IllegalMove, RemizaError
from remiza.core.text import Language
from remiza.server.messages import Problem

UPLOAD_SECONDS = 120

_STATUS = {
    401: ("no-token", "wrong-token"),
    403: ("host-only", "not-your-seat", "table-locked", "just-removed", "host-stays"),
    404: ("no-such-table", "no-such-route", "no-such-replay", "no-such-moment", "no-review"),
    405: ("wrong-method",),
    409: (
        *("stale-step", "id-reused", "try-again", "already-started", "not-started", "not-over"),
        *("table-full", "game-over", "nothing-to-undo", "nothing-to-hold", "no-holds-left"),
        *("damaged-save", "save-format", "seat-taken", "not-away", "paused", "out-of-time"),
        "already-seated",
    ),
    413: ("too-large",),
    429: ("workshop-busy", "too-fast", "server-full"),
    503: ("store-unavailable",),
}


async def read_bytes(request: Request, most: int) -> bytes:
    """The body, refused as soon as it passes `most` bytes or takes too long to arrive."""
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
    """A JSON response that no cache may keep, since it can hold a seat's secrets."""
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", **(headers or {})}
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def language_of(request: Request) -> Language:
    """Polish if that is the browser's first choice, and otherwise English."""
    return "pl" if request.headers.get("accept-language", "").lower().startswith("pl") else "en"


def problem_of(request: Request, error: RemizaError) -> Problem:
    """The error as the API shows it, in the request's language."""
    return Problem(error.code, error.message(language_of(request)), error.details)


def error_reply(request: Request, error: RemizaError) -> Response:
    """The error under the HTTP status for its code: 422 for an illegal move, 400 by default."""
    status = next((status for status, codes in _STATUS.items() if error.code in codes), None)
    problem = problem_of(request, error)
    return reply(problem, status or (422 if isinstance(error, IllegalMove) else 400))
