"""Decks and cards from the workshop, at a table, on small phones."""

import json
import os
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.person import PHONE
from tests.browser.tinkering import card_named, choose
from tests.browser.tinkering import tab as open_tab


def work(strength=2, count=40, edition="second"):
    goats = {"type": "crowd", "name": {"pl": "Kozy", "en": "Goats"}, "strength": strength}
    herd = {"name": {"pl": "Stado", "en": "Herd"}, "yard": "village", "cards": {"kozy": count}}
    empty = {"cards": {}, "decks": {}, "drafts": {}}
    shelf = empty | {"cards": {"kozy": goats | {"tags": []}}, "decks": {"herd": herd}}
    return json.dumps({"format": 2, "editions": {"first": empty, "second": empty, edition: shelf}})


def edit(person, **changes):
    """Saves the workshop's work from another tab."""
    tab = person.page.context.new_page()
    tab.goto(f"{person.url}healthz")
    tab.evaluate("w => localStorage['remiza.workshop'] = w", work(**changes))
    tab.close()
    return person


def shot(person, name):
    if folder := os.environ.get("REMIZA_SHOTS"):
        person.page.screenshot(path=Path(folder) / f"lobby-{name}.png")


def played_goats(person):
    expect(person(".hand")).to_be_visible()
    setup = person.page.evaluate(
        "fetch(`/api/tables/${location.pathname.split('/').pop()}/setup`).then(r => r.json())"
    )
    return setup["cards"]["kozy"]


def test_a_guest_brings_cards_with_consent_and_an_edit_is_asked_about_again(visitor):
    host, guest = visitor(size=PHONE), edit(visitor("Zenek", size=PHONE))
    guest.join(host.open_table("sim-wiocha"))
    guest(".deck select").nth(1).select_option(label="Herd")
    expect(guest(".deck-note")).to_contain_text("Goats. The host has yet to allow them.")
    guest(".deck-note").scroll_into_view_if_needed()
    shot(guest, "waiting")
    expect(host(".bar")).to_contain_text("Zenek wants to play with cards of their own")
    host.press("review")
    expect(host("dialog .card")).to_contain_text("Goats")
    shot(host, "asked")
    host("[name=decline]").click()
    expect(guest(".deck-note")).to_contain_text("turned down the cards in Herd")

    guest(".deck select").nth(1).select_option(label="Herd")
    for strength in (2, 7):
        edit(guest, strength=strength)
        host.press("review")
        expect(host("dialog .card")).to_contain_text(str(strength))
        host("[name=allow]").click()
        expect(host(".bar [name=start]")).to_be_visible()
    host.press("start")
    assert played_goats(host)["strength"] == 7
    expect(host(".progress")).to_contain_text("card pack")


def test_what_is_edited_away_from_the_lobby_is_never_played_in_its_old_form(visitor):
    me = edit(visitor(size=PHONE))
    link = me.open_table("sim-wiocha")
    me.page.get_by_role("button", name="Add a bot").click()
    me("[name=my-pack]").click()
    expect(me(".pack")).to_contain_text("plays with a card pack")
    me(".deck select").first.select_option(label="Herd")
    expect(me(".deck-note")).to_contain_text("Goats")
    edit(me.visit("healthz"), strength=5, count=39).page.goto(link)
    expect(me(".deck-note")).to_contain_text("Herd has been edited and cannot be played")
    me(".deck-note").scroll_into_view_if_needed()
    shot(me, "edited")
    me.press("start")
    assert played_goats(me)["strength"] == 5  # the pack has followed too


def test_a_carried_deck_brings_its_cards_and_follows_a_guest_who_stays_in_the_workshop(visitor):
    host, guest = visitor(size=PHONE), edit(visitor("Zenek", size=PHONE), edition="first")
    guest.join(host.open_table("sim-wiocha"))
    guest(".deck select").nth(1).select_option(label="Herd (First edition)")
    expect(guest("dialog")).to_contain_text("Every card still fits")
    guest("[name=carry]").click()
    expect(guest(".deck-note")).to_contain_text("Goats")

    guest(".pack a").click()
    guest(".edition select").select_option("first")
    guest(".deck-list [name=fewer]").click()
    expect(host(".deck-note")).to_contain_text("Herd has been edited and cannot be played")
    guest(".deck-list [name=more]").click()
    expect(host(".deck-note")).to_contain_text("Goats")
    open_tab(guest, "cards")
    card_named(guest, "Goats").click()
    guest("[name=edit]").click()
    choose(guest, "strength", "7")
    with guest.page.expect_response("**/bring"):
        guest("[name=save]").click()
    shot(guest, "workshop")
    expect(guest(".to-lobby")).to_contain_text(host.code)

    host.page.reload()
    host.press("review")
    host("[name=allow]").click()
    host.press("start")
    assert played_goats(host)["strength"] == 7
    open_tab(guest, "decks")
    guest(".deck-list [name=more]").click()
    expect(guest(".toast")).to_contain_text("without your latest changes")


def test_a_pack_says_which_decks_it_takes_away_and_the_table_prints_its_cards(visitor):
    me = visitor(size=PHONE)
    me.open_table("sim-wiocha")
    farmers = me(".deck select").first.locator("[value=rola]").inner_text().split(" (")[0]
    sheet = b"edition,id,limit,name\nsecond,rolnicy,1,\n,zule,,Smakosze"
    me("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": sheet})
    expect(me(".deck .deck-note").first).to_contain_text(f"The deck {farmers} does not fit")
    expect(me(".pack .deck-note")).to_contain_text(farmers)
    me(".pack .deck-note").scroll_into_view_if_needed()
    shot(me, "pack")
    me(".top [name=help]").click()
    me("dialog .tabs [name=print]").click()
    me(".print select").first.select_option("all")
    with me.page.expect_download(timeout=60_000) as download:
        me("[name=pdf]").click()
    assert any("Smakosze" in page.extract_text() for page in PdfReader(download.value.path()).pages)
