"""With the configuration that docs/hosting.md gives."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, Person
from tests.support.programs import eventually, free_port, need

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")


@pytest.fixture
def proxy(server, tmp_path):
    port = free_port()
    location = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1].replace(
        "8000", str(server.port)
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    with subprocess.Popen([need("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
        try:
            eventually(lambda: socket.create_connection(("127.0.0.1", port))).close()
            yield f"http://127.0.0.1:{port}/gry/"
        finally:
            nginx.terminate()


def test_assets_the_socket_and_links_work_under_a_prefix(browser, proxy):
    host, guest = (Person(browser, proxy, name, DESKTOP, "en") for name in ("Ola", "Jan"))
    replies = []
    guest.page.on("response", lambda reply: replies.append((reply.url, reply.status)))
    host.open_table("sim-wiocha")
    link = host(".invitation input").input_value()
    assert link == f"{host.url}t/{host.code}"
    guest.join(link)
    host.press("start")
    expect(guest(".hand")).to_be_visible()
    host.menu("game")
    host.click("[name=resign]", "[name=sure]")
    guest("dialog [name=replay]").click()
    guest.page.reload()
    expect(guest(".scrubber")).to_be_visible()
    assert {(url.startswith(guest.url), status < 400) for url, status in replies} == {(True, True)}
    assert host.faults + guest.faults == []
    for person in (host, guest):
        person.page.context.close()
