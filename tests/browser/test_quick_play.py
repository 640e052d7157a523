"""Sim Wiocha's table proposes, previews and warns, so that a turn takes few taps."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.recorded import editing
from tests.browser.spots import in_hand, logged, seat, spots
from tests.support.positions import position, yard


def test_a_typical_turn_with_a_raid_of_two_duels_takes_ten_taps(arranged):
    mine = yard("mob6", "mob4", "mob1", "mill", hand="hut gun mob2")
    game = position(mine, yard("mob2", "mob3", "hut"), yard("mob4"))
    card, (me,) = spots(game), arranged(game.match, ["human", "easy", "easy"], size=PHONE)
    taps = [in_hand("hut"), ".mine .site", in_hand("gun"), card("0:mob4"), card("mob1")]
    taps += [card("mill"), ".bar [name=raid]", ".bar [name=charge]"]
    taps += [".bar [name=pass]", ".bar [name=end_turn]"]
    me.click(*taps)
    logged(me, "organises hut", "gives gun to mob4", "mob1 to work at mill", "+2 anger from riots")
    logged(me, "begins a turn")


def test_a_plan_shows_what_the_fight_then_gives(arranged):
    game = position(yard("mob6", "mob4", "mob3"), yard("cops", "mob4", "mob2", "fort"))
    card, me = spots(game), arranged(game.match, size=PHONE, pace="quick", only=0)
    me.press("raid")
    me.click(card("0:mob4"), card("cops"))
    planned = sorted(me(".figures").all_text_contents())
    expect(me(f'[data-duel="{game.number("0:mob4")}"]')).to_contain_text("untouchable")
    assert "raids" not in me.log
    me.press("charge")
    logged(me, "That group is untouchable", *(score.replace(" ", "") for score in planned))


def test_a_lead_of_two_promises_no_riot_and_a_waste_is_warned_of(arranged):
    game = position(yard("mob4"), yard("mob2", "fort"))
    me = arranged(game.match, size=PHONE, only=0)
    me.press("raid")
    expect(me(".raid > header")).to_contain_text("No riot: that takes a lead of 3")
    expect(me(".bar.warning")).to_have_count(0)
    me.click("[name=order]")
    expect(me("dialog [name=riot]")).to_have_count(0)
    me.click("dialog [name=demolish]")
    expect(me(".bar.warning")).to_contain_text("fort stands (2 of 7)")
    me.click("[name=order]", "dialog [name=pass]")
    expect(me(".bar.warning")).to_contain_text("the win is given up")


def test_a_confirmation_is_not_where_its_button_was(arranged):
    me = arranged(position(yard("mob4", hand="hut"), yard("mob2")).match, size=PHONE, only=0)
    raid = me(".bar [name=raid]").bounding_box()
    me.press("raid")
    assert me(".bar [name=charge]").bounding_box()["x"] >= raid["x"] + raid["width"]


def test_a_raid_shows_its_own_yard_whichever_was_looked_at(arranged):
    game = position(
        yard("mob4", hand="gift"), yard("mob1", "hut"), yard("mob2", "fort"), yard(hand="gift")
    )
    card, (me, _, _, other) = spots(game), arranged(game.match, size=PHONE, windows="slow")
    for person in (me, other):
        person.click(seat(1))
        expect(person(card("hut"))).to_be_visible()
    me.click(".bar [name=raid]", seat(2), ".bar [name=charge]")
    for person in (other, me):
        expect(person(f".duel {card('mob2')}")).to_be_visible()
        expect(person(card("hut"))).to_have_count(0)
    expect(me(".bar [name=hold]")).to_have_text("Hold · 4 left")
    me.press("hold")
    expect(me(".bar [name=hold]")).to_have_text("Hold · 3 left")


def test_a_card_to_set_aside_can_be_read_and_unpicked(arranged):
    me = arranged(position(yard(hand="cheer gift " + "hut " * 6), yard()).match, size=PHONE, only=0)
    me.press("end_turn")
    expect(me(".bar")).to_contain_text("Over your hand limit by 1")
    me.click(in_hand("cheer"), ".reading")
    expect(me("dialog .card")).to_contain_text("+2 strength")
    me.close_dialog()
    me.click(in_hand("cheer"))
    expect(me(".bar [name=done]")).to_have_count(0)
    me.click(in_hand("gift"), ".bar [name=done]")
    logged(me, "begins a turn")
    expect(me(in_hand("cheer"))).to_be_visible()
    expect(me(in_hand("gift"))).to_have_count(0)


def test_the_focus_goes_to_the_targets_and_escape_cancels(arranged):
    game = position(yard("mob1", hand="exile"), yard("mob2"), yard("mob3"))
    card, me = spots(game), arranged(game.match, only=0)
    for key in ("ArrowDown", "Enter"):
        me.page.keyboard.press(key)
    expect(me(card("mob2"))).to_be_focused()
    expect(me(card("mob2"))).to_have_css("outline-style", "solid")
    me.page.keyboard.press("ArrowRight")
    expect(me(card("mob3"))).to_be_focused()
    me.page.keyboard.press("Escape")
    expect(me(".target")).to_have_count(0)
    expect(me(in_hand("exile"))).to_be_focused()


def test_the_paper_is_on_the_table_and_a_player_who_is_out_edits_it(arranged):
    match = editing()
    view = match.view(None)
    editor = arranged(match, size=PHONE)[view.editing.seat]
    expect(editor(".editing button")).to_have_count(len(view.editing.offers))
    headline = editor(".editing button b").last.text_content().strip()
    editor(".editing button").last.click()
    expect(editor("[data-news] .coming")).to_contain_text(headline)
    editor.click("[data-news]")
    expect(editor("dialog .card").last).to_contain_text(headline)
