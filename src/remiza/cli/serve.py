"""`remiza serve`."""

import logging
import sys
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import urlsplit

import typer

from remiza.cli.common import Database, Lang, parse_options, say, use_language
from remiza.core.errors import RemizaError, quote
from remiza.core.options import read_options

EVERY_INTERFACE = "0.0.0.0"
LONGEST_URL = 500  # a QR code of more is too dense to scan
MOST_DAYS = 1_000_000


def serve(
    context: typer.Context,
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
    db: Database = None,
    public_url: Annotated[
        str | None, typer.Option(envvar="REMIZA_PUBLIC_URL", help="The address in invitations.")
    ] = None,
    trust_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="REMIZA_TRUST_PROXY",
            metavar="ADDRESSES",
            help="Believe X-Forwarded-For from these addresses or networks, with commas.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="REMIZA_KEEP_DAYS",
            min=1,
            max=MOST_DAYS,
            help="Delete finished games after this long.",
        ),
    ] = None,
    abandoned_days: Annotated[
        int | None,
        typer.Option(
            envvar="REMIZA_ABANDONED_DAYS",
            min=1,
            max=MOST_DAYS,
            help="Delete unfinished games and lessons after this long without a move.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(envvar="REMIZA_LIMIT", metavar="K=V", help="Change a limit; may be repeated."),
    ] = None,
    lang: Lang = None,
) -> None:
    """Serve both games to browsers."""
    use_language(lang)
    import segno

    from remiza.server import listen
    from remiza.server.app import create_app
    from remiza.server.limits import Limits
    from remiza.server.logs import log_as_json
    from remiza.store.database import claim, describe, open_database

    limits = read_options(Limits, parse_options(limit))
    if trust_proxy is not None:
        _check_networks(trust_proxy)
    if public_url is not None:
        public_url = _checked_url(public_url)
    host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
    listener = listen.bind(host, port)
    port = listener.getsockname()[1]
    context.with_resource(claim(db))
    database = open_database(db)
    # Not for --host 0.0.0.0 alone: in a container, that address would be the container's own.
    others: list[str] = []
    if public_url is None and lan:
        found = listen.lan_addresses()
        if addresses := [each for each in found if host in (EVERY_INTERFACE, each)]:
            public_url, others = f"http://{addresses[0]}:{port}/", addresses[1:]
    app = create_app(
        database,
        public_url=public_url,
        limits=limits,
        keep_days=keep_days,
        abandoned_days=abandoned_days,
    )

    local = "127.0.0.1" if host == EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    print(say("serving", url=f"http://{local}:{port}/"))
    if public_url is not None:
        print(say("invite", url=public_url))
        segno.make_qr(public_url).terminal(compact=True)
        if others:
            print(say("other-addresses", addresses=", ".join(others)))
    elif lan or host != EVERY_INTERFACE:
        print(say("no-network" if lan else "lan-hint"))
    print(say("storing", database=describe(database.url)), flush=True)
    # At a party, news of each game would scroll the QR code off the host's terminal.
    log_as_json(logging.WARNING if sys.stderr.isatty() else logging.INFO)
    listen.run(app, listener, limits, trust_proxy)


def _check_networks(networks: str) -> None:
    for network in networks.split(","):
        try:
            ip_network(network.strip())
        except ValueError:
            raise RemizaError("bad-network", given=quote(network)) from None


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_plain = (
            url.isprintable() and not set(url) & set(" ?#") and len(url.encode()) <= LONGEST_URL
        )
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_plain:
            return url.rstrip("/") + "/"
    except ValueError:
        pass
    raise RemizaError("bad-url", given=quote(url))
