"""Somebody at a browser, who knows only what the page shows and acts only by clicking."""

from random import Random

from playwright.sync_api import expect

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=30_000)


class Person:
    def __init__(self, browser, url, name, size, locale):
        context = browser.new_context(viewport=size, locale=locale, reduced_motion="reduce")
        self.page = context.new_page()
        self.url = url
        self.name = name
        self.luck = Random(name)
        self.faults = []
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
        self(f".poster.{game} .buttons button").nth(0 if with_bots else 1).click()
        expect(self(".bar")).to_be_visible()
        return self.page.url

    def join(self, link):
        self.page.goto(link)
        self("[name=name]").fill(self.name)
        self(".join button").click()
        expect(self(".invitation")).to_be_visible()

    def take_seat(self, code, token):
        """Sits at a table that the test has arranged."""
        self.page.goto(self.url)
        seats = [{"code": code, "game": "", "token": token}]
        self.page.evaluate("s => localStorage.setItem('remiza.tables', JSON.stringify(s))", seats)
        self.page.goto(f"{self.url}t/{code}")
        expect(self(".bar")).to_be_visible()

    def click(self, *selectors):
        for selector in selectors:
            self(selector).first.click()
            self.settle()

    def settle(self):
        """Waits until the server has answered."""
        self(".table[aria-busy=false]").wait_for()

    def press(self, name):
        self.click(f'.bar button[name^="{name}"]')

    @property
    def step(self):
        return int(self(".table").get_attribute("data-step"))

    @property
    def log(self):
        return self(".chronicle .log").text_content()
