"""From the results to the review, through a mistake, and into another try."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.support.positions import position, yard


def test_a_missed_win_is_shown_on_a_phone_and_won_at_the_second_try(arranged, visitor):
    table = position(yard("mob6", anger=3), yard("remiza", anger=4, jabol=30))
    table.do("raid", 1).do("attack", "mob6").do("done")
    (me,) = arranged(table.match, ["human", "easy:bold"], size=PHONE, locale="pl", bots="instant")
    code, rival = me.code, me("[data-seat='1'] bdi").text_content()
    me.click(".score", "dialog [name=smash]", ".bar button.primary")
    me.click(".top [name=menu]", "dialog [name=resign]", "dialog [name=sure]")
    expect(me("dialog [name=review]")).to_be_in_viewport(ratio=1)
    me("dialog [name=review]").click()

    expect(me(".findings")).to_contain_text("tylko ten jeden wyraźny błąd")
    expect(me(".findings")).to_contain_text("zdanie bota")
    me("[name=mistake]").click()
    me.page.reload()
    expect(me(".sides [name=made]")).to_contain_text("Rozwal")
    expect(me(".duel .marked-made")).to_be_visible()
    me(".sides [name=better]").click()
    expect(me(".sides [name=better]")).to_contain_text("100%")
    expect(me(".duel:has(.marked-better)")).to_contain_text("Zamieszki")
    me.page.go_back()
    expect(me(".board")).to_have_count(0)
    me.page.set_viewport_size(DESKTOP)
    expect(me(".duel")).to_be_visible()
    expect(me(".chances")).to_be_visible()

    me("[name=retry]").click()
    expect(me(".bar button.primary")).to_be_visible()
    assert me.code != code
    expect(me("[data-seat='1'] bdi")).to_have_text(rival)
    me.click(".bar button.primary")
    expect(me(".game-over h2")).to_contain_text("Żaneta Łęcka")
    expect(visitor().visit(f"review/{code}")(".notice")).to_contain_text(
        "only for those who played"
    )
