from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.asking import PACK

NAME = "<i>Kozy</i> Żanety"


def download(person, selector, file):
    with person.page.expect_download() as coming:
        person(selector).click()
    coming.value.save_as(file)
    return file


def test_from_a_new_card_to_a_deck_a_trial_a_sheet_a_print_and_a_table(visitor, tmp_path):
    me = visitor().visit("workshop")
    me(".tabs [name=cards]").click()
    me("[name=new-card]").click()
    me("[name=name-pl]").fill(NAME)
    me("[name=icon]").fill("goat")
    me(".icons button").first.click()
    me("[name=add-ability]").click()
    me("[name=kind]").select_option("group")
    me("[name=do]").select_option("refresh")
    expect(me(".editor .faults")).to_contain_text("loop")
    expect(me("[name=save]")).to_be_disabled()
    me("[name=do]").select_option("exhaust")
    expect(me(".preview .card")).to_contain_text("any group becomes exhausted.")
    expect(me(".preview .name")).to_have_text(NAME)
    me("[name=save]").click()

    me(".tabs [name=decks]").click()
    me("[name=new-deck]").select_option("empty")
    expect(me(".builder .faults").first).to_contain_text("40")
    me("[name=as-text]").click()
    me("textarea").fill("39x i kozy i zanety\nBlokowisco")
    me("[name=read]").click()
    expect(me("dialog .faults")).to_contain_text("line 2")
    me("textarea").fill("39x i kozy i zanety")
    me("[name=read]").click()
    me(".deck-list [name=more]").click()
    expect(me(".verdict")).to_have_text("40 cards. The deck is legal.")
    me("[name=trial]").click()
    expect(me(".trial [role=status]")).to_contain_text("95% interval")
    me("[name=trial]").click()

    me(".tabs [name=print]").click()
    pages = PdfReader(download(me, "[name=pdf]", tmp_path / "deck.pdf")).pages
    assert "Żanety" in pages[0].extract_text()
    me(".tabs [name=files]").click()
    sheet = download(me, '[name="pack.xlsx"]', tmp_path / "pack.xlsx")
    friend = visitor().visit("workshop")
    friend(".tabs [name=files]").click()
    friend("[type=file]").set_input_files(sheet)
    expect(friend(".files")).to_contain_text("cards: 1, decks: 1")

    friend.join(me.open_table("sim-wiocha"))
    me.click("[name=my-pack]")
    expect(friend(".pack")).to_contain_text("plays with a card pack")
    for seat, person in enumerate((me, friend)):
        person(".deck select").nth(seat).select_option(label="New deck")
        expect(me(".deck small").nth(seat)).to_contain_text("of their own")
    me.press("start")
    expect(friend(".progress")).to_contain_text("card pack")
    expect(me(".hand")).to_be_visible()
    active = me if me(".bar.awaited").count() else friend
    expect(active(".in-hand .name").first).to_have_text(NAME)


def test_the_editor_keeps_what_it_cannot_build(visitor):
    me = visitor().visit("workshop")
    me(".tabs [name=files]").click()
    me("[type=file]").set_input_files(PACK)
    expect(me(".files")).to_contain_text("cards: 3")

    def stored():
        return me.page.evaluate("JSON.parse(localStorage['remiza.workshop']).editions.second.cards")

    def edit(name):
        me(".gallery > li > button").filter(has_text=name).click()

    cards = stored()
    me(".tabs [name=cards]").click()
    for card in cards.values():
        edit(card["name"]["en"])
        words = me(".form .block").first
        expect(words).not_to_be_empty()
        expect(me(".preview .rules")).to_contain_text(words.inner_text())
        me(".form [name=cost]").first.fill("8")
        me("[name=save]").click()
        card["cost"] = 8
    assert stored() == cards

    edit("Shrine of the Die")
    expect(me("[name=scope]")).to_have_value("rivals")
    me("[name=scope]").select_option("region")
    me("[name=timing]").select_option("end_turn")
    me("[name=save]").click()
    shrine = cards["kapliczka-z-kostka"]
    shrine["bonuses"][0]["scope"], shrine["abilities"][0]["timing"] = "region", "end_turn"
    assert stored() == cards

    edit("Shrine of the Die")
    me(".form [name=type]").first.select_option("special")
    me("[name=save]").click()
    (ability,) = stored()["kapliczka-z-kostka"]["abilities"]
    assert ability["effects"] == shrine["abilities"][0]["effects"]
