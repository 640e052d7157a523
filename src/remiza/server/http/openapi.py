"""Describes msgspec's types in FastAPI's OpenAPI document."""

from functools import cache
from typing import Any

import msgspec
from fastapi import FastAPI

from remiza.games import GAMES
from remiza.server import messages
from remiza.server.jobs.replays import Replay

_REFERENCE = "#/components/schemas/{name}"
WIRE_TYPES: list[Any] = [
    *(messages.NewTable, messages.Join, messages.Seated, messages.Problem, messages.GameInfo),
    *(messages.NewLesson, messages.Relink, messages.Advice, messages.Applause, Replay),
    *(messages.ClientFrame, messages.ServerFrame),
    *(each.view_type for game in GAMES.values() for each in (game, *game.variants.values())),
]


def _json(kind: Any) -> dict[str, Any]:
    (schema,), _ = msgspec.json.schema_components([kind], ref_template=_REFERENCE)
    return {"content": {"application/json": {"schema": schema}}}


def describe(returns: Any, body: Any = None, *, token: bool = False) -> dict[str, Any]:
    """For a route's `openapi_extra`."""
    extra: dict[str, Any] = {
        "responses": {
            "200": {"description": "Done", **_json(returns)},
            "4XX": {"description": "Refused; nothing has changed", **_json(messages.Problem)},
        }
    }
    if body is not None:
        extra["requestBody"] = _json(body)
    if token:
        extra["security"] = [{"token": []}]
    return extra


def add_components(app: FastAPI) -> None:
    """Adds the schemas that the routes refer to, when the document is first asked for."""
    plain = app.openapi
    app.openapi = cache(lambda: _completed(plain()))  # type: ignore[method-assign]


def _completed(document: dict[str, Any]) -> dict[str, Any]:
    _, schemas = msgspec.json.schema_components(WIRE_TYPES, ref_template=_REFERENCE)
    for schema in schemas.values():  # over HTTP, the route says which command it is
        if "seat" in schema.get("properties", ()) and "type" in schema.get("required", ()):
            schema["required"].remove("type")
    for path in document["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)  # FastAPI's own form, which is never sent
    security = {"token": {"type": "http", "scheme": "bearer"}}
    document["components"] = {"schemas": schemas, "securitySchemes": security}
    return document
