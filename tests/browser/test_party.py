"""An evening's goings-on, on plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE, TV
from tests.browser.playing import play_to_the_end, sim_wiocha_click, wykoppp_click
from tests.support.boards import scripted
from tests.support.positions import position, yard


def test_the_tv_shows_the_code_and_no_hand_even_in_a_players_browser(arranged):
    me, rival = arranged(
        position(yard("mob2", hand="veto"), yard("mob3", hand="party")).match, size=TV
    )
    assert not me.page.evaluate("isSecureContext")
    code = me.code
    me.visit(f"tv/{code}")
    expect(me(".code")).to_have_text(code)
    expect(me(".yard")).to_have_count(2)
    assert "veto" not in me.page.content()
    rival.menu("game")
    rival.click("[name=resign]", "[name=sure]")
    rival("dialog [name=rematch]").click()
    expect(me(".gathering .code")).to_have_text(rival(".invitation .code").text_content())


def test_a_private_link_moves_a_seat_and_the_host_can_give_a_new_one(arranged, visitor):
    host, guest = arranged(position(yard(), yard(hand="veto")).match)
    for owner, buttons in ((guest, ["[name=seat-link]"]), (host, ["[name=relink]", "[name=sure]"])):
        owner.menu("people")
        owner.click(*buttons)
        phone = visitor(size=PHONE)
        phone.page.goto(owner(".seat-link input").input_value())
        expect(phone(".hand")).to_contain_text("veto")
        assert "#" not in phone.page.url
    expect(guest(".hand")).to_be_hidden()


def test_one_device_has_a_curtain_and_one_screen_for_answers(visitor, arranged):
    game = position(yard(hand="party"), yard(hand="veto"), yard(hand="hut"))
    (device,) = arranged(game.match, size=PHONE, shared=True)

    def hand():
        return device(".in-hand .name").all_text_contents()

    assert hand() == []
    device.press("reveal")
    expect(device(".hand")).to_contain_text("party")
    device.click(".in-hand", ".bar [name^=play]")
    expect(device(".bar")).to_contain_text("Does anybody answer?")
    assert hand() == []
    device.click(".bar [name=somebody]", "dialog [name=holder]")
    expect(device(".hand")).to_contain_text("veto")
    device.click(".in-hand", ".announced")
    assert hand() == []
    device.press("nobody")
    expect(device(".chronicle")).to_contain_text("party is cancelled")
    assert hand() == []
    device.press("reveal")
    device.press("end_turn")
    expect(device(".bar")).to_contain_text("Next: Gość 1")
    assert hand() == []


def test_a_dice_game_on_one_device_needs_no_curtain(arranged):
    (device,) = arranged(scripted(rounds=2), shared=True)
    play_to_the_end([device], wykoppp_click)
    expect(device(".standings li")).to_have_count(2)


def test_a_latecomer_sits_down_and_chat_stays_text(arranged, visitor):
    (host,) = arranged(scripted(), ["human", "normal"])
    late = visitor(size=PHONE).visit(f"t/{host.code}")
    late.click("[name=sit]")
    late("dialog [name=name]").fill("Żaneta Spóźniona")
    late.click("dialog [type=submit]")
    expect(late(".banner")).to_be_hidden()
    late.click(".top [name=talk]", "dialog [name=truce]")
    late("dialog [name=text]").fill("<img src=x onerror=alert(1)>")
    late.page.keyboard.press("Enter")
    expect(host(".said .line")).to_have_text(
        ["Żaneta Spóźniona: Truce?", "Żaneta Spóźniona: <img src=x onerror=alert(1)>"]
    )


def test_pausing_and_handing_your_seat_to_a_bot(arranged):
    host, guest = arranged(scripted(), bots="instant")
    host.menu("game")
    host.click("[name=pause]")
    expect(guest(".banner")).to_contain_text("Paused")
    host.click(".banner [name=pause]")
    guest.menu("people")
    guest.click("[name=cover]")
    guest.close_dialog()
    host.click("[name=microblog]")
    expect(host(".progress")).to_contain_text("2/12")
    guest.page.reload()  # which is coming back
    expect(host(".chronicle")).to_contain_text("is back")


@pytest.mark.parametrize(
    ("game", "click"), [("sim-wiocha", sim_wiocha_click), ("wykoppp", wykoppp_click)]
)
def test_the_guided_game_is_won_by_tapping_what_is_lit_and_has_a_replay(
    visitor, game, click, tmp_path
):
    me = visitor("Żaneta Łęcka", PHONE).visit("")
    me("[name=name]").fill(me.name)
    me("[name=lessons]").click()
    me(f"[name=learn-{game}]").click()
    me.menu("game")
    me.page.get_by_label("Speed of bots").select_option("instant")
    me.close_dialog()
    play_to_the_end([me], click)
    expect(me(".game-over h2")).to_have_text("Żaneta Łęcka wins!")
    me("dialog [name=replay]").click()
    with me.page.expect_download() as download:
        me("[name=download]").click()
    download.value.save_as(file := tmp_path / "replay.json")
    other = visitor().visit("replay")
    other("[type=file]").set_input_files(file)
    other("[name=next]").click()
    expect(other(".table")).to_have_attribute("data-step", "1")
    assert other(".open-hand").count() == (game == "sim-wiocha")
    other("[type=range]").press("End")
    expect(other(".chronicle")).to_contain_text("Żaneta Łęcka wins!")


def test_a_hint_is_shown_and_can_be_followed(arranged):
    me = arranged(position(yard(hand="hut"), yard()).match, only=0)
    me.click(".top [name=hint]")
    expect(me(".banner")).to_contain_text("Organise → hut")
    me.click("[name=follow]")
    expect(me(".mine .house")).to_have_count(1)


def test_mild_wording_changes_the_table_the_cards_and_the_rulebook_for_one_viewer(arranged):
    me, rival = arranged(position(yard(hand="afera"), yard(hand="afera")).match, locale="pl")
    me.menu("device")
    me.page.get_by_label("Łagodne słownictwo").check()
    me.close_dialog()
    me.click(".top [name=help]")
    expect(me(".rulebook")).to_contain_text("gniew")
    expect(me(".hand")).to_contain_text("Każdy rywal podnosi swój gniew")
    assert not [
        word for word in ("wkur", "rzyga", "rzygu", "pierd") if word in me.page.content().lower()
    ]
    expect(rival(".hand")).to_contain_text("Każdy rywal podnosi swój wkur")


def test_the_gallery_finds_a_card_without_its_diacritics(visitor):
    me = visitor(locale="pl").visit("")
    me(".poster.sim-wiocha [name=help]").click()
    me("dialog [name=cards]").click()
    me("[type=search]").fill("KOLO gospodyn")
    expect(me(".gallery .name")).to_contain_text(["Koło"])
    expect(me(".gallery .card")).to_have_count(1)


def test_each_cue_calls_a_player_and_can_be_turned_off(arranged):
    spy = """() => {
        window.cues = [];
        navigator.vibrate = () => cues.push("vibration");
        AudioBufferSourceNode.prototype.start = () => cues.push("sound");
    }"""
    me, loud, quiet = arranged(scripted(players=3))
    quiet.menu("device")
    for cue in quiet.page.get_by_label("My move").all():
        cue.uncheck()
    loud.menu("device")
    for person in (loud, quiet):  # at a party, a phone is silent until it is asked
        expect(person.page.get_by_label("Sounds of the game")).not_to_be_checked()
        person.page.get_by_label("Sounds of the game").set_checked(person is loud)
        person.close_dialog()
    for person in (loud, quiet):
        person.page.evaluate(spy)
    me.click("[name=microblog]")
    expect(loud.page).to_have_title("● your move · Wykoppp! · Remiza")
    loud.page.wait_for_function("() => cues.includes('sound') && cues.includes('vibration')")
    loud.click("[name=microblog]")
    quiet.click("[name=microblog]")
    assert (quiet.page.title(), quiet.page.evaluate("cues")) == ("Wykoppp! · Remiza", [])
