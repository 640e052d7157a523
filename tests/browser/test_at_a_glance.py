"""What a player needs for a decision is on the screen, and true."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.support.boards import DIGGER, scripted
from tests.support.positions import position, yard


def test_all_four_scores_fit_on_a_phone(arranged):
    (me,) = arranged(scripted(players=4), ["human", *["normal"] * 3], size=PHONE, locale="pl")
    for seat in range(4):
        expect(me(".players button").nth(seat)).to_be_in_viewport(ratio=1)


def test_a_vote_with_nothing_to_vote_on_is_not_recommended(arranged):
    me = arranged(scripted(DIGGER), only=0)
    expect(me(".actions [name=vote]")).to_contain_text("no finds yet")
    expect(me(".actions .boosted")).to_have_count(0)
    me = arranged(scripted(DIGGER, finds={1: [(0, 0)]}), only=0)
    expect(me(".actions [name=vote].boosted")).to_be_visible()


def test_your_own_finds_come_first(arranged):
    me = arranged(scripted(finds={0: [(0, 0)], 1: [(0, 0), (0, 0)]}), only=0)
    expect(me(".find").first).to_contain_class("mine")


def test_a_group_shows_the_strength_that_it_would_defend_with(arranged):
    me = arranged(position(yard("mob4"), yard("zule+burek")).match, only=0)
    expect(me(".far .might")).to_have_text("4")
    expect(me(".far .other-might")).to_have_text("1")
    expect(me(".mine .other-might")).to_have_count(0)


def test_a_card_that_waits_for_its_target_says_what_it_does(arranged):
    me = arranged(position(yard("mob4", hand="cheer"), yard("mob1")).match, size=PHONE, only=0)
    me(".in-hand").click()
    expect(me(".reading")).to_contain_text("+2 strength")


def test_the_faults_of_a_pack_come_into_sight(visitor):
    me = visitor(size=PHONE)
    me.open_table("sim-wiocha")
    pack = {"name": "bad.csv", "mimeType": "text/csv", "buffer": b"id,cost\nzule,lots"}
    me(".pack input[type=file]").set_input_files(pack)
    expect(me(".pack .faults")).to_be_in_viewport(ratio=1)
