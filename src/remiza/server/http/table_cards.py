"""Where a table meets the workshop. These routes serve the page, and are not in the public API."""

import msgspec
from fastapi import APIRouter, Request, Response

from remiza.core.errors import RemizaError
from remiza.core.protocol import Setup
from remiza.core.workshop import LARGEST_PACK
from remiza.server.http.json_bodies import reply
from remiza.server.http.requests import in_worker, read_upload, table_for, table_for_player
from remiza.server.jobs import table_cards as jobs
from remiza.server.room import bringing
from remiza.server.room.decks import card_pool
from remiza.server.runtime.runner import Runner

router = APIRouter(prefix="/api/workshop/tables/{code}", include_in_schema=False)

LARGEST_OFFER = LARGEST_PACK // 16  # bytes. It is stored with every change of its table


def _cards_at(runner: Runner) -> Setup:
    pool = runner.match.setup if runner.match else card_pool(runner.table, runner.pool)
    if pool is None:
        raise RemizaError("no-cards", game=runner.table.game)
    return pool


@router.post("/bring")
async def bring_deck(request: Request, code: str) -> Response:
    """Picks a deck of one's own, together with its cards."""
    runner, owner = await table_for_player(request, code)
    job = (runner.table.game, await read_upload(request, LARGEST_OFFER))
    offer = await in_worker(request, jobs.read_offer, *job)
    await runner.change(lambda draft: bringing.bring(draft, owner, offer))
    return reply(runner.view(owner, None))


@router.post("/withdraw")
async def withdraw_deck(request: Request, code: str, target: int, stamp: str = "") -> Response:
    """Takes back a deck that one has brought."""
    runner, owner = await table_for_player(request, code)
    stamp = stamp[: bringing.LONGEST_STAMP]
    await runner.change(lambda draft: bringing.withdraw(draft, owner, target, stamp))
    return reply(runner.view(owner, None))


@router.get("/brought")
async def read_brought(request: Request, code: str, digest: str) -> Response:
    """The faces of the cards that came with a deck, whether they are allowed yet or not."""
    runner, _ = await table_for(request, code)
    offers = {seat.brought.digest: seat.brought for seat in runner.table.seats if seat.brought}
    if digest not in offers:
        raise RemizaError("offer-changed")
    job = (runner.table.game, _cards_at(runner), offers[digest].cards)
    return reply(msgspec.Raw(await in_worker(request, jobs.brought_faces, *job)))


@router.post("/print")
async def print_cards(request: Request, code: str) -> Response:
    """A PDF of the cards as this table has them."""
    runner, _ = await table_for(request, code)
    job = (runner.table.game, _cards_at(runner), await read_upload(request, LARGEST_PACK))
    pdf = await in_worker(request, jobs.print_pdf, *job)
    return Response(pdf, media_type="application/pdf", headers={"Cache-Control": "no-store"})
