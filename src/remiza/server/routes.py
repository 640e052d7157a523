"""The HTTP API."""

from typing import Annotated, Any, get_args

import msgspec
from fastapi import APIRouter, Query, Request, Response

from remiza.api import new_bot
from remiza.bots import levels_of
from remiza.core.errors import RemizaError
from remiza.games import GAMES, find_game
from remiza.server import decks, messages, seating
from remiza.server.gate import address_of
from remiza.server.messages import (
    Advice,
    ChatLine,
    GameInfo,
    Join,
    LogEntry,
    NewLesson,
    NewTable,
    Relink,
    Seated,
    TableView,
)
from remiza.server.names import clean_line
from remiza.server.openapi import describe
from remiza.server.replays import LARGEST_FILE, Replay, read_replay
from remiza.server.table import Draft, new_token, owner_of
from remiza.server.visits import (
    bench_for,
    hall_of,
    read_body,
    token_of,
    viewed,
    visit,
    visit_seated,
)
from remiza.server.wire import LARGEST_PACK, read_bytes, reply
from remiza.server.workshop_jobs import shelve

router = APIRouter()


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
    token, body = new_token(), await read_body(request, NewTable)
    hall_of(request).gate.new_tables.spend(address_of(request))
    table = await hall_of(request).create(body, owner_of(token))
    return reply(Seated(table.code, table.seats_of(table.host)[0], token))


@router.post("/api/lessons", openapi_extra=describe(Seated, NewLesson))
async def create_lesson(request: Request) -> Response:
    """Starts a guided first game."""
    token, body = new_token(), await read_body(request, NewLesson)
    hall_of(request).gate.new_tables.spend(address_of(request))
    table = await hall_of(request).create_lesson(body, owner_of(token))
    return reply(Seated(table.code, 0, token))


@router.post("/api/tables/{code}/join", openapi_extra=describe(Seated, Join))
async def join_table(request: Request, code: str) -> Response:
    """Takes a free seat, or adds one. Sent with a token, it gives that token another seat."""
    body = await read_body(request, Join)
    runner, _ = await visit(request, code)
    token = token_of(request) or new_token()
    hall_of(request).gate.moves.spend(address_of(request))
    seat = await runner.change(lambda draft: seating.join(draft, body, owner_of(token)))
    runner.hear(owner_of(token))
    return reply(Seated(runner.table.code, seat, token))


@router.post("/api/tables/{code}/relink", openapi_extra=describe(Seated, Relink, token=True))
async def relink_seat(request: Request, code: str) -> Response:
    """Gives a seat a new token, and ends its old one. For your own seat, or the host for any."""
    body, token = await read_body(request, Relink), new_token()
    runner, asker = await visit_seated(request, code)
    hall_of(request).gate.moves.spend(address_of(request))

    def relink(draft: Draft) -> None:
        seating.relink(draft, draft.table.acting_seat(asker, None), body.target, owner_of(token))

    await runner.change(relink)
    runner.hear(owner_of(token))
    return reply(Seated(runner.table.code, body.target, token))


@router.get("/api/tables/{code}", openapi_extra=describe(TableView))
async def read_table(request: Request, code: str, seat: int | None = None) -> Response:
    """The table as your seat sees it. Without a token, as a spectator does."""
    return reply((await viewed(request, code, seat))[1])


@router.get("/api/tables/{code}/log", openapi_extra=describe(list[LogEntry]))
async def read_log(
    request: Request,
    code: str,
    since: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    seat: int | None = None,
) -> Response:
    """The events after a step."""
    runner, view = await viewed(request, code, seat)
    return reply(await runner.log(view.seat, since))


@router.get("/api/tables/{code}/chat", openapi_extra=describe(list[ChatLine]))
async def read_chat(request: Request, code: str) -> Response:
    """The latest lines of the chat."""
    runner, _ = await visit(request, code)
    return reply(await runner.chat())


