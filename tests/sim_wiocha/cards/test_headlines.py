"""Each headline, in the week in which it comes out."""

from tests.support.positions import yard
from tests.support.scenes import guard, headline, purses, scores


def costs(game):
    return [card.cost for card in game.match.view(0).hand]


def angers(game):
    return [player.anger for player in game.view.players]


def test_denominacja_halves_what_is_left():
    assert purses(headline("denominacja", yard(jabol=9), yard(jabol=2)).end_turn(2)) == [5, 1]


def test_zima_zaskoczyla_slows_every_raider():
    game = headline("zima-zaskoczyla", yard("mob3"), yard("mob1"))
    assert scores(game.raid({"mob3": "mob1"})) == [(2, 1)]


def test_ulga_budowlana_cheapens_places():
    assert costs(headline("ulga-budowlana", yard(hand="hut mob2"), yard())) == [1, 2]


def test_hipermarket_cheapens_property():
    assert costs(headline("hipermarket", yard(hand="gun mob2"), yard())) == [0, 2]


def test_swiadectwa_udzialowe_are_sold_or_kept():
    game = headline("swiadectwa-udzialowe", yard(), yard(), dice=[6]).choose(0, 1)
    assert purses(game.end_turn().choose(1, 0)) == [22, 12]


def test_mundial_makes_any_win_a_trophy():
    assert purses(headline("mundial", yard("mob1"), yard()).raid({"mob1": None})) == [12, 8]


def test_uzdrowiciel_calms_the_angriest():
    assert angers(headline("uzdrowiciel", yard(anger=1), yard(anger=3), yard(anger=3))) == [1, 2, 2]


def test_fundusze_go_to_the_smallest_yard():
    assert purses(headline("fundusze", yard("mob1"), yard())) == [10, 15]


def test_akcyza_makes_events_dearer():
    assert costs(headline("akcyza", yard(hand="veto party"), yard())) == [1, 0]


def test_powodz_weakens_every_place_for_one_week():
    game = headline("powodz", yard("fort"), yard("hut"))
    assert (guard(game, "fort"), guard(game, "hut")) == (5, 1)
    assert "powodz" in game.end_turn(2).view.news.past


def test_wojna_na_gorze_leaves_nobody_protected():
    game = headline("wojna-na-gorze", yard("nuns"), yard("mob3")).end_turn()
    assert game.raid({"mob3": "nuns"}, victim=0).duels() == [(3, 1, "won")]


def test_grypa_takes_everybodys_strongest():
    game = headline("grypa", yard("mob1", "mob4"), yard("mob2"))
    assert [game.marks(each) for each in ("mob1", "mob4", "mob2")] == [[], ["away"], ["away"]]


def test_stonka_eats_everybodys_income():
    game = headline("stonka", yard("hut"), yard("hut", "mill:mob1:mob2")).end_turn()
    assert purses(game) == [10, 11]


def test_popiwek_taxes_the_largest_yard():
    assert purses(headline("popiwek", yard("mob1"), yard("mob1", "mob2"))) == [10, 6]


def test_amnestia_lets_the_mafia_out():
    game = headline("amnestia", yard("gang"), yard("mob3"))
    assert scores(game.raid({"gang": "mob3"})) == [(5, 3)]


def test_upal_thins_every_defence():
    game = headline("upal", yard("mob2"), yard("mob2"))
    assert scores(game.raid({"mob2": "mob2"})) == [(2, 1)]


def test_sondaz_punishes_whoever_keeps_the_peace():
    game = headline("sondaz", yard("mob1", anger=2), yard(anger=2), yard()).raid({"mob1": None})
    assert angers(game.finish_raid().end_turn(2)) == [2, 3, 0]


def test_wybory_punish_the_smallest_yard():
    assert angers(headline("wybory", yard("mob1"), yard())) == [0, 1]


def test_reforma_powiatowa_takes_a_place_from_everybody():
    game = headline("reforma-powiatowa", yard("fort", "mill"), yard("fort")).choose(0, 1)
    assert (game.yard(0), game.yard(1)) == (["fort"], [])


def test_dziura_budzetowa_bills_whoever_has_spent_it_all():
    game = headline("dziura-budzetowa", yard(jabol=2), yard()).end_turn()
    assert (game[0].debt, game.jabol(1)) == (4, 10)


def test_policja_na_l4_makes_a_rioter_of_anybody():
    game = headline("policja-na-l4", yard("mob1"), yard("mob1")).raid({"mob1": "mob1"})
    assert game.order("riot", "mob1").finish_raid().anger(1) == 1


def test_emigracja_takes_a_group_from_everybody():
    game = headline("emigracja", yard("mob1", "mob2"), yard("mob3")).choose(0, 0)
    assert (game.yard(0), game.yard(1)) == (["mob2"], [])


def test_pluskwa_milenijna_strikes_at_random():
    assert angers(headline("pluskwa-milenijna", yard(), yard(), dice=[3, 2]).end_turn()) == [0, 1]


def test_telewizja_przyjechala_films_every_defeat():
    game = headline("telewizja-przyjechala", yard("mob2", "mob1"), yard("mob1", "mob3"))
    assert angers(game.raid({"mob2": "mob1", "mob1": "mob3"})) == [1, 1]
