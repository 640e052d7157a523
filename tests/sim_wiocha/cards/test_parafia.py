"""The parish's cards."""

from tests.support.positions import yard
from tests.support.scenes import cost, morning, purses, scores, table, watched


def test_kosciol_collects_by_the_pew():
    assert table(yard("kosciol", "nuns", "vicar", "mob1"), yard()).end_turn().jabol(0) == 13


def test_kapliczka_sometimes_hears_a_prayer():
    def anger(roll):
        game = table(yard(hand="slander"), yard("kapliczka"), dice=[roll])
        return game.play("slander", at=1).anger(1)

    assert (anger(5), anger(4)) == (0, 1)


def test_plebania_pays_interest():
    kept = [table(yard("plebania", jabol=n), yard()).end_turn().jabol(0) for n in (1, 4, 20)]
    assert kept == [1, 6, 23]


def test_radio_parafialne_lives_on_the_neighbours_anger():
    game = table(yard("radio", anger=4), yard(anger=1), yard(anger=1)).end_turn()
    assert game.jabol(0) == 12


def test_ogolniak_collects_from_the_richest():
    assert purses(morning(yard("ogolniak"), yard(jabol=3), yard(jabol=8))) == [13, 3, 6]


def test_kolko_rozancowe_raids_with_the_parish_behind_it():
    game = table(yard("kolko-rozancowe", "chapel"), yard()).raid({"kolko-rozancowe": None})
    assert scores(game) == [(3, 0)]


def test_ministranci_calm_by_a_win_when_things_look_black():
    def anger(before):
        return table(yard("ministranci", anger=before), yard()).raid({"ministranci": None}).anger(0)

    assert (anger(4), anger(2)) == (3, 2)


def test_emeryci_get_a_share_of_every_special():
    assert purses(table(yard(hand="party"), yard("emeryci")).play("party")) == [9, 11]


def test_orkiestra_deta_deafens_the_strongest_defender():
    game = table(yard("orkiestra"), yard("mob3")).raid({"orkiestra": "mob3"})
    assert game.duels() == [(3, 2, "won")]


def test_ksiadz_is_paid_for_every_christening():
    assert purses(table(yard(hand="mob2"), yard("ksiadz")).do("organise", "mob2")) == [7, 11]


def test_biskup_has_everybodys_best_line_the_road():
    game = table(yard(hand="biskup"), yard("mob1", "mob6"), yard("gang")).do("organise", "biskup")
    assert [game.marks(each) for each in ("mob1", "mob6", "gang")] == [[], ["away"], ["away"]]


def test_gospodyni_ksiedza_gives_away_the_victims_answers():
    game = table(yard("gospodyni"), yard(hand="trip veto")).raid({"gospodyni": None})
    assert (game.hand(1), game[1].aside_size) == ([], 2)


def test_znachorka_charges_extra_for_a_curse():
    game = watched(yard("mob4"), yard("mob2"), yard("znachorka")).raid({"mob4": "mob2"})
    game.use("znachorka", "mob4", by=2).choose(2, 1)
    assert (scores(game), game.jabol(2)) == ([(1, 2)], 8)


def test_sasiadka_w_oknie_is_believed_half_the_time():
    def jabol(roll):
        game = table(yard(hand="gift"), yard("sasiadka"), dice=[roll]).do("play", "gift")
        return game.use("sasiadka", "gift", by=1).jabol(0)

    assert (jabol(4), jabol(3)) == (9, 13)


def test_kropidlo_converts_the_beaten():
    game = table(yard("nuns+kropidlo"), yard("mob2")).raid({"nuns": "mob2"}).settle()
    assert (game.yard(0), game.yard(1)) == (["nuns+kropidlo", "mob2"], [])


def test_pielgrzymka_piesza_takes_a_guard_off_the_gate():
    game = table(yard("zealots", hand="pielgrzymka-piesza"), yard("mob6"))
    game.play("pielgrzymka-piesza", "mob6").raid({"zealots": None})
    assert game.order("riot", "zealots").finish_raid().anger(1) == 1


def test_daj_na_tace_takes_their_next_income():
    game = table(yard("nuns", hand="daj-na-tace"), yard("mill:mob1:mob2"))
    assert purses(game.play("daj-na-tace", at=1).end_turn()) == [13, 11]


def test_kazanie_names_only_the_calmest():
    game = table(yard("nuns", hand="kazanie", anger=2), yard(anger=4), yard(anger=1))
    assert not game.can("play", "kazanie", 1)
    assert game.play("kazanie", at=2).anger(2) == 2


def test_cud_stops_a_raid_or_sells_candles():
    def miracle(roll):
        game = watched(yard("mob6"), yard(), yard("nuns", hand="cud"), dice=[roll])
        game.raid({"mob6": None}).play("cud", by=2)
        return game.duels()[0][2], game.jabol(2) + cost("cud")

    assert (miracle(4), miracle(3)) == (("foiled", 10), ("won", 13))


def test_procesja_takes_a_big_raider_and_a_small_defender():
    game = watched(yard("mob6", "mob2"), yard("mob3", "nuns", hand="procesja"))
    game.raid({"mob6": "mob3", "mob2": "nuns"}).play("procesja", "mob6", by=1)
    assert game.duels() == [(2, 3, "lost")]


def test_koleda_calls_on_everybody():
    game = table(yard("nuns", hand="koleda"), yard(), yard(hand="hut fort")).play("koleda")
    game.choose(1, 0).choose(2, 1)
    assert (purses(game), game.hand(2)) == ([13, 7, 10], [])


def test_odpust_forgives_more_in_a_bigger_parish():
    def anger(*church):
        return table(yard(*church, hand="odpust", anger=4), yard()).play("odpust").anger(0)

    assert (anger("nuns", "chapel"), anger("nuns", "nuns", "vicar", "chapel")) == (3, 2)
