"""Cards on the screen: their text fits, and their terms and decks are explained."""

import pytest
from playwright.sync_api import expect

from remiza.games.sim_wiocha.packs.loading import built_in
from tests.browser.person import PHONE

CLIPPED = """cards => cards.filter(card => {
    card.closest("li").style.contentVisibility = "visible";
    const words = document.createRange();
    words.selectNodeContents(card.querySelector(".rules"));
    const foot = card.querySelector(".kind").getBoundingClientRect();
    return words.getBoundingClientRect().bottom > foot.top + 1
        || foot.bottom > card.getBoundingClientRect().bottom;
}).map(card => card.querySelector(".name").textContent)"""


def gallery(visitor, locale="en"):
    me = visitor(size=PHONE, locale=locale).visit("")
    me(".poster.sim-wiocha [name=help]").click()
    me("dialog [name=cards]").click()
    return me


@pytest.mark.parametrize("locale", ["pl", "en"])
def test_every_built_in_card_shows_all_of_its_rules(visitor, locale):
    me = gallery(visitor, locale)
    for edition in ("second", "first"):
        me(".edition select").select_option(edition)
        expect(me(".gallery .card")).to_have_count(len(built_in(edition).cards))
        me.page.evaluate("document.fonts.ready")
        assert me(".gallery .card").evaluate_all(CLIPPED) == []


def test_a_deck_shows_its_plan_and_its_cards_and_a_card_its_terms(visitor):
    me, deck = gallery(visitor), built_in().decks["rola"]
    expect(me(".shelf [name=rola]")).to_contain_text(deck.plan.en)
    me(".shelf [name=rola]").click()
    expect(me(".gallery .card")).to_have_count(len(deck.cards))
    me("[type=search]").fill("spare copy")
    me(".gallery button").first.click()
    expect(me(".terms")).to_contain_text("already in your yard")
    expect(me(".terms")).not_to_contain_text("Weapon")


def test_a_deck_is_picked_in_the_lobby_by_its_plan(visitor):
    me = visitor(size=PHONE)
    me.open_table("sim-wiocha")
    me.click("[name=compare]", ".shelf [name=mafia]")
    expect(me(".deck small")).to_have_text(built_in().decks["mafia"].plan.en)
