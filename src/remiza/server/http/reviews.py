"""The review of a finished game. These routes serve the page, and are not in the public API."""

import msgspec
from fastapi import APIRouter, Request, Response

from remiza.server.http.json_bodies import reply
from remiza.server.http.origins import address_of
from remiza.server.http.requests import server_of, table_for_player
from remiza.server.messages import Seated
from remiza.server.room.table import new_token, owner_of

router = APIRouter(prefix="/api/tables/{code}/review", include_in_schema=False)


@router.get("")
async def read_review(
    request: Request, code: str, seat: int | None = None, at_once: bool = False
) -> Response:
    """Your seat's review so far. Ask again until its `progress` is 1.

    With `at_once`, a review that has been begun is not taken further first.
    """
    server, address = server_of(request), address_of(request)
    runner, owner = await table_for_player(request, code)
    server.throttle.jobs.spend(address)
    seat = runner.table.acting_seat(owner, seat)
    kept = server.reviews.so_far(runner, seat) if at_once else None
    report = kept or await server.reviews.advance(runner, seat, address)
    return reply(msgspec.Raw(report), headers={"Cache-Control": "no-store"})


@router.post("/retry")
async def try_again(request: Request, code: str, at: str, seat: int | None = None) -> Response:
    """Seats you at a new table against bots, at a moment that your review names."""
    server, address, token = server_of(request), address_of(request), new_token()
    runner, owner = await table_for_player(request, code)
    seat = runner.table.acting_seat(owner, seat)
    server.throttle.new_tables.spend(address)
    match = await server.reviews.deal_again(runner, seat, at, address)
    table = await server.create_retry(runner.table, seat, match, owner_of(token))
    return reply(Seated(table.code, seat, token))
