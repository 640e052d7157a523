"""Slips, old links and bad moments, none of which may cost anybody a seat or a turn."""

import time
from contextlib import closing

from playwright.sync_api import expect

from remiza.server.room import turn_clock
from tests.browser.person import PHONE
from tests.support.boards import scripted
from tests.support.tables import Club


def test_one_device_waits_for_the_next_person_and_gives_away_one_seat(arranged, visitor):
    (device,) = arranged(scripted(players=3), size=PHONE, shared=True)
    code = device.code
    device.visit("").visit(f"t/{code}")
    device.click("[name=microblog]")
    expect(device(".bar")).to_contain_text("Next: Gość 1")
    expect(device("[name=microblog]")).to_have_count(0)
    device.press("reveal")
    expect(device("[name=microblog]")).to_be_visible()
    device.menu("game")
    device.click("[name=resign]")
    expect(device("[name=sure]")).to_contain_text("Gość 1 resigns")
    device.click("[name=resign]", "dialog [name=people]")
    expect(device("[name=cover]").last).to_have_text("Let a bot play for Gość 2")
    device.click("li:nth-child(2) [name=seat-link]")
    phone = visitor(size=PHONE)
    phone.page.goto(device(".seat-link input").input_value())
    expect(device("dialog .toast")).to_have_text("Gość 1 no longer plays on this device.")
    phone.click("[name=microblog]")
    device.page.go_back()
    expect(device("dialog")).to_have_count(0)
    device.click("[name=reveal]")
    device.menu("game")
    device.click("[name=pause]")
    expect(device(".bar")).to_have_text("The game is paused.")
    device.page.go_back()
    expect(device(".home")).to_be_visible()


def test_old_links_and_a_missed_rematch_cost_no_seat(arranged, server):
    host, guest = arranged(scripted())
    old = guest.code
    guest.page.on("dialog", lambda question: question.accept())
    guest.visit(f"t/{old}#seat=stale")
    expect(guest(".toast")).to_contain_text("no longer works")
    guest.menu("game")
    guest.click("[name=resign]", "[name=sure]")
    guest("dialog [name=replay]").click()
    host("dialog [name=rematch]").click()
    new = host(".invitation .code").text_content()
    expect(guest.visit(f"t/{new}")(".invitation")).to_be_visible()

    # The seat gets a new token there, which the old table's button must not overwrite.
    route, shared = f"{server.url}api/tables/{new}/relink", guest.token_at(old)
    reply = guest.page.request.post(route, data={"target": 1}, headers={"Remiza-Token": shared})
    token = reply.json()["token"]
    guest.visit("").visit(f"t/{new}#seat={token}")
    expect(guest(".invitation")).to_be_visible()
    guest.visit(f"t/{old}")("dialog [name=rematch]").click()
    expect(guest(".invitation .code")).to_have_text(new)
    assert guest.token_at(new) == token != shared

    guest.click("[name=rename]")
    guest("[name=new-name]").fill("Ola")
    guest.click("dialog [type=submit]")
    expect(host(".seats .seat-name")).to_have_text(["Żaneta Łęcka", "Ola"])
    host.click("[name=remove]")
    expect(host(".seats > li")).to_have_count(2)
    host.click("[name=sure]")
    expect(guest(".loss")).to_contain_text("removed you")
    guest.close_dialog()
    guest.click(".join button")
    expect(guest(".toast")).to_contain_text("again in 10 min")


def test_the_log_keeps_a_bots_moves_under_its_name(arranged, visitor):
    (host,) = arranged(scripted(), ["human", "normal"], bots="instant")
    host.click("[name=microblog]")
    expect(host(".progress")).to_contain_text("2/12")
    late = visitor("Ola").visit(f"t/{host.code}")
    late.click("[name=sit]")
    late("dialog [name=name]").fill("Ola")
    late.click("dialog [type=submit]")
    for person in (host, late):
        expect(person(".chronicle .log")).to_contain_text("Ola takes over from the bot Zenek")
        assert person.log.count("Ola") == 1


def test_a_lobby_outlives_a_failed_request_and_refuses_a_bad_number_aloud(visitor):
    host = visitor()
    host.page.route("**/api/games", lambda route: route.abort(), times=1)
    host.open_table("wykoppp")
    rounds = host(".lobby [type=number]").first
    before = rounds.input_value()
    rounds.fill("99")
    rounds.blur()
    expect(host(".toast")).to_contain_text("choose from")
    expect(rounds).to_have_value(before)

    host.page.evaluate("""() => {
        const gone = [..."BCDFGHJKMNPQ"].map((letter) => ({ code: letter.repeat(6), token: "x" }));
        const mine = JSON.parse(localStorage["remiza.tables"]);
        localStorage["remiza.tables"] = JSON.stringify([...gone, ...mine]);
    }""")
    code = host.code
    host.visit("")("[name=older]").click()
    expect(host(".my-tables li").last).to_contain_text(code)


def test_a_game_that_could_not_go_on_says_so_and_the_host_tries_again(database, visitor):
    with closing(Club(database)) as club:
        club.clock.time = time.time()
        seats = club.table(scripted())
        club.run(club.server.runners[seats[0].code].change, turn_clock.halt)
    host, guest = visitor(size=PHONE, locale="pl"), visitor(size=PHONE)
    for person, seat in zip((host, guest), seats, strict=True):
        person.take_seat(seat.code, seat.token)
    expect(guest(".banner")).to_contain_text("The host can try again")
    expect(host(".banner [name=pause]")).to_have_text("Spróbuj ponownie")
    host.click(".banner [name=pause]")
    expect(guest(".banner")).to_have_count(0)
    host.menu("game")
    host.click("[name=pause]")
    expect(guest(".banner")).to_contain_text("Every clock has stopped")


def test_a_guest_on_a_phone_sees_their_own_seat_on_sitting_down(visitor):
    guest = visitor("Bartek", PHONE)
    guest.join(visitor("Ola").open_table("sim-wiocha"))
    expect(guest(".lobby li").filter(has_text="Bartek").locator("select")).to_be_in_viewport()
