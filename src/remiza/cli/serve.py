"""`remiza serve`."""

from typing import Annotated
from urllib.parse import urlsplit

import typer

from remiza.cli.common import Lang, say, use_language
from remiza.core.errors import RemizaError, quote

EVERY_INTERFACE = "0.0.0.0"


def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="REMIZA_HOST", help="Where to listen; 127.0.0.1 by default."),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="REMIZA_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="REMIZA_LAN", help="Let in phones on this network.")
    ] = False,
    db: Annotated[
        str | None,
        typer.Option(
            envvar="REMIZA_DB", metavar="PATH_OR_URL", help="By default, in your data folder."
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(envvar="REMIZA_PUBLIC_URL", help="The address in invitations.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Serve both games to browsers."""
    use_language(lang)
    import segno

    from remiza.server import listen
    from remiza.server.app import create_app
    from remiza.store.database import open_database

    if public_url is not None:
        public_url = _checked_url(public_url)
    host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
    listener = listen.bind(host, port)
    port = listener.getsockname()[1]
    database = open_database(db)
    if public_url is None and host == EVERY_INTERFACE and (address := listen.lan_address()):
        public_url = f"http://{address}:{port}/"
    app = create_app(database, public_url=public_url)

    local = "127.0.0.1" if host == EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    print(say("serving", url=f"http://{local}:{port}/"))
    if public_url is not None:
        print(say("invite", url=public_url))
        segno.make_qr(public_url).terminal(compact=True)
    else:
        print(say("no-network" if lan else "lan-hint"))
    print(say("storing", database=str(database.url.database)), flush=True)
    listen.run(app, listener)


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return url.rstrip("/") + "/"
    except ValueError:
        pass
    raise RemizaError("bad-url", given=quote(url))
