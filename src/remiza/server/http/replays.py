"""Routes for finished games."""

import msgspec
from fastapi import APIRouter, Request, Response

from remiza.server.http.json_bodies import reply
from remiza.server.http.openapi import describe
from remiza.server.http.origins import address_of
from remiza.server.http.requests import (
    in_worker,
    read_upload,
    server_of,
    while_asked,
)
from remiza.server.jobs.replays import LARGEST_FILE, Replay, read_replay

router = APIRouter()


@router.get("/api/replays/{replay}", openapi_extra=describe(Replay))
async def read_stored_replay(request: Request, replay: str) -> Response:
    """A finished game with its hands open. Saved as it is, this is the replay's file."""
    server_of(request).throttle.jobs.spend(address_of(request))
    building = server_of(request).replay(replay, address_of(request))
    return reply(msgspec.Raw(await while_asked(request, building)))


@router.post("/api/replays", openapi_extra=describe(Replay, Replay))
async def open_replay_file(request: Request) -> Response:
    """Checks a replay file from any server, and returns it in today's format. Nothing is kept."""
    file = await read_upload(request, LARGEST_FILE)
    return reply(msgspec.Raw(await in_worker(request, read_replay, file)))
