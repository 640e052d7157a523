"""The HTTP API."""

import secrets
from typing import Annotated, Any, get_args

import msgspec
from fastapi import APIRouter, Query, Request, Response
from starlette.requests import HTTPConnection

from remiza.bots import levels_of
from remiza.core.errors import RemizaError
from remiza.games import GAMES, find_game
from remiza.server import messages
from remiza.server.hall import Hall
from remiza.server.messages import GameInfo, Join, LogEntry, NewTable, Seated, TableView
from remiza.server.openapi import describe
from remiza.server.runner import Runner
from remiza.server.table import owner_of
from remiza.server.wire import read_body, reply

router = APIRouter()


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def _token(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise RemizaError("no-token")
    return token.strip()


async def _viewed(request: Request, code: str, seat: int | None) -> tuple[Runner, TableView]:
    runner, token = await hall_of(request).open(code), _token(request)
    if token is None:
        return runner, runner.view(None, None)
    owner = owner_of(token)
    return runner, runner.view(owner, runner.table.acting_seat(owner, seat))


@router.get("/healthz")
async def health() -> Response:
    """Answers while the server is up."""
    return reply({"ok": True})


@router.get("/api/games", openapi_extra=describe(list[GameInfo]))
async def list_games() -> Response:
    """The games, with their bots, default options and ready-made decks."""
    return reply(
        [
            GameInfo(
                id=game.id,
                min_players=game.min_players,
                max_players=game.max_players,
                bots=list(levels_of(game)),
                options=msgspec.to_builtins(game.options_type()),
                decks=list(game.decks(())),
            )
            for game in GAMES.values()
        ]
    )


@router.get("/api/games/{game}/cards", openapi_extra=describe(list[Any]))
async def list_cards(game: str) -> Response:
    """A game's built-in cards, with their rules text."""
    return reply(find_game(game).faces(None))


@router.post("/api/tables", openapi_extra=describe(Seated, NewTable))
async def create_table(request: Request) -> Response:
    """Makes a table. Each seat is "human" or a bot level, and the first human is the host."""
    token = secrets.token_urlsafe(24)
    table = await hall_of(request).create(await read_body(request, NewTable), owner_of(token))
    return reply(Seated(table.code, table.seats_of(table.host)[0], token))


@router.post("/api/tables/{code}/join", openapi_extra=describe(Seated, Join))
async def join_table(request: Request, code: str) -> Response:
    """Takes a free seat, or adds one. Sent with a token, it gives that token another seat."""
    body = await read_body(request, Join)
    runner, _ = await _viewed(request, code, None)
    token = _token(request) or secrets.token_urlsafe(24)
    return reply(Seated(runner.table.code, await runner.join(body.name, owner_of(token)), token))


@router.get("/api/tables/{code}", openapi_extra=describe(TableView))
async def read_table(request: Request, code: str, seat: int | None = None) -> Response:
    """The table as your seat sees it. Without a token, as a spectator does."""
    return reply((await _viewed(request, code, seat))[1])


@router.get("/api/tables/{code}/log", openapi_extra=describe(list[LogEntry]))
async def read_log(
    request: Request,
    code: str,
    since: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    seat: int | None = None,
) -> Response:
    """The events after a step."""
    runner, view = await _viewed(request, code, seat)
    return reply(await runner.log(view.seat, since))


@router.get("/api/tables/{code}/setup", openapi_extra=describe(dict[str, Any]))
async def read_setup(request: Request, code: str) -> Response:
    """The options, card definitions and deck lists that the game has pinned."""
    return reply(await _setup(request, code))


@router.get("/api/tables/{code}/cards", openapi_extra=describe(list[Any]))
async def read_cards(request: Request, code: str) -> Response:
    """The cards in the game's decks, with their rules text."""
    setup = await _setup(request, code)
    return reply(find_game(setup.game).faces(setup))


async def _setup(request: Request, code: str) -> Any:
    runner = await hall_of(request).open(code)
    if runner.match is None:
        raise RemizaError("not-started")
    return runner.match.setup


def _add_command_route(kind: type[messages.Command]) -> None:
    async def obey(request: Request, code: str) -> Response:
        command = await read_body(request, kind)
        runner, token = await hall_of(request).open(code), _token(request)
        if token is None:
            raise RemizaError("no-token")
        owner = owner_of(token)
        repeated = await runner.obey(owner, command)
        headers = {"Idempotent-Replayed": "true"} if repeated else None
        return reply(runner.view(owner, command.seat), headers=headers)

    name = str(kind.__struct_config__.tag)
    extra = describe(TableView, kind, token=True)
    path = f"/api/tables/{{code}}/{name}"
    router.post(path, name=name, description=kind.__doc__, openapi_extra=extra)(obey)


for _kind in get_args(messages.AnyCommand):
    _add_command_route(_kind)
