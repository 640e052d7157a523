"""Each kind of move can be made by tapping, on a phone."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.support.boards import DIGGER, JANITOR, scripted
from tests.support.positions import position, yard


def spots(game):
    """Selectors for cards by the names that they have in the opening position."""
    return lambda name: f'[data-spot="piece:{game.number(name)}"]'


def in_hand(card):
    return f'[data-spot="hand:{card}"]'


def logged(person, *sentences):
    for sentence in sentences:
        expect(person(".chronicle .log")).to_contain_text(sentence)


def test_building_and_arranging_a_yard(arranged):
    mine = yard(
        "mob2", "mob3", "boss", "pusher", "mill", "pub", hand="hut gun party uzi mob1", anger=3
    )
    game = position(mine, yard())
    card, (me, _) = spots(game), arranged(game.match, size=PHONE)
    me.click(in_hand("uzi"))
    expect(me(".bar")).to_contain_text("Needs a mafia card in your yard")
    me.click(in_hand("hut"), ".bar [name^=organise]", in_hand("gun"), card("mob2"))
    me.click(card("mob2"), ".bar [name^=move]", card("boss"), card("boss"), card("mob2"))
    me.click(card("boss"), ".bar [name^=split]", card("mob3"), card("mill"))
    me.click(card("mob3"), ".bar [name^=recall]", card("pusher"), ".bar [name^=collect]")
    me.click(card("pub"), ".bar [name^=use]", in_hand("party"), ".bar [name^=play]")
    me.click(in_hand("mob1"), ".bar [name^=organise]", ".bar [name=undo]", ".bar [name=end_turn]")
    me.click(in_hand("mob1"), ".bar [name=done]")
    logged(me, "organises hut", "gives gun to mob2", "hands gun to boss", "joins up mob2 + boss")
    logged(
        me, "splits up", "mob3 to work at mill", "recalls mob3", "2 jabol from pusher", "uses pub"
    )
    logged(me, "plays party", "takes a move back", "sets aside 1 card")


def test_a_raid_with_answers_and_every_outcome(arranged):
    game = position(
        yard("mob6+gun", "mob4+booze", "mob3", "gang", "mob1", hand="veto"),
        yard("mob2", "army", "hut", "snitch", hand="exile gift"),
        yard(),
    )
    card, (me, rival, _) = (
        spots(game),
        arranged(game.match, size=PHONE, pace="quick", windows="slow"),
    )
    me.click(".bar [name=raid]", '[data-spot="seat:1"]', card("mob6"), card("mob2"))
    me.click(card("mob3"), card("army"), card("mob4"), card("snitch"), card("gang"), card("mob1"))
    me.click(".bar [name=done]", card("mob6"), ".bar [name^=hold_back]")
    me.click(card("mob6"), ".bar [name^=bring_in]", card("mob4"), ".bar [name^=use]")
    expect(rival(".duel").nth(2)).to_contain_text("6 : 0")
    rival.click(in_hand("exile"), card("mob6"))
    me.click(in_hand("veto"), ".announced")
    rival.press("pass")
    logged(rival, "exile is cancelled")
    rival.click(card("snitch"), ".bar [name^=use]", '[data-spot="seat:2"]')
    logged(me, "must pay 1")
    rival.press("pass")
    for outcome, group in (
        ("kick", "mob6"),
        ("riot", "mob4"),
        ("smash", "mob1"),
        ("demolish", "gang"),
    ):
        me.click(f'[data-action="{outcome} {game.number(group)}"]')
    me.click(card("hut"))
    rival.press("pass")
    logged(me, "holds back gun", "brings in gun", "uses booze", "hut is demolished")
    logged(me, "loses mob2 for good", "+1 anger from riots", "1 jabol for the damage")


def test_a_winning_defender_kicks_and_any_card_opens_large(arranged):
    game = position(yard("zule"), yard("gang-uliczny")).raid({"zule": "gang-uliczny"})
    raider, defender = arranged(game.match, size=PHONE)
    raider.click(spots(game)("gang-uliczny"))
    expect(raider("dialog")).to_contain_text("The mafia can attack anybody")
    defender.click(".outcomes [name=kick]")
    logged(defender, "loses Winos for good")


def test_every_wykoppp_move(arranged):
    dice = [DIGGER, 2, *[JANITOR, 4] * 7]
    me, rival = arranged(scripted(*dice, finds={1: [(0, 1)]}, glass=True), size=PHONE)
    rival.click("[name=empty_glass]")
    me.click("[name=empty_glass]", "[name=vote]", "[name=dig]", "[name=bury]", "[name=done]")
    rival.click("[name=comment]", "[name=remove_comment]", "[name=add_comment]")
    turns = [
        (me, "[name=admin]", ".bar [name=remove]", ".find [name=remove]"),
        (rival, "[name=admin]", ".bar [name=ban]", ".players .lit"),
        (me, "[name=admin]", ".bar [name=modernise]", "[name=vote]"),
        (rival, "[name=search]"),
        (me, "[name=microblog]"),
        (rival, "[name=pass]"),
    ]
    for person, *clicks in turns:
        expect(person(".actions")).to_be_visible()
        person.click("[name=empty_glass]", *clicks)
    logged(me, "digs", "buries", "removes a comment", "comments on", "admins to remove")
    logged(
        me, "admins to ban", "modernise voting", "gets 2 finds", "gains 4 followers", "just lurks"
    )
