"""Bots' characters in the lobby and at the table."""

from playwright.sync_api import expect

from tests.browser.person import PHONE


def test_the_quick_game_deals_different_characters_and_shows_them(visitor):
    me = visitor(size=PHONE, locale="pl")
    me.open_table("sim-wiocha", with_bots=True)
    shown = me(".plaque  .character:visible")
    expect(shown.first).to_be_visible()
    assert len(set(shown.all_text_contents())) == 2


def test_the_host_picks_a_character_by_its_description(visitor):
    host = visitor(size=PHONE)
    host.open_table("sim-wiocha")
    host.page.get_by_label("Character").select_option("vengeful")
    expect(host(".add-bot small")).to_contain_text("Repays every raid")
    host(".add-bot button").click()
    expect(host(".seats")).to_contain_text("normal bot, vengeful")
    host.page.get_by_label("Bot's level").select_option("random")
    host(".add-bot button").click()
    expect(host(".seats .who small").last).to_have_text("random bot")
