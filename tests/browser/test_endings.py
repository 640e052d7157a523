"""Skipping a game of bots, and the story that its end tells."""

from playwright.sync_api import expect

from tests.browser.person import PHONE, TV
from tests.support.editors import ousted_editor

SEATS = ["human", "normal", "normal"]


def test_an_ousted_editor_skips_to_the_story_on_phone_and_tv(arranged, visitor):
    (me,) = arranged(ousted_editor(), SEATS, size=PHONE, bots="slow")
    tv = visitor(size=TV, locale="pl").visit(f"tv/{me.code}")
    expect(me(".banner [name=again]")).to_be_in_viewport(ratio=1)
    me(".banner [name=skip]").click()
    expect(me(".standings li").nth(1)).to_contain_text("The last straw")
    expect(me(".standings li").last).to_contain_text("Żaneta Łęcka")
    expect(me(".awards li").first).to_be_attached()
    expect(me("dialog [name=rematch]")).to_be_in_viewport(ratio=1)
    expect(tv(".standings li").nth(1)).to_contain_text("Na taczce")
    assert tv(".game-over").evaluate("page => page.scrollHeight <= page.clientHeight")


def test_an_ousted_player_starts_again_and_the_tv_follows(arranged, visitor):
    (me,) = arranged(ousted_editor(), SEATS, bots="slow")
    tv = visitor().visit(f"tv/{me.code}")
    expect(tv(".banner")).to_be_visible()
    me(".banner [name=again]").click()
    expect(me(".seats > li")).to_have_count(3)
    expect(tv(".gathering .code")).to_have_text(me.code)
