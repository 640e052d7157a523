"""The beats, the note of what was done to a player, and the tap guard, in a real browser."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.screens import played
from tests.browser.tapes import Player, record
from tests.support.positions import position, yard

ON_SCREEN = """() => {
    const all = (name) => [...document.querySelectorAll(`#app [data-${name}]`)];
    const named = (name) => all(name).map((each) => each.dataset[name]);
    const read = (name) => all(name).map((each) => `${each.dataset[name]}: ${each.textContent}`);
    return {
        step: Number(named("step")),
        purses: read("purse"),
        announced: named("announced").map(Number),
        hand: named("hand"),
        pieces: read("piece"),
        seats: read("seat"),
        duels: read("duel"),
        log: document.querySelector(".log")?.textContent.slice(-300),
    };
}"""
# Those that scripts start, as against the style sheets' own.
BEATS_RUNNING = "document.getAnimations().filter((each) => each.constructor === Animation)"


def settled(person, step):
    person(f'.table[data-step="{step}"]').wait_for()
    person.page.wait_for_function(
        f"() => !{BEATS_RUNNING}.length && !document.querySelector('.prop')"
    )
    return person.page.evaluate(ON_SCREEN)


@pytest.fixture
def tape(database, week):
    """Asked for before the server is, which would otherwise play the same table's bots."""
    match = played("sim-wiocha", 3, lambda _, view: view.week == week, news=True)
    return record(database, match, most=50)


@pytest.mark.parametrize(("size", "locale", "week"), [(DESKTOP, "en", 2), (PHONE, "pl", 4)])
def test_after_any_events_skipped_or_not_the_screen_is_the_view(tape, visitor, size, locale, week):
    watcher, luck = visitor(size=size, locale=locale, lively=True), Random(week)
    watcher.page.clock.install()
    lively, still = Player(watcher, tape), Player(visitor(size=size, locale=locale), tape)
    interrupted = 0
    while lively.index + 5 < len(tape.frames):
        for _ in range(luck.randint(1, 5)):
            lively.send_next()
            still.send_next()
            watcher.page.clock.run_for(luck.choice([0, 200, 900]))
        ending = luck.choice(["wait", "wait", "wait", "skip", "skip", "reload"])
        interrupted += ending != "wait" and watcher("html[data-showing]").count()
        if ending == "skip":
            watcher.page.keyboard.press("Escape")
        elif ending == "reload":
            watcher.page.reload()
        while watcher("html[data-showing]").count():
            watcher.page.clock.run_for(1000)
        watcher.page.evaluate(f"{BEATS_RUNNING}.forEach((each) => each.finish())")
        table = tape.frames[lively.index]["table"]
        shown, view = settled(watcher, table["step"]), table["view"]
        assert shown == settled(still.person, table["step"])
        assert sorted(shown["announced"]) == [card["id"] for card in view["announced"]]
        assert set(shown["hand"]) == {card["card"] for card in view["hand"]}
        purses = {
            f"{n}: {each['jabol']}" for n, each in enumerate(view["players"]) if not each["out"]
        }
        assert set(shown["purses"]) == purses
    assert interrupted >= 2


def test_an_undo_in_mid_flight_leaves_nothing_behind(arranged):
    game = position(yard(hand="mob2 hut"), yard())
    me, rival = arranged(game.match, lively=True)
    before = rival.page.evaluate(ON_SCREEN)
    rival.page.clock.install()
    rival.page.clock.pause_at(rival.page.evaluate("Date.now() / 1000 + 2"))
    me.click('[data-hand="mob2"]', '[name^="organise"]')
    rival("html[data-showing] [data-piece]").first.wait_for()
    rival.page.clock.run_for(50)
    me.click("[name=undo]")
    after = settled(rival, me.step)
    assert not rival("html[data-showing]").count()
    assert (after["pieces"], after["seats"]) == (before["pieces"], before["seats"])


def test_what_was_done_to_me_stays_through_a_reload_until_i_dismiss_it(arranged):
    game = position(yard("mob6", hand="hut"), yard("mob1+gun", hand="hut", jabol=0))
    raider, victim = arranged(game.match, size=PHONE)
    raider.click(".bar [name=raid]", ".bar [name=charge]", ".bar [name=pass]")
    victim.press("pass")
    for _ in range(2):
        expect(victim(".since")).to_contain_text("raided you. You lost your gun.")
        victim.page.reload()
    victim.click(".since [name=dismiss]")
    victim.page.reload()
    expect(victim(".bar")).to_be_visible()
    expect(victim(".since")).to_be_hidden()


def middle_of(person, selector):
    person.wait_for_calm()
    box = person(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(person, selector, until):
    """The second tap lands once the page has moved on, but is timed as a finger's would be."""
    x, y = middle_of(person, selector)
    mouse, start = person.page.context.new_cdp_session(person.page), time.time()
    for delay in (0, 0.25):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": start + delay}
            mouse.send("Input.dispatchMouseEvent", {"type": kind, **tap})
        person(until).wait_for(state="attached")
    person.settle()
    person.wait_for_calm()


def test_a_double_tap_on_pass_does_not_settle_the_raid(arranged):
    game = position(yard("mob6", hand="cheer"), yard("mob1")).raid({"mob6": "mob1"})
    (me,) = arranged(game.match, ["human", "normal"], size=PHONE, lively=True)
    tap_twice(me, ".bar [name=pass]", until=".bar [name=orders]")
    expect(me(".bar [name=orders]")).to_be_visible()
    me.press("orders")
    expect(me("[data-duel]")).to_have_count(0)


def test_a_double_tap_on_end_turn_does_not_skip_setting_aside(arranged):
    game = position(yard(hand="mob1 " * 9), yard())
    me = arranged(game.match, size=PHONE, lively=True, only=0)
    tap_twice(me, ".bar [name=end_turn]", until=".hand.picking")
    expect(me(".hand.picking")).to_be_visible()


def test_a_double_tap_does_not_confirm_and_the_confirmation_is_elsewhere(arranged):
    me = arranged(position(yard(), yard()).match, size=PHONE, lively=True, only=0)
    me.menu("game")
    tap_twice(me, "[name=resign]", until="[name=sure]")
    asked, sure = (me(f"[name={name}]").bounding_box() for name in ("resign", "sure"))
    assert sure["y"] + sure["height"] <= asked["y"]
    assert not me(".table.is-over").count()
    me.click("[name=sure]")
    expect(me(".table.is-over")).to_be_visible()


def test_a_double_tap_removes_one_seat_from_a_lobby(visitor):
    host = visitor(lively=True)
    host.open_table("wykoppp")
    host.click(".add-bot button", ".add-bot button")
    host(".seats > li").nth(2).scroll_into_view_if_needed()
    tap_twice(
        host, ".seats > li:nth-child(2) button:text-is('×')", until=".seats:not(:has(li + li + li))"
    )
    expect(host(".seats > li")).to_have_count(2)


def test_a_button_that_has_just_appeared_ignores_a_tap(arranged):
    me = arranged(position(yard(), yard()).match, lively=True, only=0)
    me.wait_for_calm()
    start = time.time()
    me.page.evaluate("document.querySelector('.top [name=menu]').click()")
    box = me("dialog [name=resign]").bounding_box()
    mouse = me.page.context.new_cdp_session(me.page)
    tap = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    for kind in ("mousePressed", "mouseReleased"):
        mouse.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": start + 0.2, **tap})
    me.wait_for_calm()
    expect(me("[name=resign]")).to_have_attribute("aria-expanded", "false")
    me.click("[name=resign]")
    expect(me("[name=sure]")).to_be_visible()
