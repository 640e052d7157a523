"""The farmers' cards."""

from tests.support.positions import yard
from tests.support.scenes import cost, guard, morning, purses, scores, strength, table, watched


def test_pole_ploughs_a_furrow_off_the_neighbours_income():
    game = table(yard("pole", hand="pole"), yard("hut", "mill:mob2")).do("organise", "pole")
    assert purses(game.end_turn()) == [13 - cost("pole"), 10]


def test_gospodarstwo_rolne_fattens_its_weakest_worker():
    game = morning(yard("gospodarstwo:mob1:mob3"), yard())
    assert (strength(game, "mob1"), strength(game, "mob3"), game.jabol(0)) == (2, 3, 14)


def test_deficytowy_pgr_loses_money_and_hardens_peasants():
    game = morning(yard("deficytowy", "serfs", "mob1"), yard())
    assert (strength(game, "serfs"), strength(game, "mob1"), game.jabol(0)) == (2, 1, 9)


def test_skup_mleka_pays_well_for_water_unless_it_is_caught():
    def evening(option, roll):
        return table(yard("skup-mleka"), yard(), dice=[roll]).end_turn().choose(0, option).jabol(0)

    assert (evening(0, 1), evening(1, 3), evening(1, 2)) == (12, 15, 8)


def test_remiza_throws_a_dance_that_empties_every_gate():
    game = table(yard("remiza"), yard("mob1", "mob3"), yard("mob2")).use("remiza")
    assert [game.marks(each) for each in ("mob1", "mob3", "mob2")] == [["away"], [], ["away"]]


def test_lawka_pod_sklepem_breaks_a_tie_in_a_neighbours_raid():
    game = watched(yard("mob2"), yard("mob2"), yard("lawka")).raid({"mob2": "mob2"})
    assert scores(game.use("lawka", "1:mob2", by=2)) == [(2, 3)]


def test_rolnicy_earn_more_on_a_farm_and_bring_home_the_hens():
    assert table(yard("acres:rolnicy"), yard())[0].income == 2
    assert table(yard("rolnicy"), yard("mob1")).raid({"rolnicy": "mob1"}).jabol(0) == 12


def test_kombajnisci_weaken_only_the_victims_places():
    game = table(yard("kombajnisci"), yard("fort"), yard("hut")).raid({"kombajnisci": None})
    assert (guard(game, "fort"), guard(game, "hut")) == (5, 3)


def test_grzybiarze_earn_until_they_pick_the_wrong_one():
    game = table(yard("grzybiarze"), yard(), dice=[2, 1]).use("grzybiarze").end_turn(2)
    assert (game.use("grzybiarze").yard(0), game.jabol(0)) == ([], 13)


def test_kolo_gospodyn_shames_a_raider_next_door():
    game = watched(yard("mob3"), yard("mob2"), yard("kolo-gospodyn")).raid({"mob3": "mob2"})
    assert scores(game.use("kolo-gospodyn", "mob3", by=2)) == [(1, 2)]


def test_ochotnicza_straz_puts_a_fire_out_or_starts_one():
    def place_stands(raider, option):
        game = table(yard(raider), yard("hut"), yard("ochotnicza")).raid({raider: None})
        game.demolish("hut", by=[raider]).use("ochotnicza", "hut", by=2).choose(2, option)
        return game.finish_raid().yard(1) == ["hut"]

    assert (place_stands("mob4", 0), place_stands("mob1", 1)) == (True, False)


def test_weselnicy_arrive_roaring_or_not_at_all():
    def raid(roll):
        return table(yard("weselnicy"), yard(), dice=[roll]).raid({"weselnicy": None})

    assert (scores(raid(4)), scores(raid(2)), raid(1).view.raid) == ([(6, 0)], [(3, 0)], None)


def test_szwagier_builds_cheaply_and_badly():
    game = table(yard("szwagier", hand="hut"), yard()).do("organise", "hut")
    assert (game.jabol(0), guard(game, "hut")) == (10, 2)


def test_bimbrownik_usually_helps():
    def round_for_the_defender(roll):
        game = watched(yard("mob4"), yard("mob3"), yard("bimbrownik"), dice=[roll])
        return scores(game.raid({"mob4": "mob3"}).use("bimbrownik", "mob3", by=2))

    assert (round_for_the_defender(2), round_for_the_defender(1)) == ([(4, 6)], [(4, 0)])


def test_tesciowa_visits_costs_her_keep_and_is_sent_on():
    game = table(yard(hand="tesciowa"), yard()).do("organise", "tesciowa").end_turn()
    assert (game.yard(1), game.jabol(1)) == (["tesciowa"], 8)
    assert (game.use("tesciowa", 0).yard(0), game.jabol(1)) == (["tesciowa"], 6)


def test_ciagnik_can_stop_with_a_chapel():
    game = table(yard("mob1+ciagnik"), yard("chapel"), dice=[5]).raid({"mob1": None}).settle()
    assert (game.yard(1), game.anger(1)) == ([], 1)


def test_burek_grows_on_what_he_catches():
    game = table(yard("mob2"), yard("mob1+burek")).raid({"mob2": "mob1"}).finish_raid()
    assert game.end_turn().piece("mob1").defence == 5


def test_blokada_drog_turns_back_a_whole_raid():
    game = table(yard("mob3", "mob4"), yard(), yard(hand="blokada"))
    game.raid({"mob3": None, "mob4": None}).play("blokada", by=2)
    assert game.view.raid is None
    assert game.piece("mob4").exhausted


def test_kleska_urodzaju_hurts_by_the_place():
    game = table(yard(hand="kleska"), yard("hut", "mill:mob1:mob2")).play("kleska", at=1)
    assert game.end_turn().jabol(1) == 10 + 5 - 4


def test_krowa_na_drodze_stops_only_the_biggest():
    game = watched(yard("mob6", "mob3"), yard(hand="krowa")).raid({"mob6": None, "mob3": None})
    assert not game.can("play", "krowa", "mob3", by=1)
    assert scores(game.play("krowa", "mob6", by=1)) == [(2, 0), (3, 0)]


def test_kosy_na_sztorc_sends_the_paid_workers_raiding():
    game = morning(yard("acres:serfs", hand="kosy"), yard()).play("kosy")
    assert game.jabol(0) == 11 - cost("kosy")
    assert scores(game.raid({"serfs": None})) == [(1, 0)]


def test_dozynki_make_peasants_stronger_after_a_week_away():
    game = table(yard("serfs", hand="dozynki"), yard()).play("dozynki")
    assert "away" in game.marks("serfs")
    assert (game.end_turn(2).marks("serfs"), strength(game, "serfs")) == (["strength"], 3)


def test_saksy_need_a_group_that_could_have_raided():
    game = table(yard("mob1", "mob2", hand="saksy"), yard()).raid({"mob2": None}).finish_raid()
    assert not game.can("play", "saksy", "mob2")
    assert (game.play("saksy", "mob1").jabol(0), game.marks("mob1")) == (16, ["away"])
