"""Routes for making, joining, reading and commanding a table."""

from typing import Annotated, get_args

from fastapi import APIRouter, Query, Request, Response

from remiza.api import new_bot
from remiza.core.errors import RemizaError
from remiza.server import messages
from remiza.server.http.json_bodies import reply
from remiza.server.http.openapi import describe
from remiza.server.http.origins import address_of
from remiza.server.http.requests import (
    read_body,
    server_of,
    started,
    table_for,
    table_for_player,
    token_of,
    view_for,
)
from remiza.server.messages import (
    Advice,
    Applause,
    ChatLine,
    Join,
    LogEntry,
    NewLesson,
    NewTable,
    Relink,
    Seated,
    TableView,
)
from remiza.server.room import puzzles, seating, writing
from remiza.server.room.table import Draft, Seat, new_token, owner_of
from remiza.server.runtime.links import change_hands

router = APIRouter()


@router.post("/api/tables", openapi_extra=describe(Seated, NewTable))
async def create_table(request: Request) -> Response:
    """Makes a table. Each seat is "human" or a bot level, and the first human is the host."""
    token, body = new_token(), await read_body(request, NewTable)
    server_of(request).throttle.new_tables.spend(address_of(request))
    table = await server_of(request).create(body, owner_of(token))
    return reply(Seated(table.code, table.seats_of(table.host)[0], token))


@router.post("/api/lessons", openapi_extra=describe(Seated, NewLesson))
async def create_lesson(request: Request) -> Response:
    """Starts a guided first game."""
    token, body = new_token(), await read_body(request, NewLesson)
    server_of(request).throttle.new_tables.spend(address_of(request))
    table = await server_of(request).create_lesson(body, owner_of(token))
    return reply(Seated(table.code, 0, token))


@router.post("/api/tables/{code}/join", openapi_extra=describe(Seated, Join))
async def join_table(request: Request, code: str) -> Response:
    """Takes a free seat, or adds one. Sent with a token, it gives that token another seat."""
    body = await read_body(request, Join)
    runner, _ = await table_for(request, code)
    token = token_of(request) or new_token()
    server_of(request).throttle.moves.spend(address_of(request))
    seat = await runner.change(lambda draft: seating.join(draft, body, owner_of(token)))
    runner.hear(owner_of(token))
    return reply(Seated(runner.table.code, seat, token))


@router.post("/api/tables/{code}/relink", openapi_extra=describe(Seated, Relink, token=True))
async def relink_seat(request: Request, code: str) -> Response:
    """Gives a seat a new token, and ends its old one. For your own seat, or the host for any."""
    body, token = await read_body(request, Relink), new_token()
    runner, asker = await table_for_player(request, code)
    server_of(request).throttle.moves.spend(address_of(request))

    def relink(draft: Draft) -> Seat | None:
        return seating.relink(draft, draft.table.acting_seat(asker, None), body, owner_of(token))

    await change_hands(server_of(request).open, runner, relink, owner_of(token))
    runner.hear(owner_of(token))
    return reply(Seated(runner.table.code, body.target, token))


@router.post("/api/tables/{code}/applause", openapi_extra=describe(TableView, Applause))
async def applaud(request: Request, code: str) -> Response:
    """Votes for a find as a party's audience, for an award that changes no score."""
    body = await read_body(request, Applause)
    runner, _ = await table_for(request, code)
    server_of(request).throttle.moves.spend(address_of(request))
    await runner.change(lambda draft: writing.applaud(draft, body))
    return reply(runner.view(None, None))


@router.get("/api/tables/{code}", openapi_extra=describe(TableView))
async def read_table(request: Request, code: str, seat: int | None = None) -> Response:
    """The table as your seat sees it. Without a token, as a spectator does."""
    return reply((await view_for(request, code, seat))[1])


@router.get("/api/tables/{code}/log", openapi_extra=describe(list[LogEntry]))
async def read_log(
    request: Request,
    code: str,
    since: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    seat: int | None = None,
) -> Response:
    """The events after a step."""
    runner, view = await view_for(request, code, seat)
    return reply(await runner.log(view.seat, since))


@router.get("/api/tables/{code}/chat", openapi_extra=describe(list[ChatLine]))
async def read_chat(request: Request, code: str) -> Response:
    """The latest lines of the chat."""
    runner, _ = await table_for(request, code)
    return reply(await runner.chat())


@router.get("/api/tables/{code}/hint", openapi_extra=describe(Advice, token=True))
async def read_hint(request: Request, code: str, seat: int | None = None) -> Response:
    """What the `normal` bot would do, from your view alone. It would mislead in a puzzle."""
    runner, table = await view_for(request, code, seat)
    if table.seat is None:
        raise RemizaError("no-token")
    if puzzles.is_puzzle(runner.table):
        raise RemizaError("puzzle-has-a-hint")
    server_of(request).throttle.moves.spend(address_of(request))
    setup = started(runner).setup
    move = await runner.work_out(lambda: new_bot("normal", setup, seed=0).choose(table.view))
    return reply(Advice(list(move)))


def _add_command_route(kind: type[messages.Command]) -> None:
    async def obey(request: Request, code: str) -> Response:
        command = await read_body(request, kind)
        runner, owner = await table_for_player(request, code)
        repeated = await server_of(request).obey(runner, address_of(request), owner, command)
        headers = {"Idempotent-Replayed": "true"} if repeated else None
        return reply(runner.view(owner, command.seat), headers=headers)

    name = str(kind.__struct_config__.tag)
    extra = describe(TableView, kind, token=True)
    path = f"/api/tables/{{code}}/{name}"
    router.post(path, name=name, description=kind.__doc__, openapi_extra=extra)(obey)


for _kind in get_args(messages.AnyCommand):
    _add_command_route(_kind)
