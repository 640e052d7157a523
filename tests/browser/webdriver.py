"""The system's own Firefox and WebKit, which Playwright cannot drive, by the W3C's protocols."""

import json
import os
import re
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.support.programs import eventually, free_port, need

PATIENCE_SECONDS = 60
FIREFOX_SETTINGS = {
    # It reaches nothing but loopback, since it resolves no name.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # One page needs no spare processes.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "layout.frame_rate": 20,
}


@contextmanager
def _running(command, home, **options):
    """With a home of its own. It ends together with all that it has started."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    environment |= options.pop("env", {})
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def _tap_at(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]}


class Firefox(ExitStack):
    """Over WebDriver BiDi, which needs no driver program."""

    def start(self, home, size):
        lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_SETTINGS.items()]
        (home / "user.js").write_text("\n".join(lines), encoding="utf-8")
        command = [need("firefox-esr"), "--headless", "--no-remote", "--profile", home]
        log = home / "log"
        with log.open("w") as errors:
            self.enter_context(
                _running([*command, "--remote-debugging-port=0"], home, stderr=errors)
            )
        address = eventually(
            lambda: re.search(r"(ws://127\.0\.0\.1:\d+)\n", log.read_text("utf-8"))
        )
        self.socket = self.enter_context(
            connect(f"{address[1]}/session", proxy=None, max_size=None, close_timeout=0)
        )
        self.ids = count()
        self._send("session.new", capabilities={})
        self.tab = {"context": self._send("browsingContext.getTree")["contexts"][0]["context"]}
        self._send("browsingContext.setViewport", **self.tab, viewport=size)

    def _send(self, method, **parameters):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": parameters}))
        reply = json.loads(self.socket.recv(PATIENCE_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, url):
        self._send("browsingContext.navigate", **self.tab, url=url, wait="complete")

    def evaluate(self, script):
        script = f"JSON.stringify(({script}) ?? null)"
        reply = self._send(
            "script.evaluate", expression=script, target=self.tab, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def tap_at(self, x, y):
        self._send("input.performActions", **self.tab, **_tap_at(x, y))

    def screenshot(self):
        return b64decode(self._send("browsingContext.captureScreenshot", **self.tab)["data"])


class WebKit(ExitStack):
    """Over classic WebDriver. It cannot run without a display, so it is given one in memory."""

    def start(self, home, size):
        driver, port = need("webkit2gtk-driver"), free_port()
        screen = [need("xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x800x24"]
        display = self.enter_context(_running(screen, home, stdout=subprocess.PIPE))
        environment = {"DISPLAY": f":{int(display.stdout.readline())}"}
        self.enter_context(_running([driver, f"--port={port}"], home, env=environment))
        self.http = self.enter_context(httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False))
        self.url = f"http://127.0.0.1:{port}/session"
        self.enter_context(eventually(lambda: socket.create_connection(("127.0.0.1", port))))
        self.url += "/" + self._send("", capabilities={})["sessionId"]
        frame = self.evaluate("outerHeight - innerHeight")
        self._send("/window/rect", width=size["width"], height=size["height"] + frame)

    def _send(self, route, method="POST", **body):
        reply = self.http.request(method, self.url + route, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def visit(self, url):
        self._send("/url", url=url)

    def evaluate(self, script):
        return self._send("/execute/sync", script=f"return ({script})", args=[])

    def tap_at(self, x, y):
        self._send("/actions", **_tap_at(x, y))

    def screenshot(self):
        return b64decode(self._send("/screenshot", "GET"))