@router.get("/api/tables/{code}/hint", openapi_extra=describe(Advice, token=True))
async def read_hint(request: Request, code: str, seat: int | None = None) -> Response:
    """What the `normal` bot would do, from your view alone."""
    _, table = await viewed(request, code, seat)
    if table.seat is None:
        raise RemizaError("no-token")
    hall_of(request).gate.moves.spend(address_of(request))
    bot = new_bot("normal", await _setup(request, code), seed=0)
    return reply(Advice(list(bot.choose(table.view))))


@router.get("/api/replays/{replay}", openapi_extra=describe(Replay))
async def read_stored_replay(request: Request, replay: str) -> Response:
    """A finished game with its hands open. Saved as it is, this is the replay's file."""
    hall_of(request).gate.jobs.spend(address_of(request))
    return reply(msgspec.Raw(await hall_of(request).replay(replay)))


@router.post("/api/replays", openapi_extra=describe(Replay, Replay))
async def open_replay_file(request: Request) -> Response:
    """Checks a replay file from any server, and returns it in today's format. Nothing is kept."""
    file = await read_bytes(request, LARGEST_FILE)
    return reply(msgspec.Raw(await bench_for(request).run(read_replay, file)))


@router.get("/api/tables/{code}/setup", openapi_extra=describe(dict[str, Any]))
async def read_setup(request: Request, code: str) -> Response:
    """The options, card definitions and deck lists that the game has pinned."""
    return reply(await _setup(request, code))


@router.get("/api/tables/{code}/cards", openapi_extra=describe(list[Any]))
async def read_cards(request: Request, code: str) -> Response:
    """The cards in the game's decks, with their rules text. In the lobby, all that there are."""
    runner, _ = await visit(request, code)
    game = find_game(runner.table.game)
    if runner.match is not None:
        return reply(game.faces(runner.match.setup))
    if runner.shelf is None:
        return reply(game.faces(None))
    return reply(await bench_for(request).run(decks.workshop_of(game).shelf_faces, runner.shelf))


@router.get("/api/tables/{code}/decks", openapi_extra=describe(list[Any]))
async def read_decks(request: Request, code: str) -> Response:
    """The decks that can be picked by their id, or once the game has started, each seat's."""
    runner, _ = await visit(request, code)
    setup = runner.match.setup if runner.match else decks.shelf_of(runner.table, runner.shelf)
    return reply(getattr(setup, "decks", ()))


@router.post("/api/tables/{code}/pack", openapi_extra=describe(TableView, token=True))
async def load_pack(request: Request, code: str, file: str = "pack.toml") -> Response:
    """The host loads the pack in the body, as the format of `file`. An empty body unloads it."""
    runner, owner = await visit_seated(request, code)
    name = clean_line(file[-60:], 60)
    content = await read_bytes(request, LARGEST_PACK)
    shelf = (
        await bench_for(request).run(shelve, runner.table.game, content, name) if content else None
    )
    await runner.change(
        lambda draft: decks.load_pack(draft, draft.table.acting_seat(owner, None), name, shelf)
    )
    return reply(runner.view(owner, None))


async def _setup(request: Request, code: str) -> Any:
    runner, _ = await visit(request, code)
    if runner.match is None:
        raise RemizaError("not-started")
    return runner.match.setup


def _add_command_route(kind: type[messages.Command]) -> None:
    async def obey(request: Request, code: str) -> Response:
        command = await read_body(request, kind)
        runner, owner = await visit_seated(request, code)
        repeated = await hall_of(request).obey(runner, owner, command)
        headers = {"Idempotent-Replayed": "true"} if repeated else None
        return reply(runner.view(owner, command.seat), headers=headers)

    name = str(kind.__struct_config__.tag)
    extra = describe(TableView, kind, token=True)
    path = f"/api/tables/{{code}}/{name}"
    router.post(path, name=name, description=kind.__doc__, openapi_extra=extra)(obey)


for _kind in get_args(messages.AnyCommand):
    _add_command_route(_kind)
