from remiza import Result
from tests.support.positions import position, yard


def test_the_last_player_left_wins_as_soon_as_the_effect_is_done():
    game = position(yard(hand="slander"), yard(anger=4)).play("slander", 1)
    assert game.match.result == Result((0,), "last_standing")
    assert (game.match.waiting, game[0].jabol) == ((), 10)


def test_the_cards_of_a_player_who_is_out_leave_play_and_trigger_nothing():
    game = position(yard(hand="slander"), yard("nuns", "chapel", hand="mob1", anger=4), yard())
    game.play("slander", 1)
    assert (game[1].out, game[1].anger, game.yard(1), game[1].hand_size) == (True, 5, [], 0)
    assert game.end_turn().view.active == 2


def test_their_announced_cards_are_cancelled_and_their_turn_ends():
    game = position(yard(hand="plague", anger=4), yard(hand="slander"), yard())
    game.do("play", "plague").play("slander", 0, by=1)
    assert ([player.anger for player in game.view.players], game.view.active) == ([5, 0, 0], 1)


def test_a_raid_on_a_player_who_goes_out_ends_and_the_raider_carries_on():
    game = position(yard("mob3+booze"), yard("mob1", anger=4), yard(hand="slander"))
    game.raid({"mob3": "mob1"}).use("booze").play("slander", 1, by=2)
    assert (game.view.raid, game.view.active, game.piece("mob3").strength) == (None, 0, 3)


def test_a_raid_by_a_player_who_goes_out_ends():
    game = position(yard("mob3", anger=4), yard("mob1", hand="slander"), yard())
    game.raid({"mob3": "mob1"}).play("slander", 0, by=1)
    assert (game.view.raid, game.view.active, game.marks("mob1")) == (None, 1, [])


def test_what_would_expire_at_their_turn_expires_when_it_would_have_come():
    game = position(yard("mob1", hand="slander"), yard(), yard(hand="cheer", anger=4), yard())
    game.play("cheer", "mob1", by=2).play("slander", 2)
    assert game.end_turn().piece("mob1").strength == 3
    assert (game.end_turn().view.active, game.piece("mob1").strength) == (3, 1)


def test_debt_can_put_a_player_out_before_they_draw():
    game = position(yard(), yard(deck="mob1", anger=4, jabol=0, debt=1), yard()).end_turn()
    assert (game[1].out, game[1].deck_size, game.view.active) == (True, 1, 2)


def test_at_the_week_limit_debt_becomes_anger_and_the_lowest_anger_wins():
    game = position(yard("snitch", anger=1), yard(jabol=0, anger=1), yard(anger=2), weeks=1)
    game.end_turn(2).use("snitch", 1, by=0).end_turn()
    assert (game.match.result, game[1].anger) == (Result((0,), "week_limit"), 2)


def test_then_jabol_and_the_cost_of_cards_in_play_decide_and_an_exact_tie_is_shared():
    yards = yard(jabol=6), yard("mob3+gun", jabol=2), yard("mob6", jabol=1), yard(jabol=50, anger=1)
    assert position(*yards, weeks=1).end_turn(4).match.result.winners == (1, 2)


def test_with_no_week_limit_the_game_goes_on():
    assert position(yard(), yard(), weeks=0).end_turn(80).match.result is None
    assert position(yard(), yard()).end_turn(60).match.result.reason == "week_limit"


def test_the_last_players_who_fall_together_are_ranked():
    game = position(yard(hand="plague", anger=4), yard("mob2", anger=4)).play("plague")
    assert game.match.result == Result((1,), "fell_together")


def test_first_out_ends_makes_that_week_the_last():
    game = position(yard(hand="slander", anger=1), yard(anger=4), yard(), first_out_ends=True)
    assert game.play("slander", 1).end_turn().match.result is None
    assert game.end_turn().match.result.winners == (2,)
