"""Puts the web application together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from remiza.core.errors import RemizaError
from remiza.server.http import (
    cards,
    live,
    pages,
    replays,
    reviews,
    scenarios,
    table_cards,
    tables,
    workshop,
)
from remiza.server.http.json_bodies import error_reply, reply
from remiza.server.http.openapi import add_components
from remiza.server.limits import Limits
from remiza.server.runtime.clock import Clock
from remiza.server.runtime.housekeeping import Housekeeping
from remiza.server.runtime.table_server import TableServer
from remiza.store.queries import Store

log = logging.getLogger(__name__)


async def _refuse(request: Request, fault: Exception) -> Response:
    if isinstance(fault, RequestValidationError):
        first = fault.errors()[0]
        fault = RemizaError("malformed-request", cause=f"{first['loc'][-1]}: {first['msg']}")
    elif isinstance(fault, HTTPException):
        if fault.status_code == 404 and (page := pages.page_for_stray(request)):
            return page
        fault = RemizaError("wrong-method" if fault.status_code == 405 else "no-such-route")
    assert isinstance(fault, RemizaError)
    return error_reply(request, fault)


def _head_as_get(app: ASGIApp) -> ASGIApp:
    """The HTTP server still knows that it was a HEAD, and leaves the body out."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        is_head = scope.get("method") == "HEAD"
        await app({**scope, "method": "GET"} if is_head else scope, receive, send)

    return answer


def create_app(
    database: Engine,
    *,
    clock: Clock | None = None,
    public_url: str | None = None,
    limits: Limits | None = None,
    keep_days: int | None = None,
    abandoned_days: int | None = None,
) -> FastAPI:
    """The ASGI application over an open database, which it closes when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.server = server = TableServer(
            Store(database), clock or Clock(), limits or Limits()
        )
        housekeeping = Housekeeping(server, keep_days, abandoned_days)
        await housekeeping.start()
        log.info("The server started", extra={"version": app.version})
        yield
        await housekeeping.stop()
        await server.stop()
        log.info("The server stopped")

    # FastAPI's documentation pages load scripts from the internet, which a party may not have.
    app = FastAPI(
        title="Remiza",
        version=version("remiza"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.public_url = public_url

    @app.get("/healthz")
    async def health() -> Response:
        """Answers while the server is up."""
        return reply({"ok": True})

    @app.get("/api/server")
    async def describe_server() -> Response:
        """The release, the address for invitations if one was given, and the longest texts."""
        most: Limits = app.state.server.limits
        lengths = {"name_length": most.name_length, "chat_length": most.chat_length}
        return reply({"version": app.version, "public_url": public_url, **lengths})

    for routes in (tables, cards, replays, reviews, scenarios, table_cards, workshop, live, pages):
        app.include_router(routes.router)
    for kind in (RemizaError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(_head_as_get)
    add_components(app)
    return app
