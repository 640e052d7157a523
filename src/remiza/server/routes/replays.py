"""Routes for finished games."""

import msgspec
from fastapi import APIRouter, Request, Response

from remiza.server.gate import address_of
from remiza.server.replays import LARGEST_FILE, Replay, read_replay
from remiza.server.routes.openapi import describe
from remiza.server.routes.visits import (
    bench_for,
    hall_of,
    read_upload,
)
from remiza.server.wire import reply

router = APIRouter()


@router.get("/api/replays/{replay}", openapi_extra=describe(Replay))
async def read_stored_replay(request: Request, replay: str) -> Response:
    """A finished game with its hands open. Saved as it is, this is the replay's file."""
    hall_of(request).gate.jobs.spend(address_of(request))
    return reply(msgspec.Raw(await hall_of(request).replay(replay)))


@router.post("/api/replays", openapi_extra=describe(Replay, Replay))
async def open_replay_file(request: Request) -> Response:
    """Checks a replay file from any server, and returns it in today's format. Nothing is kept."""
    file = await read_upload(request, LARGEST_FILE)
    return reply(msgspec.Raw(await bench_for(request).run(read_replay, file)))
