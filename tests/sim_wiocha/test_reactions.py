import pytest

import remiza
from remiza.core.match import open_window
from tests.support.positions import position, yard


def test_a_card_is_paid_for_and_waits_until_all_the_others_have_passed():
    game = position(yard(hand="gift veto"), yard(hand="mob1"), yard(hand="mob1")).do("play", "gift")
    assert (game[0].jabol, game.match.waiting, game.match.moves(0)) == (9, (1, 2), ())
    assert game.do("pass", by=2).match.waiting == (1,)
    assert game.do("pass", by=1)[0].jabol == 13


def test_a_window_waits_by_public_facts_alone():
    game = position(yard(hand="gift"), yard(), yard(hand="mob1"), yard("snitch"), yard("pub"))
    assert game.do("play", "gift").match.waiting == (2, 3)
    assert game.match.moves(2) == (("pass",),)


def test_who_has_passed_is_in_nobody_elses_view_or_events():
    game = position(yard(hand="gift"), yard(hand="veto"), yard(hand="veto")).do("play", "gift")
    before = [game.match.view(seat) for seat in (None, 0, 2)]
    game.do("pass", by=1)
    assert [game.match.view(seat) for seat in (None, 0, 2)] == before
    assert game.match.events(2) == ()


def test_a_rival_can_cut_in_with_an_event_but_not_with_a_special():
    game = position(yard(hand="mob1"), yard(hand="gift party mob1"))
    assert game.match.waiting == (0,)
    assert game.match.moves(1) == (("play", "gift"),)
    assert game.play("gift", by=1)[1].jabol == 13
    assert (game.view.active, game.view.prompt) == (0, "deeds")


def test_nobody_cuts_in_while_something_else_is_pending():
    pairing = position(yard("mob1"), yard(hand="gift")).do("raid", 1)
    setting_aside = position(yard(hand="mob1"), yard(hand="gift")).do("end_turn")
    assert pairing.match.moves(1) == setting_aside.match.moves(1) == ()


def test_in_a_window_only_events_abilities_and_held_property_can_be_used():
    game = position(
        yard("mob1+booze", "snitch", "pub", hand="gift party mob1 club", anger=1), yard()
    )
    game.raid({"mob1": None})
    assert {move[:2] for move in game.match.moves(0)} == {
        ("play", "gift"),
        ("use", game.number("booze")),
        ("use", game.number("snitch")),
        ("pass",),
    }


def test_the_newest_card_resolves_first_and_the_window_before_opens_again():
    game = position(yard(hand="gift mob1"), yard(hand="gift veto"), yard(hand="mob1"))
    game.do("play", "gift").do("pass", by=2).do("play", "gift", by=1)
    assert game.match.waiting == (0, 2)
    game.do("pass").do("pass")
    assert (game[0].jabol, game[1].jabol, game.match.waiting) == (9, 13, (1, 2))


def test_a_cancelled_card_is_seen_but_reveals_nothing():
    game = position(yard(hand="peek", deck="fort"), yard(hand="veto"))
    game.do("play", "peek").play("veto", "peek", by=1)
    assert (game[0].spent, game.hand(0)) == (("peek",), [])
    assert "fort" not in repr(game.history) + repr(game.match.view(0))


def test_a_cancel_can_be_cancelled():
    game = position(yard(hand="gift veto"), yard(hand="veto"))
    game.do("play", "gift").do("play", "veto", "gift", by=1).play("veto", "veto", by=0)
    assert game[0].jabol == 13


def test_targets_are_checked_again_when_a_card_resolves():
    game = position(yard("mob2+booze"), yard("posterunek")).raid({"mob2": None})
    game.do("use", "posterunek", "mob2", by=1).use("booze", by=0)
    assert len(game.told("fizzled")) == 1
    assert game.duels() == [(4, 0, "won")]


def test_only_an_ability_aimed_at_a_rival_is_announced():
    game = position(yard("pub", "snitch", anger=1), yard(hand="veto"))
    assert game.do("use", "pub").view.prompt == "deeds"
    game.do("use", "snitch", 1).play("veto", "snitch", by=1)
    assert (game[1].jabol, game.piece("snitch").exhausted) == (10, True)


def test_taking_income_away_meets_the_victims_next_income_only():
    game = position(yard(hand="stoppage"), yard("mill:mob1")).play("stoppage", "mill")
    assert game.end_turn()[1].jabol == 10
    assert game.end_turn(2)[1].jabol == 12


def test_a_hostile_card_never_hits_ones_own_yard():
    game = position(yard("mob1", "hut", hand="exile stoppage"), yard())
    assert not any(move[0] == "play" for move in game.match.moves(0))
    with pytest.raises(remiza.IllegalMove, match="no target"):
        game.do("play", "exile", "mob1")


def test_a_window_knows_whom_it_concerns():
    def three():
        return position(yard("mob1", hand="exile gift plague"), yard("mob2"), yard(hand="veto"))

    assert open_window(three().do("play", "gift").match).concerned == ()
    assert open_window(three().do("play", "exile", "mob2").match).concerned == (1,)
    assert open_window(three().do("play", "plague").match).concerned == (1, 2)
    assert open_window(three().raid({"mob1": "mob2"}).match).concerned == (0, 1)
