"""The web client's files, which the build puts into the package."""

from pathlib import PurePath

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from starlette.staticfiles import StaticFiles

from remiza.core.assets import STATIC, icon_svg

router = APIRouter(include_in_schema=False)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",  # an address holds a table's code or a replay's link
    "X-Content-Type-Options": "nosniff",
}
_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
# Python would ask Windows' registry, where another program may have made scripts plain text.
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_ASSETS = StaticFiles(directory=STATIC / "assets", check_dir=False)


def _page(depth: int, status: int = 200) -> Response:
    """Every address in the page is relative to its base, so it works under any path prefix."""
    html = (STATIC / "index.html").read_text(encoding="utf-8")
    html = html.replace('<base href="./"', f'<base href="{"../" * depth or "./"}"')
    return HTMLResponse(html, status, _PAGE_HEADERS)


def page_for_stray(request: Request) -> Response | None:
    """The client, if it is a person who has come to an unknown address. It says so in words."""
    parts = request.scope["raw_path"].split(b"/")[1:]  # as the browser counts them
    is_person = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    if is_person and parts[0] not in (b"api", b"assets"):
        return _page(len(parts) - 1, 404)
    return None


@router.get("/")
@router.get("/replay")
@router.get("/workshop")
@router.get("/career")
@router.get("/puzzles")
async def front_page() -> Response:
    """The client, at an address with one part."""
    return _page(0)


@router.get("/t/{code}")
@router.get("/tv/{code}")
@router.get("/replay/{code}")
@router.get("/review/{code}")
async def table_page(code: str) -> Response:
    """The client, at an address with two parts. It looks up the code by itself."""
    return _page(1)


@router.get("/manifest.json")
async def manifest() -> Response:
    """Lets a phone keep the page on its home screen, where Safari does not clear its storage."""
    return FileResponse(STATIC / "manifest.json", media_type="application/manifest+json")


@router.get("/app-icon.png")
async def app_icon() -> Response:
    """The picture for a home screen, which iOS takes only as a PNG."""
    return FileResponse(STATIC / "app-icon.png", media_type="image/png")


@router.get("/assets/{name}")
async def asset(request: Request, name: str) -> Response:
    """A script, style sheet or font. Its name holds its hash, so it may be cached for good."""
    response = await _ASSETS.get_response(name, request.scope)
    response.headers.update(_FOR_GOOD)
    if media_type := _TYPES.get(PurePath(name).suffix):
        response.headers["Content-Type"] = media_type
    return response


@router.get("/icons/{name}.svg")
def icon(name: str) -> Response:
    """A card's picture. An unknown name gets the stand-in, so that a pack still shows."""
    return Response(icon_svg(name), headers=_FOR_GOOD, media_type="image/svg+xml")
