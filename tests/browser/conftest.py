import json
import time
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.browser.person import CHROMIUM_FLAGS, DESKTOP, Person
from tests.support.programs import need
from tests.support.serving import QuickServer, fix_luck
from tests.support.tables import Club


@pytest.fixture(scope="package")
def browser():
    """It ends with this folder, since no test can start an event loop beside Playwright's."""
    chromium = need("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def database(tmp_path):
    return tmp_path / "remiza.sqlite3"


@pytest.fixture
def server(database):
    with QuickServer(database, prepare=fix_luck) as server:
        yield server


@pytest.fixture
def visitor(browser, server):
    """Makes people, each in a browser context. Any error in a page fails the test."""
    people = []

    def arrive(name="Halina", size=DESKTOP, locale="en", lively=False):
        people.append(Person(browser, server.url, name, size, locale, lively))
        return people[-1]

    yield arrive
    for person in people:
        person.page.context.close()
    assert [fault for person in people for fault in person.faults] == []


@pytest.fixture
def seated(database, server):
    """Starts a game in the position of a match, and returns its people's seats."""

    def start(match, seats=None, shared=False, **settings):
        with closing(Club(database)) as club:
            club.clock.time = time.time()
            return [club.shared_table(match)] if shared else club.table(match, seats, **settings)

    return start


@pytest.fixture
def arranged(seated, server, visitor):
    """Seats people at a game in the position of a match.

    With `only`, that seat alone gets a page and is returned. The others just keep a socket open.
    """

    def at_a_page(seat, *looks):
        person = visitor(f"Seat {seat.seat}", *looks)
        person.take_seat(seat.code, seat.token)
        return person

    def on_a_socket(seat):
        address = f"ws{server.url[4:-1]}{seat.url}/live"
        live = sockets.enter_context(connect(address, proxy=None, max_queue=None))
        live.send(json.dumps({"type": "hello", "token": seat.token}))
        live.recv(60)

    def seat_people(
        match, seats=None, size=DESKTOP, locale="en", lively=False, only=None, **settings
    ):
        taken = seated(match, seats, **settings)
        if only is None:
            return [at_a_page(seat, size, locale, lively) for seat in taken]
        for seat in taken:
            if seat.seat != only:
                on_a_socket(seat)
        return at_a_page(taken[only], size, locale, lively)

    with ExitStack() as sockets:
        yield seat_people
