"""The workshop's routes. They serve the page, and are not part of the public API."""

from collections.abc import AsyncIterator

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from remiza.api import loads
from remiza.core.assets import icons
from remiza.core.editions import DEFAULT_EDITION, Edition
from remiza.core.errors import RemizaError
from remiza.core.game import workshop_of
from remiza.core.workshop import LARGEST_PACK
from remiza.games import find_game
from remiza.lab import trial
from remiza.server.http.json_bodies import language_of, problem_of, reply
from remiza.server.http.origins import address_of
from remiza.server.http.requests import in_worker, read_upload, server_of, table_for
from remiza.server.jobs import workshop as jobs
from remiza.server.messages import Seated
from remiza.server.room.decks import pool_without_brought
from remiza.server.room.table import new_token, owner_of
from remiza.server.runtime.threads import in_thread

router = APIRouter(prefix="/api/workshop", include_in_schema=False)

MOST_ICONS = 48
_JOBS = {
    "review": (jobs.review, "application/json"),
    "card-form": (jobs.card_form, "application/json"),
    "read-deck": (jobs.read_deck, "application/json"),
    "write-deck": (jobs.write_deck, "application/json"),
    "carry-deck": (jobs.carry_deck, "application/json"),
    "write-pack": (jobs.write_pack, "application/octet-stream"),
    "print": (jobs.print_pdf, "application/pdf"),
}


@router.get("/icons")
def search_icons(words: str = "") -> Response:
    """The names that contain every word, shortest first."""
    wanted = words.lower().split()[:8]
    found = [name for name in icons() if all(word in name for word in wanted)]
    return reply(sorted(found, key=len)[:MOST_ICONS])


@router.get("/{game}")
async def catalogue(game: str, edition: Edition = DEFAULT_EDITION) -> Response:
    """The built-in cards and decks, and the bounds on new ones."""
    return reply(await in_thread(workshop_of(find_game(game)).catalogue, edition))


@router.post("/{game}/read-pack")
async def read_pack(request: Request, game: str, file: str, work: int = 0) -> Response:
    """What the file in the body changes. Before it come `work` bytes of the user's own packs."""
    body = await read_upload(request, LARGEST_PACK + min(max(work, 0), LARGEST_PACK))
    job = (game, body[work:], file[-80:], body[:work], language_of(request))
    pack = await in_worker(request, jobs.read_pack, *job)
    return reply(msgspec.Raw(pack))


@router.post("/{game}/sandbox")
async def try_card(request: Request, game: str) -> Response:
    """Seats the sender at a table where the card is in hand."""
    body, server, token = await read_upload(request, LARGEST_PACK), server_of(request), new_token()
    server.throttle.new_tables.spend(address_of(request))
    name, saved, brief = await in_worker(request, jobs.start_sandbox, game, body)
    match, language = await in_thread(loads, saved), language_of(request)
    table = await server.create_against_bots(match, name, owner_of(token), brief, language)
    return reply(Seated(table.code, 0, token))


@router.post("/tables/{code}/carry-deck")
async def carry_deck_to_table(request: Request, code: str) -> Response:
    """A deck of another edition as it would be with that lobby's cards. It is not yet picked."""
    body = await read_upload(request, LARGEST_PACK)
    runner, _ = await table_for(request, code)
    pool = pool_without_brought(runner.table, runner.pool)  # so that its own all come anew
    job = (runner.table.game, body, language_of(request), pool)
    return reply(msgspec.Raw(await in_worker(request, jobs.carry_deck, *job)))


@router.post("/{game}/trial")
async def try_deck(request: Request, game: str) -> Response:
    """A line of JSON for each few games. The trial ends when its reader goes."""
    pool = server_of(request).jobs
    pool.check_room_for_a_trial()
    prepared = await in_worker(
        request, jobs.prepare_trial, game, await read_upload(request, LARGEST_PACK)
    )

    async def lines() -> AsyncIterator[bytes]:
        wins = 0.0
        try:
            async with pool.own_worker() as worker:
                for start in range(0, trial.GAMES, trial.GAMES_PER_JOB):
                    wins += await pool.run_in(worker, trial.count_wins, *prepared, start)
                    yield _line(trial.progress(wins, start + trial.GAMES_PER_JOB))
        except RemizaError as error:
            yield _line(problem_of(request, error))

    # As an event stream, it is neither compressed nor held back by a proxy.
    headers = {"X-Accel-Buffering": "no", "Cache-Control": "no-store"}
    return StreamingResponse(lines(), media_type="text/event-stream", headers=headers)


def _line(content: object) -> bytes:
    return b"data: " + msgspec.json.encode(content) + b"\n\n"


@router.post("/{game}/{name}")
async def run_job(request: Request, game: str, name: str) -> Response:
    """Hands the body, unread, to the job of that name in a worker process."""
    if name not in _JOBS:
        raise RemizaError("no-such-route")
    (job, media_type), body = _JOBS[name], await read_upload(request, LARGEST_PACK)
    content = await in_worker(request, job, game, body, language_of(request))
    return Response(content, media_type=media_type, headers={"Cache-Control": "no-store"})
