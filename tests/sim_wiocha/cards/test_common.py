"""The cards that belong to no one deck."""

from tests.support.positions import yard
from tests.support.scenes import cost, purses, scores, strength, table, watched


def test_sklep_monopolowy_sells_to_other_peoples_raids():
    game = table(yard("mob2"), yard(), yard("sklep-monopolowy")).raid({"mob2": None})
    assert purses(game) == [10, 10, 12]


def test_gazeta_powiatowa_strips_the_victim_of_protection():
    game = table(yard("mob3", "gazeta-powiatowa"), yard("nuns")).raid({"mob3": "nuns"})
    assert game.duels() == [(3, 1, "won")]


def test_zapiekanki_grows_with_each_copy():
    game = table(yard("zapiekanki", hand="zapiekanki"), yard()).do("organise", "zapiekanki")
    assert (game.yard(0), game[0].income) == (["zapiekanki"], 4)


def test_dom_weselny_marries_off_the_weakest_raider():
    game = table(yard("mob2", "mob4"), yard("dom-weselny"), dice=[5])
    assert game.raid({"mob2": None, "mob4": None}).yard(1) == ["mob2", "dom-weselny"]


def test_noze_palki_cepy_kosy_count_only_in_attack():
    group = table(yard("mob1+noze"), yard()).piece("mob1")
    assert (group.attack, group.defence) == (3, 1)


def test_pistolet_gets_one_last_shot():
    game = table(yard("mob6"), yard("mob1+pistolet"), dice=[6]).raid({"mob6": "mob1"}).settle()
    assert (game.yard(0), game.yard(1)) == ([], ["mob1"])


def test_wodka_zbozowa_turns_a_duel_and_is_gone():
    game = watched(yard("mob1+wodka"), yard("mob4")).raid({"mob1": "mob4"}).use("wodka", by=0)
    assert (scores(game), game.yard(0)) == ([(5, 4)], ["mob1"])


def test_pobicie_lets_a_bystander_back_either_side():
    game = watched(yard("mob3"), yard("mob1"), yard(hand="pobicie")).raid({"mob3": "mob1"})
    assert scores(game.play("pobicie", "mob1", by=2)) == [(3, 4)]


def test_ochrona_aktywna_stays_after_the_raid():
    game = table(yard("mob3"), yard("mob2", hand="ochrona-aktywna")).raid({"mob3": "mob2"})
    game.play("ochrona-aktywna", "mob2", by=1).finish_raid().end_turn(2)
    assert strength(game, "mob2") == 4


def test_brak_akceptacji_spolecznej_cancels_an_event():
    game = table(yard(hand="gift"), yard(hand="brak-akceptacji")).do("play", "gift")
    assert game.play("brak-akceptacji", "gift", by=1).jabol(0) == 9


def test_podpalenie_lets_one_man_burn_a_house():
    game = table(yard("mob3", hand="podpalenie"), yard("fort")).raid({"mob3": None})
    game.demolish("fort", by=["mob3"]).play("podpalenie", "fort")
    assert game.finish_raid().yard(1) == []


def test_dziury_w_drodze_shake_every_raider():
    game = watched(yard("mob3", "mob4"), yard(hand="dziury")).raid({"mob3": None, "mob4": None})
    assert scores(game.play("dziury", by=1)) == [(1, 0), (2, 0)]


def test_dynastia_keeps_every_defender_indoors():
    game = watched(yard("mob2", "mob3", hand="dynastia"), yard("mob3", "mob4"))
    game.raid({"mob2": "mob3", "mob3": "mob4"}).play("dynastia", by=0)
    assert scores(game) == [(2, 1), (3, 2)]


def test_mama_wola_calls_home_the_one_who_kept_a_defender_busy():
    game = watched(yard("mob1", "mob4"), yard("mob6", hand="mama-wola"))
    game.raid({"mob1": "mob6", "mob4": None}).play("mama-wola", "mob1", by=1)
    assert scores(game) == [(4, 6)]


