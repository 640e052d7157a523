"""The web client's files, which the build puts into the package."""

from functools import cache
from pathlib import Path

import msgspec
from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse

from remiza.core.errors import RemizaError

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).parents[1] / "static"
_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}


def _page(depth: int) -> Response:
    """Every address in the page is relative to its base, so it works under any path prefix."""
    html = (STATIC / "index.html").read_text(encoding="utf-8")
    html = html.replace('<base href="./"', f'<base href="{"../" * depth or "./"}"')
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


@router.get("/")
@router.get("/replay")
async def front_page() -> Response:
    return _page(0)


@router.get("/t/{code}")
@router.get("/tv/{code}")
@router.get("/replay/{code}")
async def table_page(code: str) -> Response:
    return _page(1)


@router.get("/assets/{name}")
async def asset(name: str) -> Response:
    for file in (STATIC / "assets").iterdir():
        if file.name == name:
            return FileResponse(file, headers=_FOR_GOOD)
    raise RemizaError("no-such-route")


@cache
def _icons() -> dict[str, str]:
    return msgspec.json.decode((STATIC / "icons.json").read_bytes(), type=dict[str, str])


@router.get("/icons/{name}.svg")
def icon(name: str) -> Response:
    body = _icons().get(name) or _icons()["card-random"]
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'
    return Response(svg, headers=_FOR_GOOD, media_type="image/svg+xml")
