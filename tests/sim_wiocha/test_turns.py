import pytest

import remiza
from tests.support.positions import position, yard

PLENTY = "mob1 " * 15


def test_players_start_with_ten_jabol_and_only_the_first_has_a_hand():
    match = remiza.new_match("sim-wiocha", 3, seed=1)
    view = match.view(None)
    assert [(p.jabol, p.anger, p.debt) for p in view.players] == [(10, 0, 0)] * 3
    assert [p.hand_size for p in view.players] == [7 * (seat == view.active) for seat in range(3)]
    assert view.week == 1


def test_the_first_player_is_drawn_by_lot():
    firsts = {remiza.new_match("sim-wiocha", 3, seed=seed).waiting for seed in range(30)}
    assert firsts == {(0,), (1,), (2,)}


def test_a_week_is_one_turn_for_each_player():
    game = position(yard(), yard(), yard())
    assert (game.end_turn(2).view.week, game.view.active) == (1, 2)
    assert (game.end_turn().view.week, game.view.active) == (2, 0)


@pytest.mark.parametrize(("fast", "limits"), [(False, [7, 7, 6, 5, 4]), (True, [10, 9, 8, 7, 6])])
def test_anger_shrinks_the_hand(fast, limits):
    games = [position(yard(), yard(deck=PLENTY, anger=anger), fast=fast) for anger in range(5)]
    assert [game.end_turn()[1].hand_size for game in games] == limits


@pytest.mark.parametrize(("debt", "anger"), [(1, 1), (5, 1), (6, 2), (10, 2), (11, 3)])
def test_debt_becomes_anger_before_the_draw_and_the_income(debt, anger):
    game = position(yard(), yard("hut", deck=PLENTY, jabol=0, debt=debt))
    assert game[1].anger_due == anger
    player = game.end_turn()[1]
    assert (player.anger, player.debt, player.jabol, player.hand_size) == (anger, 0, 1, 8 - anger)


def test_income_comes_before_upkeep_and_an_unpaid_card_stays():
    game = position(yard(), yard("army", "hut", jabol=0)).end_turn()
    assert (game[1].jabol, game[1].debt, game.yard(1)) == (0, 1, ["army", "hut"])


def test_jabol_that_comes_in_pays_debt_first():
    game = position(yard("pusher", jabol=0, debt=1), yard()).do("collect", "pusher")
    assert (game[0].jabol, game[0].debt) == (1, 0)


def test_nothing_is_bought_on_credit():
    game = position(yard("pub", "boss", hand="mob1 club gift", jabol=0, anger=1), yard())
    assert {move[0] for move in game.match.moves(0)} == {"collect", "raid", "end_turn"}
    with pytest.raises(remiza.IllegalMove, match="cannot afford"):
        game.do("organise", "mob1")


def test_new_places_and_groups_are_exhausted_but_new_property_is_ready():
    game = position(yard("mob1", hand="mob2 hut gun"), yard())
    game.do("organise", "mob2").do("organise", "hut").do("give", "gun", "mob1")
    assert game[0].jabol == 4
    assert game.piece("mob2").exhausted
    assert not game.can("collect", "hut")
    assert game.raid({"mob1": None}).duels() == [(3, 0, "won")]
    assert not game.finish_raid().end_turn(2).piece("mob2").exhausted


def test_a_yard_holds_one_copy_of_a_place_or_a_person():
    game = position(yard("hut", "mob1+club+boss", hand="hut boss mob1 club"), yard("fort"))
    assert not game.can("organise", "hut")
    assert not game.can("organise", "boss")
    assert game.can("organise", "mob1")
    assert game.can("give", "club", "boss")
    assert game.match.view(0).hand[0].refusal == "sw-one-copy"


def test_ending_the_turn_takes_the_income_of_groups_that_are_still_ready():
    assert position(yard("pusher"), yard()).end_turn()[0].jabol == 12
    assert position(yard("pusher"), yard()).do("collect", "pusher").end_turn()[0].jabol == 12
    raided = position(yard("pusher"), yard()).raid({"pusher": None}).finish_raid()
    assert raided.end_turn()[0].jabol == 10


def test_a_card_with_an_income_and_an_ability_does_only_the_deed_its_owner_picks():
    game = position(yard("pub", "snitch", anger=2), yard()).end_turn(2)
    assert game[0].jabol == 10
    assert game.use("pub")[0].anger == 1
    assert not game.can("collect", "pub")
    game.end_turn(2).do("collect", "pub")
    assert game[0].jabol == 11
    assert not game.can("use", "pub")


def test_cards_over_the_limit_must_be_set_aside_and_more_may_be():
    game = position(yard(hand="mob1 mob2 mob3 mob4 mob6", anger=4), yard()).do("end_turn")
    with pytest.raises(remiza.IllegalMove, match="hand limit"):
        game.do("done")
    game.do("set_aside", "mob1")
    assert game.can("done")
    assert game[0].hand_size == 5  # picks are private until they are final
    game.do("set_aside", "mob2").do("done")
    assert (game.hand(0), game[0].aside_size) == (["mob3", "mob4", "mob6"], 2)


def test_the_set_aside_pile_is_shuffled_into_a_deck_and_played_cards_never_return():
    pile = "boss club gun hut mob1 mob2"
    game = position(yard(hand="gift", deck="fort", aside=pile), yard()).play("gift").end_turn(2)
    first, *rest = game.hand(0)
    assert (first, sorted(rest)) == ("fort", pile.split())
    assert rest not in (pile.split(), pile.split()[::-1])


def test_with_both_piles_empty_nothing_is_drawn():
    assert position(yard(), yard(deck="mob1")).end_turn(3).hand(1) == ["mob1"]


def test_anger_never_goes_below_zero():
    assert position(yard(hand="party", anger=1), yard()).play("party")[0].anger == 0


def test_an_effect_played_out_of_turn_lasts_until_its_players_next_turn():
    game = position(yard("mob1"), yard(), yard(hand="cheer")).play("cheer", "mob1", by=2)
    assert game.end_turn().piece("mob1").strength == 3
    assert game.end_turn().piece("mob1").strength == 1
