"""A card's question is answered on a phone, and everybody else can follow it."""

from playwright.sync_api import expect

from tests.browser.asking import finger_in_hand, long_meeting, shrine_in_danger
from tests.browser.person import PHONE, TV

GAIN, ROLL = '.choice [name="choose 0"]', '.choice [name="choose 1"]'


def test_a_raided_player_chooses_to_roll_and_everybody_sees_the_die(arranged, visitor):
    raider, victim = arranged(shrine_in_danger().match, size=PHONE, pace="quick")
    tv = visitor(size=TV).visit(f"tv/{raider.code}")
    raider.press("charge")
    expect(victim(".bar")).to_contain_text("Your choice")
    victim.page.reload()
    expect(victim(".choice header")).to_contain_text("Shrine of the Die")
    expect(victim(GAIN)).to_contain_text("1 jabol")
    option = victim(ROLL).inner_text()
    assert "7 jabol" in option
    for other in (raider, tv):
        expect(other(".bar")).to_contain_text("Gość 1 is choosing")
        expect(other(".choice")).to_contain_text(option)
        expect(other(".choice button")).to_have_count(0)

    victim.click(ROLL)
    for person in (raider, victim, tv):
        expect(person(".rolls .die")).to_be_in_viewport(ratio=1)
        expect(person(".rolls circle")).to_have_count(5)
        expect(person(".chronicle .log")).to_contain_text(option)
        expect(person(".choice")).to_have_count(0)
    expect(victim(".porch .purse")).to_have_text("16")  # 7 more, and 1 for the damage

    raider.menu("game")
    raider.click("[name=resign]", "[name=sure]")
    raider("dialog [name=replay]").click()
    raider(".scrubber [name=next]").click()
    expect(raider(".choice")).to_contain_text("Gość 1 is choosing")


def test_a_piece_is_picked_on_the_table(arranged):
    game = finger_in_hand()
    me = arranged(game.match, size=PHONE, pace="quick", only=0)
    gang = f'[data-piece="{game.number("gang-uliczny")}"]'
    me.click("[data-hand=wskaz-palcem]")
    me.press("play")
    expect(me(".choice button")).to_have_count(3)
    me.click(gang)
    expect(me(".choice")).to_have_count(0)
    expect(me(".token.exhausted")).to_have_count(1)
    expect(me(f"{gang}.exhausted")).to_be_visible()


def test_long_options_stay_in_sight_and_the_keyboard_reaches_them_first(arranged):
    me = arranged(long_meeting().match, size=PHONE, locale="pl", only=1)
    expect(me(".choice button")).to_have_count(4)
    for button in me(".choice button").all():
        expect(button).to_be_enabled()
        expect(button).to_be_in_viewport(ratio=1)
        assert button.evaluate("each => each.scrollHeight <= each.clientHeight")
    expect(me(".bar")).to_be_in_viewport(ratio=1)
    for key in ("Enter", "Tab", "Tab", "Enter"):
        me.page.keyboard.press(key)
    expect(me(".porch .anger .full")).to_have_count(1)


def test_a_shared_device_goes_to_the_chooser_and_back(arranged):
    (device,) = arranged(shrine_in_danger().do("done").match, size=PHONE, shared=True)
    expect(device(".bar")).to_contain_text("Gość 1")
    expect(device(".choice button")).to_have_count(0)
    device.press("reveal")
    device.click(GAIN)
    expect(device(".chronicle .log")).to_contain_text("Gość 1 gains 1 jabol")
    expect(device(".curtain")).to_be_visible()
    expect(device(".hand")).to_have_count(0)
