"""Binding the port and running the server."""

import errno
import gc
import re
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import uvicorn
from fastapi import FastAPI

from remiza.core.errors import RemizaError
from remiza.server.limits import Limits

# By its name, or on Windows by its description, such as "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL_ADAPTER = re.compile(
    "^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg)"
    "|virtual|vmware|vpn|tunnel|wireguard|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)


def bind(host: str, port: int) -> socket.socket:
    """Done before anything else, so that a port in use gets a plain message."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        if sys.platform != "win32":  # there it would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except (OSError, TypeError) as fault:
        listener.close()
        if getattr(fault, "errno", None) == errno.EADDRINUSE:
            raise RemizaError("port-in-use", port=str(port)) from None
        cause = getattr(fault, "strerror", None) or str(fault)
        raise RemizaError("cannot-listen", address=f"{host}:{port}", cause=cause) from None
    return listener


def lan_addresses() -> list[str]:
    """This machine's, from the one by which phones on its network are likeliest to reach it."""
    candidates = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    return [address for *_, address in sorted(candidates, key=lambda candidate: candidate[:2])]


def run(app: FastAPI, listener: socket.socket, limits: Limits, trusted_proxies: str | None) -> None:
    """Serves on the bound socket until SIGTERM or Ctrl-C, and then returns."""
    _allow_open_files(2 * limits.connections)
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=trusted_proxies is not None,
        forwarded_allow_ips=trusted_proxies or "",
        ws_max_size=2 * limits.message_kb * 1024,  # up to here, the refusal is a clear one
        ws_per_message_deflate=False,  # compression costs more than these small frames save
        timeout_graceful_shutdown=5,
    )
    # Uvicorn raises the signal again once it has stopped, which would make the exit look unclean.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *how: None)
    # What has been imported stays for good, and a move's garbage is freed by counting alone.
    gc.freeze()
    gc.set_threshold(20_000)
    uvicorn.Server(config).run([listener])


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
