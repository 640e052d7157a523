"""Inventing cards and building decks, on a phone."""

from playwright.sync_api import expect
from pypdf import PdfReader

from remiza.games.sim_wiocha.packs.loading import built_in
from tests.browser.asking import PACK
from tests.browser.person import PHONE
from tests.browser.tinkering import (
    GOATS,
    card_named,
    choose,
    download,
    herd,
    load,
    stored,
    tab,
    workshop_with,
)

NAME = "<i>Kozy</i> Żanety"


def test_from_a_new_card_to_a_deck_a_trial_a_sheet_a_print_and_a_table(visitor, tmp_path):
    me = visitor().visit("workshop#cards")
    me("[name=new-card]").click()
    me("[name=blank]").click()
    me("[name=name-en]").fill(NAME)
    me(".looks summary").click()
    me("[name=icon]").fill("goat")
    me(".icons button").first.click()
    me("[name=add-ability]").click()
    choose(me, "kind", "group")
    expect(me("[name=do] [value=refresh]")).to_have_count(0)
    choose(me, "do", "disarm")
    choose(me, "kind", "place")
    expect(me(".mended")).to_contain_text("“loses its property” no longer fits")
    choose(me, "kind", "group")
    choose(me, "do", "exhaust")
    expect(me(".mended")).to_be_empty()
    expect(me(".preview .card")).to_contain_text("any group becomes exhausted.")
    expect(me(".preview .name")).to_have_text(NAME)
    me("[name=save]").click()

    tab(me, "decks")
    me("[name=new-deck]").select_option("empty")
    expect(me(".verdict")).to_have_text("0 cards. Add 40 more.")
    me("[name=as-text]").click()
    me("textarea").fill(f"Crowds:\n39x {NAME}")
    me("[name=read]").click()
    expect(me("dialog .faults")).to_contain_text("Crowds")
    me("[name=read]").click()
    me(".deck-list [name=more]").click()
    expect(me(".verdict")).to_have_text("40 cards. The deck is legal.")
    me("[name=trial]").click()
    expect(me(".trial [role=status]")).to_contain_text("95% interval")
    me("[name=trial]").click()

    tab(me, "print")
    pages = PdfReader(download(me, "[name=pdf]", tmp_path / "deck.pdf")).pages
    assert "Żanety" in pages[0].extract_text()
    tab(me, "files")
    sheet = download(me, '[name="pack.xlsx"]', tmp_path / "pack.xlsx")
    friend = visitor().visit("workshop#files")
    load(friend, sheet)
    expect(friend(".files")).to_contain_text("cards: 1, decks: 1")

    friend.join(me.open_table("sim-wiocha"))
    me.click("[name=my-pack]")
    expect(friend(".pack")).to_contain_text("plays with a card pack")
    for seat, person in enumerate((me, friend)):
        person(".deck select").nth(seat).select_option(label="My deck 1")
        expect(me(".deck small").nth(seat)).to_contain_text("of their own")
    me.press("start")
    expect(friend(".progress")).to_contain_text("card pack")
    expect(me(".hand")).to_be_visible()
    active = me if me(".bar.awaited").count() else friend
    expect(active(".in-hand .name").first).to_have_text(NAME)


def test_a_gamble_is_invented_from_another_card_and_tried(visitor):
    me = visitor(size=PHONE).visit("workshop#cards")
    me("[name=new-card]").click()
    me("dialog [type=search]").fill("farmer crowds")
    card_named(me, "Farmers", "dialog").click()
    choose(me, "type", "special")
    choose(me, "do", "roll")
    me(".die-numbers").last.get_by_role("button", name="4").click()
    choose(me, "amount", "9", nth=1)
    expect(me(".wording")).to_contain_text("4–6")
    expect(me(".wording")).to_contain_text("9 jabol")
    expect(me("[name=save]")).to_be_disabled()
    me("[name=name-en]").fill("Scratch Card")
    assert me.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    me("[name=try]").click()
    expect(me(".in-hand .name").first).to_have_text("Scratch Card")
    me.click("[data-hand]", ".bar .primary")
    expect(me(".chronicle .log")).to_contain_text("plays Scratch Card. The die shows")
    me(".trying a").click()
    me("[name=save]").click()
    me(".language").click()
    expect(me("[name=new-card]")).to_have_text("Nowa karta")
    expect(me(".gallery:visible .name").first).to_have_text("Scratch Card")

    tab(me, "decks")
    me("[name=new-deck]").select_option("rola")
    me("[name=pane]").click()
    me(".gallery [name=more]").first.click()
    me("[name=pane]").click()
    me("[name=play]").click()
    expect(me(".deck-note")).to_contain_text("Scratch Card")
    me.press("start")
    expect(me(".hand")).to_be_visible()


