"""Routes for what a table plays with: games, cards, decks and packs."""

from collections.abc import Sequence
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from remiza.bots import levels_of
from remiza.core.cards import Face, decks_of
from remiza.core.editions import DEFAULT_EDITION, Claim, Edition, edition_of
from remiza.core.game import AnyGame, workshop_of
from remiza.core.options import option_fields
from remiza.core.printing import PrintOrder
from remiza.core.protocol import Setup
from remiza.core.workshop import LARGEST_PACK
from remiza.games import GAMES, find_game
from remiza.server.http.json_bodies import reply
from remiza.server.http.openapi import describe
from remiza.server.http.requests import (
    in_worker,
    read_upload,
    started,
    table_for,
    table_for_player,
)
from remiza.server.jobs.workshop import read_card_pool
from remiza.server.messages import (
    GameInfo,
    TableView,
)
from remiza.server.room import decks
from remiza.server.room.names import clean_line
from remiza.server.runtime.threads import in_thread

router = APIRouter()


def _built_in(game: AnyGame, edition: Edition) -> Setup | None:
    return game.workshop.card_pool({"edition": edition}) if game.workshop else None


def _faces(game: AnyGame, pool: Setup | None) -> Sequence[Face]:
    return workshop_of(game).pool_faces(pool) if pool else ()


def _deck_lists(setup: Setup | None) -> list[Any]:
    """Each names its edition, so that it means the same when it is posted back."""
    return [msgspec.to_builtins(deck) | {"edition": edition_of(setup)} for deck in decks_of(setup)]


@router.get("/api/games", openapi_extra=describe(list[GameInfo]))
async def list_games(edition: Edition = DEFAULT_EDITION) -> Response:
    """The games, with their bots, default options and that edition's ready-made decks."""
    return reply(
        [
            GameInfo(
                id=game.id,
                min_players=game.min_players,
                max_players=game.max_players,
                bots=list(levels_of(game)),
                characters=list(game.bots.characters),
                options=msgspec.to_builtins(game.options_type()),
                decks=_deck_lists(_built_in(game, edition)),
                option_fields=option_fields(game.options_type),
                print_fields=option_fields(PrintOrder) if game.printing else [],
            )
            for game in GAMES.values()
        ]
    )


@router.get("/api/games/{game}/cards", openapi_extra=describe(list[Any]))
async def list_cards(game: str, edition: Edition = DEFAULT_EDITION) -> Response:
    """A game's built-in cards, with their rules text."""
    rules = find_game(game)
    return reply(await in_thread(_faces, rules, _built_in(rules, edition)))


@router.get("/api/tables/{code}/setup", openapi_extra=describe(dict[str, Any]))
async def read_setup(request: Request, code: str) -> Response:
    """The options, card definitions and deck lists that the game has pinned."""
    runner, _ = await table_for(request, code)
    return reply(started(runner).setup)


@router.get("/api/tables/{code}/cards", openapi_extra=describe(list[Any]))
async def read_cards(request: Request, code: str) -> Response:
    """The cards in the game's decks, with their rules text. In the lobby, all that there are."""
    runner, _ = await table_for(request, code)
    game = find_game(runner.table.game)
    if runner.match is not None:
        return reply(await runner.faces())
    pool = decks.card_pool(runner.table, runner.pool)
    if pool is decks.pool_without_brought(runner.table, None):  # the built-in one
        return reply(await in_thread(_faces, game, pool))
    return reply(await in_worker(request, workshop_of(game).pool_faces, pool))


@router.get("/api/tables/{code}/decks", openapi_extra=describe(list[Any]))
async def read_decks(request: Request, code: str) -> Response:
    """The decks that can be picked by their id, or once the game has started, each seat's."""
    runner, _ = await table_for(request, code)
    setup = runner.match.setup if runner.match else decks.card_pool(runner.table, runner.pool)
    return reply(_deck_lists(setup))


@router.post("/api/tables/{code}/pack", openapi_extra=describe(TableView, token=True))
async def load_pack(request: Request, code: str, file: str = "pack.toml") -> Response:
    """The host loads the pack in the body, as the format of `file`. An empty body unloads it."""
    runner, owner = await table_for_player(request, code)
    runner.table.require_host(owner, runner.audience.away)  # before the slow work, and after it
    name = clean_line(file[-60:], 60)
    content = await read_upload(request, LARGEST_PACK)
    job = (runner.table.game, content, name, runner.table.options.get("edition"))
    pool, claim = (
        await in_worker(request, read_card_pool, *job) if content else (None, Claim(name, None))
    )
    await runner.change(
        lambda draft: decks.load_pack(draft, draft.table.acting_seat(owner, None), claim, pool)
    )
    return reply(runner.view(owner, None))
