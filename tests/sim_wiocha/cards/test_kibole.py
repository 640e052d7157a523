"""The terraces' cards."""

from tests.support.positions import yard
from tests.support.scenes import guard, purses, scores, strength, table, watched


def test_stadion_sells_tickets_at_home_and_away():
    assert purses(table(yard("mob1", "stadion"), yard("stadion")).raid({"mob1": None})) == [12, 13]


def test_silownia_w_piwnicy_builds_muscle_that_stays():
    game = table(yard("silownia", "mob1"), yard()).use("silownia", "mob1").end_turn(2)
    assert (strength(game.use("silownia", "mob1"), "mob1"), game.jabol(0)) == (3, 8)


def test_wypozyczalnia_kaset_teaches_the_smallest_raider_karate():
    game = table(yard("wypozyczalnia", "mob1", "mob2"), yard()).raid({"mob1": None, "mob2": None})
    assert scores(game) == [(3, 0), (2, 0)]


def test_jednoreki_bandyta_usually_wins():
    def pull(roll):
        return purses(table(yard("mob1"), yard("jednoreki"), dice=[roll]).raid({"mob1": None}))

    assert (pull(5), pull(6)) == ([8, 12], [16, 10])


def test_pseudokibice_wreck_their_own_street_if_kept_at_home():
    idle = table(yard("pseudokibice"), yard()).end_turn()
    busy = table(yard("pseudokibice"), yard()).raid({"pseudokibice": None}).finish_raid().end_turn()
    assert (idle.jabol(0), busy.jabol(0)) == (9, 10)


def test_dresiarze_raid_as_soon_as_they_arrive():
    game = table(yard(hand="dresiarze"), yard()).do("organise", "dresiarze")
    assert game.raid({"dresiarze": None}).duels() == [(2, 0, "won")]


def test_malolaty_grow_with_each_win():
    game = table(yard("malolaty"), yard()).raid({"malolaty": None}).finish_raid().end_turn(2)
    assert scores(game.raid({"malolaty": None})) == [(2, 0)]


def test_zule_beg_even_from_a_raider():
    assert purses(table(yard("mob3"), yard("zule")).raid({"mob3": "zule"})) == [9, 11]


def test_parkingowi_take_the_winners_mirrors():
    game = table(yard("mob3+gun"), yard("parkingowi")).raid({"mob3": "parkingowi"}).settle()
    assert game.yard(0) == ["mob3"]


def test_gniazdowy_stays_out_and_lifts_the_fans():
    game = watched(yard("gniazdowy", "ultras", "mob1"), yard())
    game.raid({"ultras": None, "mob1": None}).use("gniazdowy", by=0)
    assert scores(game) == [(3, 0), (1, 0)]


def test_szalik_lets_a_loser_walk_away():
    game = table(yard("mob6"), yard("mob1+szalik")).raid({"mob6": "mob1"})
    assert game.use("szalik", by=1).finish_raid().yard(1) == ["mob1+szalik"]


def test_petardy_usually_go_off_after_they_are_thrown():
    def lit(roll):
        game = watched(yard("mob4"), yard("mob3+petardy"), dice=[roll])
        return scores(game.raid({"mob4": "mob3"}).use("petardy", by=1))

    assert (lit(2), lit(1)) == ([(2, 3)], [(4, 0)])


def test_mecz_ligowy_fires_up_every_fan_in_the_region():
    game = table(yard("ultras", "mob1", hand="mecz"), yard("ultras")).play("mecz")
    assert [strength(game, each) for each in ("0:ultras", "mob1", "1:ultras")] == [2, 1, 2]


def test_ustawka_is_fought_bare_handed():
    game = watched(yard("ultras", hand="ustawka"), yard("mob1+gun")).raid({"ultras": "mob1"})
    assert (scores(game.play("ustawka", by=0)), game.yard(1)) == ([(2, 1)], ["mob1"])


def test_klin_sends_the_same_crew_to_a_second_yard():
    game = table(yard("mob3", hand="klin"), yard(), yard()).raid({"mob3": None}).finish_raid()
    assert scores(game.play("klin", "mob3").raid({"mob3": None}, victim=2)) == [(3, 0)]


def test_sedzia_kalosz_reverses_the_score():
    game = watched(yard("mob4"), yard("mob2"), yard(hand="sedzia")).raid({"mob4": "mob2"})
    assert scores(game.play("sedzia", "mob2", by=2)) == [(4, 6)]


def test_stawiam_kolejke_turns_a_neighbours_raid_into_a_riot():
    game = table(yard("mob1"), yard(), yard(hand="stawiam")).raid({"mob1": None})
    assert game.play("stawiam", by=2).order("riot", "mob1").finish_raid().anger(1) == 1


def test_bilety_na_zadyme_pay_by_the_beating():
    game = watched(yard("mob6"), yard("mob2"), yard(hand="bilety")).raid({"mob6": "mob2"})
    assert game.play("bilety", "mob6", by=2).jabol(2) == 14


def test_skup_zlomu_sells_what_held_the_place_up():
    game = table(yard(hand="skup-zlomu"), yard("fort")).play("skup-zlomu", "fort").end_turn(2)
    assert (guard(game, "fort"), game.jabol(0)) == (4, 13)


def test_awans_is_bought_for_the_worst_team():
    game = table(yard("mob1", "mob2", hand="awans"), yard()).play("awans", at=1).end_turn(2)
    assert (strength(game, "mob1"), strength(game, "mob2"), game.jabol(1)) == (4, 2, 12)


def test_nic_sie_nie_stalo_forgives_more_the_worse_it_is():
    angers = [table(yard(hand="nic-sie", anger=n), yard()).play("nic-sie").anger(0) for n in (1, 4)]
    assert angers == [1, 2]
