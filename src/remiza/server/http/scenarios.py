"""Routes for the career's chapters, puzzles and users' own scenarios. They serve the page."""

import msgspec
from fastapi import APIRouter, Request, Response

from remiza.api import loads
from remiza.core.briefs import Brief
from remiza.core.text import Language
from remiza.core.workshop import LARGEST_PACK
from remiza.server.http.json_bodies import language_of, reply
from remiza.server.http.origins import address_of
from remiza.server.http.requests import in_worker, read_body, read_upload, server_of
from remiza.server.jobs import scenarios as jobs
from remiza.server.messages import NewScenario, Seated
from remiza.server.room.table import new_token, owner_of
from remiza.server.runtime.threads import in_thread

router = APIRouter(prefix="/api/scenarios", include_in_schema=False)


@router.get("/{game}")
async def list_scenarios(game: str) -> Response:
    """The briefs of the built-in ones, in order of play."""
    return reply(msgspec.Raw(await in_thread(jobs.list_briefs, game)))


@router.get("/{game}/twists")
async def list_twists(game: str) -> Response:
    """The cards that chapters put in force, which are in no edition."""
    return reply(msgspec.Raw(await in_thread(jobs.list_twists, game)))


@router.post("")
async def play_built_in(request: Request) -> Response:
    """Seats the sender at a puzzle or a chapter, which has already begun."""
    body: NewScenario = await read_body(request, NewScenario)
    server_of(request).throttle.new_tables.spend(address_of(request))
    started = await in_thread(jobs.start_built_in, body)
    return await _seat(request, *started, body.name, body.language)


@router.post("/{game}/file")
async def play_file(request: Request, game: str, file: str, name: str) -> Response:
    """Seats the sender, under that name, at the scenario in the body."""
    content = await read_upload(request, LARGEST_PACK)
    started = await in_worker(request, jobs.start_file, game, content, file[-80:])
    server_of(request).throttle.new_tables.spend(address_of(request))
    return await _seat(request, *started, name, language_of(request))


async def _seat(
    request: Request, saved: str, brief: Brief, name: str, language: Language
) -> Response:
    match, token = await in_thread(loads, saved), new_token()
    server = server_of(request)
    table = await server.create_against_bots(match, name, owner_of(token), brief, language)
    return reply(Seated(table.code, 0, token))