def test_rodzina_z_miasta_comes_in_proportion_to_the_bully():
    game = watched(yard("mob3", "hut", "fort", "mill"), yard("mob1", hand="rodzina"))
    assert scores(game.raid({"mob3": "mob1"}).play("rodzina", at=0, by=1)) == [(3, 4)]


def test_lapowka_lifts_protection_for_one_raid():
    game = watched(yard("mob3", hand="lapowka", deck="hut"), yard("nuns")).raid({"mob3": "nuns"})
    assert game.duels()[0][2] == "void"
    assert game.play("lapowka", at=1, by=0).duels()[0][2] == "won"
    assert (game.finish_raid()[1].marks, game.hand(0)) == ((), ["hut"])


def test_lepsze_wino_lures_only_the_weak():
    game = table(yard(hand="lepsze-wino"), yard("mob2", "mob3"))
    assert not game.can("play", "lepsze-wino", "mob3")
    assert game.play("lepsze-wino", "mob2").yard(0) == ["mob2"]


def test_dary_z_zachodu_grow_with_the_gap():
    game = table(yard(hand="dary"), yard("mob1", "hut", "fort")).play("dary", at=1)
    assert game.jabol(0) == 14


def test_zasilek_pays_more_for_a_lost_day():
    game = table(yard(hand="zasilek hut fort"), yard()).play("zasilek").choose(0, 1)
    assert (game.jabol(0), game.hand(0)) == (14, [])


def test_disco_polo_calms_everybody():
    game = table(yard(hand="disco-polo", anger=3), yard(anger=1)).play("disco-polo")
    assert (game.anger(0), game.anger(1), game.jabol(0)) == (2, 0, 12)


def test_totolotek_pays_on_a_five_and_not_on_a_four():
    won, lost = (table(yard(hand="totolotek"), yard(), dice=[n]).play("totolotek") for n in (5, 4))
    assert (won.jabol(0), lost.jabol(0)) == (22 - cost("totolotek"), 10 - cost("totolotek"))


def test_flaszka_leaves_a_poor_rival_no_choice():
    rich = table(yard(hand="flaszka"), yard()).play("flaszka", at=1).choose(1, 0)
    poor = table(yard(hand="flaszka"), yard(jabol=4)).play("flaszka", at=1)
    assert (purses(rich), rich.anger(1)) == ([15 - cost("flaszka"), 5], 0)
    assert (poor.jabol(1), poor.anger(1)) == (4, 1)


def test_donos_bills_the_leader_for_their_lead():
    game = table(yard("mob1", hand="donos"), yard("mob1", "hut", "fort", "mill", jabol=1))
    assert game.play("donos", at=1)[1].debt == 2


def test_zawisc_kills_the_best_group_of_somebody_well_ahead():
    ahead = table(yard(hand="zawisc"), yard("mob1", "mob6", "hut")).play("zawisc", at=1)
    level = table(yard("hut", hand="zawisc"), yard("mob1", "mob6", "hut")).play("zawisc", at=1)
    assert (ahead.yard(1), level.yard(1)) == (["mob1", "hut"], ["mob1", "mob6", "hut"])


def test_pielgrzymka_papieska_can_clear_a_debt_before_it_turns_to_anger():
    game = table(yard(), yard(hand="pielgrzymka-papieska", jabol=0, debt=4, anger=3))
    game.play("pielgrzymka-papieska", by=1)
    assert (game[1].debt, game.jabol(1)) == (0, 5)


def test_poprawiny_keep_the_leaders_raiders_off_the_gate():
    game = table(yard("mob3", "mob4", "hut", "fort"), yard(hand="poprawiny"))
    game.raid({"mob3": None}).finish_raid().end_turn().play("poprawiny", at=0)
    assert (game.marks("mob3"), game.marks("mob4")) == (["away"], [])


def test_festyn_calms_at_the_price_of_feeding_the_neighbours():
    game = table(yard(hand="festyn", anger=2), yard(), yard()).play("festyn").choose(0, 1)
    assert (game.anger(0), purses(game)) == (1, [10, 11, 11])
