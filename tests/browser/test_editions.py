"""Work from before there were editions, in the workshop and at a table."""

import json

from playwright.sync_api import expect

from tests.browser.person import PHONE

GOATS = {"type": "crowd", "name": {"pl": "Kozy", "en": "Goats"}, "cost": 1, "strength": 2}
HERD = {"name": {"pl": "Herd", "en": "Herd"}, "yard": "village", "cards": {"kozy": 30, "zule": 10}}
OLD_WORK = {"cards": {"kozy": GOATS}, "decks": {"herd": HERD}}


def with_old_work(person):
    person.visit("healthz").page.evaluate(
        "w => localStorage['remiza.pack'] = w", json.dumps(OLD_WORK)
    )
    return person


def test_old_work_opens_in_the_first_edition_and_a_deck_is_carried_over(visitor):
    expect(visitor().visit("workshop")(".edition select")).to_have_value("second")
    me = with_old_work(visitor(size=PHONE)).visit("workshop")
    expect(me(".edition select")).to_have_value("first")
    expect(me(".verdict")).to_have_text("40 cards. The deck is legal.")
    me("[name=carry-over]").click()
    expect(me("dialog")).to_contain_text("how it would look in the second")
    me("[name=carry]").click()
    expect(me(".edition select")).to_have_value("second")
    me.page.reload()
    expect(me(".edition select")).to_have_value("second")
    expect(me(".verdict")).to_have_text("40 cards. The deck is legal.")
    expect(me(".deck-list")).to_contain_text("Goats")
    assert me.page.evaluate("JSON.parse(localStorage['remiza.pack'])") == OLD_WORK


def test_a_lobby_carries_an_old_deck_over_and_says_when_a_pack_decides(visitor):
    me = with_old_work(visitor(size=PHONE))
    me.open_table("sim-wiocha")
    first, second = (me.page.get_by_role("radio", name=f"{n} edition") for n in ("First", "Second"))
    expect(second).to_be_checked()
    me(".deck select").first.select_option(label="Herd (First edition)")
    me("[name=carry]").click()
    expect(me(".deck-note")).to_contain_text("Goats")
    expect(me(".deck small").first).to_contain_text("of their own")
    expect(second).to_be_checked()

    me(".deck select").first.select_option("rola")
    expect(me(".deck small").first).not_to_contain_text("of their own")
    me("[type=file]").set_input_files(
        {"name": "old.csv", "mimeType": "text/csv", "buffer": b"id,cost\nzule,9"}
    )
    expect(first).to_be_checked()
    expect(me(".edition-note")).to_contain_text("old.csv names no edition")
    second.click()
    expect(me(".pack")).to_contain_text("built-in cards")
