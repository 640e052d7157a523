"""From an HTTP request to its token, its table and its share of the server."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from fastapi import Request
from starlette.requests import HTTPConnection

from remiza.core.errors import RemizaError
from remiza.core.match import Match
from remiza.server.decoding import decode_message
from remiza.server.http.json_bodies import read_bytes
from remiza.server.http.origins import address_of
from remiza.server.messages import TableView
from remiza.server.room.table import owner_of
from remiza.server.runtime.runner import Runner
from remiza.server.runtime.table_server import TableServer

T = TypeVar("T")


def server_of(connection: HTTPConnection) -> TableServer:
    """The one that the application made when it started."""
    server: TableServer = connection.app.state.server
    return server


def token_of(request: Request) -> str | None:
    """The seat's token, or None for a spectator. Basic credentials are meant for a proxy."""
    header = request.headers.get("authorization")
    scheme, _, token = (header or "").partition(" ")
    if header is None or scheme.lower() == "basic":
        return request.headers.get("remiza-token")
    if scheme.lower() != "bearer":
        raise RemizaError("no-token")
    return token.strip()


async def read_body(request: Request, kind: Any) -> Any:
    """The JSON body as that type, within the limits. An empty one counts as `{}`."""
    limits = server_of(request).limits
    return decode_message(
        await read_bytes(request, limits.message_kb * 1024) or b"{}", kind, limits
    )


async def read_upload(request: Request, most: int) -> bytes:
    """A file of up to `most` bytes, if not too many others are on their way in."""
    with server_of(request).throttle.upload():
        return await read_bytes(request, most)


async def table_for(request: Request, code: str) -> tuple[Runner, str | None]:
    """The table, and the hash of the request's token if it has one that fits it."""
    token = token_of(request)
    owner = None if token is None else owner_of(token)
    runner = await server_of(request).admit(code, address_of(request), owner)
    if owner is not None:
        runner.table.acting_seat(owner, None)
        runner.hear(owner)
    request.state.table = runner.table.code
    return runner, owner


async def table_for_player(request: Request, code: str) -> tuple[Runner, str]:
    """The table and the hash of the request's token, for a route that refuses spectators."""
    runner, owner = await table_for(request, code)
    if owner is None:
        raise RemizaError("no-token")
    return runner, owner


async def view_for(request: Request, code: str, seat: int | None) -> tuple[Runner, TableView]:
    """The table, and what the request's token may see of it from that seat."""
    runner, owner = await table_for(request, code)
    acting = None if owner is None else runner.table.acting_seat(owner, seat)
    return runner, runner.view(owner, acting)


def started(runner: Runner) -> Match:
    """The table's match. A lobby has none, and raises `not-started`."""
    if runner.match is None:
        raise RemizaError("not-started")
    return runner.match


async def while_asked(request: Request, work: Awaitable[T]) -> T:
    """Cancels the work if the asker goes away. Any body must have been read by now."""

    async def notice_leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        life.reschedule(0)

    try:
        async with asyncio.timeout(None) as life:
            watching = asyncio.create_task(notice_leaving())
            try:
                return await work
            finally:
                watching.cancel()
    except TimeoutError:
        raise RemizaError("cut-short") from None


async def in_worker(request: Request, job: Callable[..., T], *arguments: object) -> T:
    """Counts a job against the request's address, and runs it in that address's turn.

    It stops if the asker goes away, or if the table that `table_for` has opened is deleted.
    """
    server, address = server_of(request), address_of(request)
    server.throttle.jobs.spend(address)
    table = getattr(request.state, "table", None)
    return await while_asked(
        request, server.jobs.run(job, *arguments, address=address, table=table)
    )
