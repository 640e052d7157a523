"""The state's cards."""

from tests.support.positions import yard
from tests.support.scenes import cost, guard, morning, purses, scores, strength, table, watched


def test_posterunek_policji_stops_small_fry_in_anybodys_raid():
    game = watched(yard("mob2", "mob3"), yard(), yard("posterunek"))
    game.raid({"mob2": None, "mob3": None})
    assert not game.can("use", "posterunek", "mob3", by=2)
    assert scores(game.use("posterunek", "mob2", by=2)) == [(3, 0)]


def test_urzad_skarbowy_halves_the_largest_savings():
    assert purses(morning(yard("urzad-skarbowy"), yard(jabol=9), yard(jabol=4))) == [12, 5, 4]


def test_urzad_gminy_makes_rivals_pay_for_events():
    game = table(yard(hand="peek", jabol=0), yard("urzad-gminy", hand="peek", jabol=0))
    assert (game.can("play", "peek", by=0), game.can("play", "peek", by=1)) == (False, True)


def test_sz_podst_nr_117_crumbles_by_itself():
    assert guard(morning(yard("sz-podst"), yard()).end_turn(2), "sz-podst") == 3


def test_oddzial_prewencji_leaves_its_mark_on_the_whole_yard():
    game = table(yard("oddzial"), yard("mob2", "mob3")).raid({"oddzial": "mob2"}).finish_raid()
    game.end_turn(2)
    assert (strength(game, "mob2"), strength(game, "mob3"), game.jabol(0)) == (1, 2, 9)


def test_urzednicy_want_a_fee_for_a_raid():
    def raid(jabol):
        return watched(yard("mob6", jabol=jabol), yard("urzednicy")).raid({"mob6": "urzednicy"})

    assert purses(raid(10).choose(0, 0))[:2] == [8, 12]
    assert raid(1).marks("mob6") == ["foiled"]


def test_straz_miejska_moves_on_a_defender_who_cannot_pay():
    game = table(yard("straz-miejska"), yard("mob1", jabol=1)).raid({"straz-miejska": "mob1"})
    assert game.duels() == [(3, 0, "won")]


def test_petenci_wear_every_raider_down():
    game = table(yard("mob2", "mob3"), yard("petenci")).raid({"mob2": "petenci", "mob3": None})
    assert scores(game) == [(1, 1), (2, 0)]


def test_drogowka_fines_other_peoples_raids():
    assert purses(table(yard("mob2"), yard(), yard("drogowka")).raid({"mob2": None})) == [8, 10, 12]


def test_rezerwisci_sober_up_week_by_week():
    assert strength(morning(yard("rezerwisci"), yard()).end_turn(2), "rezerwisci") == 2


def test_pan_komisarz_confiscates_before_the_fight():
    game = table(yard("pan-komisarz"), yard("mob1+gun")).raid({"pan-komisarz": "mob1"})
    assert game.duels() == [(2, 1, "won")]


def test_czlonek_partii_rzadzacej_defects_when_the_polls_turn():
    game = table(yard("czlonek", hand="mob2 slander"), yard(anger=2), yard()).do("organise", "mob2")
    assert game.jabol(0) == 9
    assert game.play("slander", at=0).yard(2) == ["czlonek-partii-rzadzacej"]


def test_komornik_seizes_a_place_from_whoever_cannot_pay():
    game = table(yard("komornik"), yard("hut", jabol=2)).use("komornik", 1)
    assert (game.yard(0), game.yard(1)) == (["komornik", "hut"], [])


def test_gaz_lzawiacy_is_a_weapon_or_a_cloud():
    game = watched(yard("mob3", "mob4"), yard(), yard("cops+gaz-lzawiacy"))
    game.raid({"mob3": None, "mob4": None})
    assert strength(game, "cops") == 4
    assert (scores(game.use("gaz-lzawiacy", by=2)), strength(game, "cops")) == ([(2, 0), (3, 0)], 2)


def test_pieczatka_cancels_for_a_fee_and_stays():
    game = table(yard(hand="party", anger=2), yard("cops+pieczatka")).do("play", "party")
    game.use("pieczatka", "party", by=1)
    assert (game.anger(0), game.jabol(1), game.yard(1)) == (2, 7, ["cops+pieczatka"])


def test_interwencja_policji_leaves_a_raider_with_nothing():
    game = watched(yard("mob6"), yard("mob1", "office", hand="interwencja")).raid({"mob6": "mob1"})
    assert game.play("interwencja", "mob6", by=1).duels() == [(6, 1, "foiled")]


def test_zatrzymanie_do_wyjasnienia_takes_out_even_a_defender():
    game = watched(yard("cops", hand="zatrzymanie"), yard("mob6")).raid({"cops": "mob6"})
    assert game.play("zatrzymanie", "mob6", by=0).duels() == [(2, 0, "won")]


def test_ciecia_budzetowe_anger_only_the_broke():
    game = table(yard("cops", hand="ciecia"), yard(jabol=0), yard()).play("ciecia").end_turn(2)
    assert (game.anger(1), game.anger(2), game.jabol(2)) == (1, 0, 9)


def test_sanepid_drives_the_customers_away_for_good():
    game = table(yard("cops", hand="sanepid"), yard("hut")).play("sanepid", "hut").end_turn(3)
    assert game.jabol(1) == 10


def test_pobor_takes_the_small_whatever_they_carry():
    game = table(yard("cops", hand="pobor"), yard("mob2+gun", "mob3"))
    assert not game.can("play", "pobor", "mob3")
    assert game.play("pobor", "mob2").yard(1) == ["mob3"]


def test_teczka_lets_the_state_touch_the_church():
    game = table(yard("cops", hand="teczka"), yard("nuns")).play("teczka", at=1)
    assert (game.raid({"cops": "nuns"}).duels(), game.jabol(1)) == ([(2, 1, "won")], 8)


def test_kielbasa_wyborcza_calms_until_the_bill_comes():
    game = table(yard(hand="kielbasa", anger=4, jabol=3), yard()).play("kielbasa")
    assert (game.anger(0), game.end_turn(2).anger(0)) == (2, 3)


def test_czyn_spoleczny_has_the_neighbours_paint_your_grass():
    game = table(yard("hut", hand="czyn"), yard("mob1", "mob3")).play("czyn", "mob1")
    assert (game.marks("mob1"), game[0].income) == (["away"], 2)


def test_izba_wytrzezwien_clears_every_swarm():
    game = table(yard("mob1", hand="izba"), yard("mob1+gun", "nuns", "mob1+boss")).play("izba")
    assert (game.yard(0), game.yard(1), game.anger(1)) == ([], ["mob1+boss"], 1)


def test_afera_sticks_to_some():
    game = table(yard(hand="afera"), yard(), yard(), dice=[2, 3]).play("afera")
    assert ([game.anger(seat) for seat in range(3)], game.jabol(0)) == (
        [0, 1, 0],
        10 - cost("afera"),
    )