def test_search_knows_types_and_organisations_in_other_forms(visitor):
    me = visitor(size=PHONE, locale="pl").visit("workshop#cards")
    cards = built_in().cards.values()
    for words, org in (("kościelnych", "church"), ("państwowe", "state"), ("mafii", "mafia")):
        me("[type=search]").fill(f"{words} miejsca")
        names = {card.name.pl for card in cards if (card.org, card.type) == (org, "place")}
        for name in names:
            expect(card_named(me, name)).to_be_attached()
        expect(card_named(me, "Kopalnia")).to_have_count(0)
        assert names
    me("[type=search]").fill("")
    me(".card-search [name=org]").select_option("mafia")
    expect(me(".gallery > li")).to_have_count(sum(card.org == "mafia" for card in cards))


def test_a_deleted_card_goes_by_its_name_in_the_cards_that_named_it(visitor):
    cards = {"bcdfghjkmn": GOATS | {"name": {"pl": "Obora", "en": ""}, "type": "place"}}
    me = workshop_with(visitor(size=PHONE), cards | {"kozy": GOATS | {"trade": "bcdfghjkmn"}})
    tab(me, "cards")
    card_named(me, "Obora").click()
    expect(me("dialog .faults")).to_contain_text("will no longer find it: Goats")
    me("dialog [name=delete]").click()
    card_named(me, "Goats").click()
    me("[name=edit]").click()
    expect(me(".preview .faults")).to_contain_text("“obora-deleted”")
    assert "bcdfghjkmn" not in me(".editor").text_content()


def test_the_editor_opens_every_block_and_changes_only_what_is_picked(visitor):
    me = visitor(size=PHONE).visit("workshop#files")
    load(me, PACK)
    cards = stored(me)["cards"]
    tab(me, "cards")
    for card in cards.values():
        card_named(me, card["name"]["en"]).click()
        me("[name=edit]").click()
        expect(me("[data-line=branch]").first).to_be_visible()
        choose(me, "cost", "8")
        me("[name=save]").click()
        card["cost"] = 8
    assert len(cards) == 3
    assert stored(me)["cards"] == cards


def test_tags_are_in_the_readers_language_and_a_stray_one_is_pointed_out(visitor):
    geese = GOATS | {"name": {"pl": "Gęsi", "en": ""}, "trade": "rolnictwo"}
    cards = {"kozy": GOATS | {"trade": "kosmos"}, "gesi": geese}
    me = workshop_with(visitor(size=PHONE, locale="pl"), cards, at="cards")
    expect(me(".stamp")).to_have_text(["sprawdź tag", "twoja"])
    card_named(me, "Kozy").click()
    me("[name=edit]").click()
    expect(me(".preview .faults")).to_contain_text("Żadna karta nie ma tagu „kosmos”")
    choose(me, "trade", "farm")
    expect(me(".preview .faults")).to_be_empty()
    me(".looks summary").click()
    for typed in ("Chłopi", "rogate"):
        me("[name=new-tag]").fill(typed)
        me.page.keyboard.press("Enter")
    expect(me(".looks [aria-pressed=true]")).to_have_text(["chłopi", "rogate"])
    expect(me(".looks [role=status]")).to_contain_text("„rogate”")
    me("[name=save]").click()
    assert stored(me)["cards"]["kozy"]["tags"] == ["peasants", "rogate"]


def test_the_builder_shows_a_curve_and_a_hand_and_offline_calls_no_deck_legal(visitor):
    me = workshop_with(visitor(size=PHONE), {"kozy": GOATS}, {"herd": herd(40)})
    expect(me(".verdict")).to_have_text("40 cards. The deck is legal.")
    expect(me(".curve > li").nth(GOATS["cost"])).to_have_text("401")
    me("[name=deal]").click()
    expect(me(".sample .name")).to_have_text(["Goats"] * 7)
    me.page.context.set_offline(True)
    me(".deck-list [name=fewer]").click()
    expect(me(".verdict")).to_have_text("39 cards. Add 1 more.")
    me(".deck-list [name=more]").dblclick()
    expect(me(".verdict")).to_contain_text("41 cards. Not checked")
