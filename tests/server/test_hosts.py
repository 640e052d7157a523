"""What proxies, monitors and other systems than Linux do to a server."""

import mimetypes
import queue
import time
from types import SimpleNamespace

import ifaddr
import pytest
from sqlalchemy import Engine, event, make_url

from remiza.core import workers
from remiza.core.assets import STATIC
from remiza.server.listen import lan_addresses
from remiza.store.database import open_database
from remiza.store.notices import Listener, Notice, notify
from tests.support.boards import scripted


@pytest.mark.parametrize("route", ["/", "/healthz", "/t/ABCDEF", "/api/games"])
def test_head_gets_the_headers_of_get(club, route):
    head, get = club.http.head(route), club.http.get(route)
    assert (head.status_code, head.headers, head.content) == (200, get.headers, b"")


def test_a_password_for_a_proxy_is_not_taken_for_a_token(club):
    _, guest = club.lobby()
    guest.headers = {"Authorization": "Basic YTpi"}
    assert guest.state["seat"] is None
    guest.headers["Remiza-Token"] = guest.token
    assert guest.state["seat"] == 1


def test_a_script_is_a_script_whatever_the_system_says(club, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    reply = club.http.get(f"/assets/{next(STATIC.glob('assets/*.js')).name}")
    assert reply.headers["Content-Type"].startswith("text/javascript")


def test_virtual_adapters_come_last_by_name_or_by_description(monkeypatch):
    names = {
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "docker0": "172.17.0.1",
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.7",
    }
    adapters = [ifaddr.Adapter("{0}", name, [ifaddr.IP(ip, 24, "")]) for name, ip in names.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.7", "172.20.0.1", "192.168.56.1", "172.17.0.1"]


def test_a_pool_on_windows_has_no_more_workers_than_it_may(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with workers.Workers(128) as pool:
        assert pool._max_workers == 61


def test_sqlite_is_never_sent_returning_which_it_has_only_from_3_35(club):
    sent = []

    def note(connection, cursor, statement, *more):
        sent.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        (abandoned,) = club.lobby(seats=["human"])
        club.table(scripted())[0].play(["microblog"])
        club.clock.time += 30 * 24 * 3600
        club.restart()
        club.wait(3600)
        assert abandoned.get().status_code == 404
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert {"INSERT", "UPDATE", "DELETE"} <= {each.split()[0] for each in sent}
    assert [each for each in sent if "RETURNING" in each] == []


def test_the_listener_hears_through_a_url_with_spaces_in_it(postgres):
    url = make_url(postgres.new_database()).set(password="two words")
    url = url.update_query_dict({"options": "-c statement_timeout=60000"})
    engine, heard = open_database(url.render_as_string(hide_password=False)), queue.Queue()
    (listener := Listener(engine, heard.put)).start()
    give_up = time.monotonic() + 30
    while heard.empty() and time.monotonic() < give_up:
        with engine.begin() as connection:
            notify(connection, [Notice("ABCDEF")])
    listener.stop()
    engine.dispose()
    assert heard.get_nowait() == [Notice("ABCDEF")]
