"""Heavy industry's cards."""

from tests.support.positions import yard
from tests.support.scenes import cost, guard, morning, purses, scores, strength, table, watched


def test_fabryka_improves_whatever_its_raiders_carry():
    game = table(yard("fabryka", "mob1+club", "mob2"), yard()).raid({"mob1": None, "mob2": None})
    assert scores(game) == [(3, 0), (2, 0)]


def test_kopalnia_costs_money_unless_somebody_digs():
    idle, working = morning(yard("kopalnia"), yard()), morning(yard("kopalnia:mob1:mob2"), yard())
    assert (idle.jabol(0), working.jabol(0)) == (9, 17)


def test_huta_eats_the_neighbours_walls():
    game = table(yard("huta", "fort"), yard("fort"))
    assert (guard(game, "0:fort"), guard(game, "1:fort")) == (7, 6)


def test_hotel_robotniczy_fills_as_things_get_worse():
    assert table(yard("hotel", anger=3), yard()).end_turn().jabol(0) == 15


def test_bar_mleczny_is_subsidised_for_anger():
    assert table(yard(hand="slander"), yard("bar-mleczny")).play("slander", at=1).jabol(1) == 13


def test_blokowisko_angers_when_it_falls():
    game = table(yard("mob6"), yard("blokowisko")).raid({"mob6": None})
    assert game.demolish("blokowisko", by=["mob6"]).finish_raid().anger(1) == 1


def test_ogrodki_dzialkowe_calm_only_at_the_brink():
    angers = [table(yard("ogrodki", anger=n), yard()).end_turn().anger(0) for n in (3, 4)]
    assert angers == [3, 3]


def test_robotnicy_remember_every_grievance():
    game = table(yard(hand="slander"), yard("mill:robotnicy")).play("slander", at=1)
    assert (strength(game.end_turn(2), "robotnicy"), game[1].income) == (3, 3)


def test_gornicy_hit_harder_for_anger_and_only_on_a_raid():
    game = table(yard("gornicy", "gornicy", anger=3), yard()).raid({"gornicy": None})
    assert (scores(game), strength(game, "gornicy#2")) == ([(6, 0)], 3)


def test_zwiazkowcy_picket_the_losers_income():
    game = table(yard("zwiazkowcy"), yard("mill:mob1:mob2")).raid({"zwiazkowcy": None})
    assert game.finish_raid().end_turn().jabol(1) == 11


def test_szwaczki_move_a_stripe():
    game = table(yard(hand="szwaczki"), yard("mob3")).do("organise", "szwaczki").end_turn(2)
    assert (strength(game, "szwaczki"), strength(game, "mob3")) == (2, 2)


def test_chorobowi_will_not_defend():
    game = table(yard("mob1"), yard("chorobowi")).raid({"mob1": "chorobowi"})
    assert game.duels() == [(1, 0, "won")]


def test_akwizytorzy_sell_to_whoever_beats_them():
    assert table(yard("akwizytorzy", "fort"), yard()).can("hire", "akwizytorzy", "fort")
    game = table(yard("mob3"), yard("akwizytorzy")).raid({"mob3": "akwizytorzy"})
    assert purses(game) == [7, 13]


def test_brygadzista_sends_the_shift_in():
    group = table(yard("brygadzista", "hands"), yard()).piece("hands")
    assert (group.attack, group.defence) == (2, 1)


def test_kilof_helps_a_neighbour_with_a_wall():
    game = table(yard("mob4"), yard("fort"), yard("mob1+kilof")).raid({"mob4": None})
    game.demolish("fort", by=["mob4"]).use("kilof", "fort", by=2)
    assert game.finish_raid().yard(1) == []


def test_cala_zmiana_fills_a_yard_that_looked_empty():
    game = watched(yard("mob2"), yard("mill:hands", hand="cala-zmiana")).raid({"mob2": None})
    assert game.play("cala-zmiana", at=1, by=1).duels() == [(2, 3, "lost")]


def test_strajk_stops_a_place_and_opens_its_gate():
    game = table(yard(hand="strajk"), yard("hut")).play("strajk", "hut")
    assert (guard(game, "hut"), game.end_turn().jabol(1)) == (1, 10)


def test_awaria_pradu_stops_every_rivals_income():
    game = table(yard("hut", hand="awaria"), yard("hut"), yard("mill:mob1")).play("awaria")
    assert purses(game.end_turn(3)) == [11 - cost("awaria"), 10, 10]


def test_strajk_solidarnosciowy_lends_your_anger_to_anybody():
    game = watched(yard("mob6"), yard("mob1"), yard(hand="strajk-solid", anger=3))
    assert scores(game.raid({"mob6": "mob1"}).play("strajk-solid", "mob1", by=2)) == [(6, 7)]


def test_marsz_na_warszawe_makes_rioters_of_the_whole_shift():
    game = table(yard("hands", "hands", "mob1", hand="marsz", anger=4), yard()).play("marsz")
    assert [group.attack for group in game[0].groups] == [5, 5, 1]


def test_kredyt_is_paid_for_in_anger():
    game = table(yard(hand="kredyt"), yard()).play("kredyt")
    assert (game.jabol(0), game.anger(0)) == (17, 1)


def test_barborka_pays_by_the_helmet():
    game = table(yard("hands", "hands", "mob1", hand="barborka"), yard()).play("barborka")
    assert game.jabol(0) == 14


def test_odprawa_cashes_in_a_group():
    game = table(yard("hands", hand="odprawa"), yard()).play("odprawa", "hands")
    assert (game.yard(0), game.jabol(0)) == ([], 16)


def test_wolna_sobota_calms_and_leaves_the_gate_open():
    game = table(yard("mob6", hand="wolna-sobota", anger=3), yard("mob1")).play("wolna-sobota")
    assert game.anger(0) == 1
    assert game.end_turn().raid({"mob1": None}, victim=0).duels() == [(1, 0, "won")]


def test_prywatyzacja_buys_a_place_for_one_jabol():
    game = table(yard(hand="prywatyzacja"), yard("hut")).play("prywatyzacja", "hut")
    assert (game.yard(0), game.yard(1), game.jabol(1)) == (["hut"], [], 11)
