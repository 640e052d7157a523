"""Each kind of move can be made by tapping, on a phone."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.spots import in_hand, logged, seat, spots
from tests.support.boards import DIGGER, JANITOR, scripted
from tests.support.positions import position, yard


def test_building_and_arranging_a_yard(arranged):
    mine = yard(
        "mob2", "mob3", "boss", "pusher", "mill", "pub", hand="hut gun party uzi mob1", anger=3
    )
    game = position(mine, yard())
    card, me = spots(game), arranged(game.match, size=PHONE, only=0)
    me.click(in_hand("uzi"))
    expect(me(".bar")).to_contain_text("Needs a mafia card in your yard")
    me.click(in_hand("hut"), ".mine .site", in_hand("gun"), card("mob2"))
    me.click(card("mob2"), ".bar [name^=move]", card("boss"), card("boss"), card("mob2"))
    me.click(card("mob2"), ".bar [name^=split]", card("mob3"), card("mill"))
    me.click(card("mob3"), ".bar [name^=recall]", card("mob3"))
    expect(me(".bar")).to_contain_text("exhausted until your next turn")
    me.click(card("pusher"), ".bar [name^=collect]")
    me.click(card("pub"), ".bar [name^=use]", in_hand("party"), ".bar [name^=play]")
    me.click(in_hand("mob1"), ".bar [name^=organise]", ".bar [name=undo]", ".bar [name=set_aside]")
    me.click(in_hand("mob1"), ".bar [name=done]")
    logged(me, "organises hut", "gives gun to mob2", "hands gun to boss", "joins up mob2 + boss")
    logged(me, "splits up", "mob3 to work at mill", "recalls mob3", "2 jabol", "uses pub")
    logged(me, "plays party", "takes a move back", "begins a turn")
    expect(me("[data-hand]")).to_have_count(1)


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

    def duel(attacker):
        return f'[data-duel="{game.number(attacker)}"]'

    me.click(seat(1), ".bar [name=raid]")
    for attacker, defender in (("mob6", "mob2"), ("mob3", "army"), ("mob4", "snitch")):
        if not me(f"{duel(attacker)} {card(defender)}").count():
            me.click(card(attacker), card(defender))
    me.click(".bar [name=charge]", card("mob6"), ".bar [name^=hold_back]")
    me.click(card("mob6"), ".bar [name^=bring_in]", card("mob4"), ".bar [name^=use]")
    expect(rival(duel("mob4"))).to_contain_text("6 : 0")
    rival.click(in_hand("exile"), card("mob6"))
    me.click(in_hand("veto"), ".announced")
    rival.press("pass")
    logged(rival, "exile is cancelled")
    rival.click(card("snitch"), seat(2))
    logged(me, "must pay 1")
    rival.press("pass")
    orders = {"mob6": "kick", "mob4": "riot", "mob1": "smash", "gang": "demolish"}
    for group, outcome in orders.items():
        me.click(f"{duel(group)} [name=order]", f"dialog [name={outcome}]")
    me.press("orders")
    rival.press("pass")
    logged(me, "holds back gun", "brings in gun", "uses booze", "hut is demolished")
    logged(me, "loses mob2 for good", "+1 anger from riots", "1 jabol for the damage")


def test_a_winning_defender_kicks_and_any_card_opens_large(arranged):
    game = position(yard("zule"), yard("gang-uliczny")).raid({"zule": "gang-uliczny"})
    raider, defender = arranged(game.match, size=PHONE)
    raider.click(spots(game)("gang-uliczny"))
    expect(raider("dialog")).to_contain_text("The mafia can attack anybody")
    defender.press("orders")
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
    logged(me, "Digs", "Buries", "Removes a comment", "Comments on", "admins to remove")
    logged(
        me, "admins to ban", "modernise voting", "gets 2 finds", "gains 4 followers", "just lurks"
    )
