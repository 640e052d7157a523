"""A short game of each kind in Firefox and in WebKit, with the beats and the tap guard on."""

import json
import os
from pathlib import Path

import pytest

from tests.browser.person import PHONE
from tests.browser.spots import in_hand, spots
from tests.browser.webdriver import Firefox, WebKit
from tests.support.boards import scripted
from tests.support.positions import position, yard
from tests.support.programs import eventually

NOTE_FAULTS = """void (
    window.faults = [],
    addEventListener("error", (event) => faults.push(event.message)),
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason))),
    console.error = (...parts) => faults.push(parts.join(" ")))"""

# The middle of a control, once the page is at rest and nothing covers it.
MIDDLE = """(selector) => {
    const target = document.querySelector(selector);
    const isMoving = (each) =>
        each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity;
    const isBusy = document.querySelector("[data-showing], [data-guarding], [aria-busy=true]");
    if (!target || isBusy) return;
    if (document.fonts.status !== "loaded" || document.getAnimations().some(isMoving)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const middle = [(left + right) >> 1, (top + bottom) >> 1];
    if (target.contains(document.elementFromPoint(...middle))) return middle;
}"""


class Player:
    def __init__(self, browser):
        self.browser = browser

    def sit(self, url, seat):
        self.browser.visit(f"{url}t/{seat.code}#seat={seat.token}")
        self.browser.evaluate(NOTE_FAULTS)

    def reach(self, selector):
        script = f"({MIDDLE})({json.dumps(selector)})"
        return eventually(lambda: self.browser.evaluate(script), pause=0.1)

    def tap(self, *selectors):
        for selector in selectors:
            self.browser.tap_at(*self.reach(selector))

    def see(self, selector, moment):
        """Returns its text. Nothing has gone wrong by then, and the page fits the screen."""
        self.reach(selector)
        if folder := os.environ.get("REMIZA_SHOTS"):
            name = f"{type(self.browser).__name__.lower()}-{moment}.png"
            Path(folder, name).write_bytes(self.browser.screenshot())
        assert self.browser.evaluate("faults") == []
        assert self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return self.browser.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_short_game_of_each_kind(kind, server, seated, tmp_path):
    cards = position(yard("mob6", hand="hut"), yard("mob2", anger=4))
    (raider,) = seated(cards.match, ["human", "easy"], bots="instant")
    (poster,) = seated(scripted(rounds=1), ["human", "easy"], bots="instant")
    (home := tmp_path / "home").mkdir()
    with kind() as browser:
        browser.start(home, PHONE)
        me = Player(browser)
        me.sit(server.url, raider)
        me.tap(in_hand("hut"), ".mine .site", ".bar [name=raid]")
        assert "mob6" in me.see(f".duel {spots(cards)('mob6')}", "raid")
        me.tap(".bar [name=charge]")
        assert "Żaneta Łęcka" in me.see(".game-over h2", "won")
        assert browser.evaluate("document.querySelector('button:focus-visible') === null")
        me.tap("dialog [name=rematch]")
        assert me.see(".invitation .code", "lobby") != raider.code

        me.sit(server.url, poster)
        me.see("[name=microblog]", "wykoppp")
        me.tap("[name=microblog]")
        me.see(".game-over h2", "scores")
        assert browser.evaluate("document.querySelectorAll('.standings li').length") == 2
