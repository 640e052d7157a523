"""Where a request comes from: its address, and the page that made it."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection


def address_of(connection: HTTPConnection) -> str:
    """With IPv6 one household has a whole /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def is_from_our_page(connection: HTTPConnection, public_url: str | None) -> bool:
    """Only browsers send an origin, and another site's page cannot fake it."""
    origin = connection.headers.get("origin")
    ours = (connection.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower())
    return origin is None or origin.lower().partition("://")[2] in filter(None, ours)
