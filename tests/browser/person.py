"""Somebody at a browser, who knows only what the page shows and acts only by clicking."""

from random import Random

from playwright.sync_api import expect

DESKTOP = {"width": 1366, "height": 768}
MOST_TABS = 120
TV = {"width": 1920, "height": 1080}
PHONE = {"width": 360, "height": 640}
# Under any name but localhost the browser withholds its secure-context APIs, as it does on a LAN.
LAN_NAME = "remiza.test"
CHROMIUM_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    # With no GPU, drawing through an imitation of one costs more than drawing directly.
    *("--disable-gpu", "--disable-software-rasterizer"),
    "--audio-buffer-size=8192",  # or the silence of each open page keeps a thread busy
    *("--no-proxy-server", f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"),
]

UNGUARDED = "if (origin !== 'null') localStorage.setItem('remiza.tap-guard', 'false')"

expect.set_options(timeout=30_000)


class Person:
    def __init__(self, browser, url, name, size, locale, lively=False):
        """Unless `lively`, the page neither plays beats nor guards taps."""
        motion = "no-preference" if lively else "reduce"
        context = browser.new_context(viewport=size, locale=locale, reduced_motion=motion)
        if not lively:
            context.add_init_script(UNGUARDED)
        self.page = context.new_page()
        self.url = url.replace("127.0.0.1", LAN_NAME)
        self.name = name
        self.luck = Random(name)
        self.faults = []
        self.by_keyboard = False
        self.lively = lively
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        is_network = "Failed to load" in message.text or "WebSocket connection" in message.text
        if message.type == "error" and not is_network:
            self.faults.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def open_table(self, game, with_bots=False):
        self.page.goto(self.url)
        self("[name=name]").fill(self.name)
        self.tap(self(f".way.{'alone' if with_bots else 'friends'} [name={game}]"))
        expect(self(".bar")).to_be_visible()
        return self.page.url

    def join(self, link):
        self.page.goto(link)
        self("[name=name]").fill(self.name)
        self.tap(self(".join button"))
        expect(self(".invitation")).to_be_visible()

    def take_seat(self, code, token):
        """Sits at a table that the test has arranged."""
        self.visit("healthz")  # the lightest page that has this server's storage
        seats = [{"code": code, "game": "", "token": token}]
        self.page.evaluate("s => localStorage.setItem('remiza.tables', JSON.stringify(s))", seats)
        self.page.goto(f"{self.url}t/{code}")
        expect(self(".bar")).to_be_visible()

    def tap(self, target):
        """The tap guard ignores a control that has only just appeared, so this outwaits it."""
        if self.lively:
            expect(target).to_be_enabled()
            self.wait_for_calm()
        target.click()

    def click(self, *selectors):
        for selector in selectors:
            self.tap(self(selector).first)
            self.settle()

    def activate(self, target, timeout=None):
        if not self.by_keyboard:
            return target.click(timeout=timeout)
        for _ in range(MOST_TABS):
            if target.evaluate("each => each === document.activeElement", timeout=timeout):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"The keyboard cannot reach {target}")

    def settle(self):
        """Waits until the server has answered."""
        self(".table[aria-busy=false]").wait_for()

    def wait_for_calm(self):
        """Waits until the beats are over and the tap guard would let any tap through."""
        if self.lively:
            self("html:not([data-showing]):not([data-guarding])").wait_for(state="attached")

    def press(self, name):
        self.click(f'.bar button[name^="{name}"]')

    def menu(self, tab):
        self.click(".top [name=menu]", f"dialog .tabs [name={tab}]")

    def close_dialog(self):
        self.page.keyboard.press("Escape")

    def visit(self, route):
        self.page.goto(self.url + route)
        return self

    def token_at(self, code):
        tables = self.page.evaluate("JSON.parse(localStorage['remiza.tables'])")
        return next(table["token"] for table in tables if table["code"] == code)

    @property
    def code(self):
        return self.page.url[-6:]

    @property
    def step(self):
        return int(self(".table").get_attribute("data-step"))

    @property
    def log(self):
        return self(".chronicle .log").text_content()
