"""The mafia's cards."""

from tests.support.positions import yard
from tests.support.scenes import cost, morning, purses, scores, strength, table, watched


def test_bimbrownia_pays_until_it_blows_up():
    game = morning(yard("bimbrownia"), yard(), dice=[2, 1]).end_turn(2)
    assert (game.jabol(0), game.yard(0)) == (18, [])


def test_kantor_refills_only_an_empty_till():
    assert [table(yard("kantor", jabol=n), yard()).end_turn().jabol(0) for n in (0, 1)] == [4, 1]


def test_dyskoteka_lives_off_the_neighbours_crowds():
    game = table(yard("dyskoteka", "mob1"), yard("mob1", "boss"), yard("mob2")).end_turn()
    assert game.jabol(0) == 12


def test_bazar_sells_the_rivals_their_property():
    assert table(yard("mob1", hand="club"), yard("bazar")).do("give", "club", "mob1").jabol(1) == 11


def test_szczeki_are_worth_more_burnt():
    assert table(yard(hand="quake"), yard("szczeki")).play("quake", "szczeki").jabol(1) == 16


def test_gang_uliczny_takes_its_cut_first():
    assert purses(table(yard("gang-uliczny"), yard("mob1")).raid({"gang-uliczny": "mob1"})) == [
        12,
        8,
    ]


def test_agencja_ochrony_hires_itself_to_the_victim():
    game = watched(yard("mob3"), yard("mob2"), yard("agencja")).raid({"mob3": "mob2"}).choose(1, 0)
    assert (scores(game), purses(game)[:3]) == ([(3, 4)], [10, 8, 12])


def test_mrowki_earn_instead_of_guarding():
    game = table(yard("mrowki"), yard()).use("mrowki")
    assert (game.jabol(0), game.marks("mrowki")) == (13, ["away"])


def test_slupy_take_the_blame():
    game = table(yard("mob3"), yard("slupy", anger=3)).raid({"mob3": "slupy"})
    assert game.order("kick", "mob3").finish_raid().anger(1) == 2


def test_handlarze_get_property_cheaper_and_work_the_bazaar():
    game = table(yard("handlarze", "bazar", hand="gun"), yard()).do("give", "gun", "handlarze")
    assert game.jabol(0) == 9
    assert game.can("hire", "handlarze", "bazar")


def test_karki_go_to_the_highest_bidder():
    game = table(yard("karki"), yard(jabol=3), yard(jabol=7)).end_turn().choose(2, 0)
    assert (game.yard(2), purses(game)) == (["karki"], [15, 3, 2])


def test_iwan_imports_only_for_the_mafia():
    game = table(yard("iwan", "mob1", hand="ak-47 gun"), yard())
    assert [card.cost for card in game.match.view(0).hand] == [cost("ak-47") - 2, 2]


def test_diler_earns_and_sells_a_second_delivery_at_once():
    game = table(yard("diler", hand="diler"), yard()).do("organise", "diler").end_turn()
    assert (game.yard(0), game.jabol(0)) == (["diler"], 19 - cost("diler"))


def test_prezes_stiffens_the_whole_firm():
    game = table(yard("prezes", "gang", "mob3"), yard())
    assert (strength(game, "gang"), strength(game, "mob3")) == (4, 3)


def test_cinkciarz_swaps_tills_and_vanishes():
    game = table(yard("cinkciarz", jabol=1), yard(jabol=12)).use("cinkciarz", 1)
    assert (purses(game), game.yard(0)) == ([12, 1], [])


def test_ak_47_kicks_for_free():
    game = table(yard("gang+ak-47"), yard("mob2")).raid({"gang": "mob2"}).order("riot", "gang")
    assert (game.finish_raid().yard(1), game.anger(1)) == ([], 1)


def test_walizka_pelna_pieniedzy_buys_a_defender_in_mid_fight():
    game = watched(yard("don+walizka"), yard("mob3")).raid({"don": "mob3"})
    game.use("walizka", "mob3", by=0)
    assert (game.yard(0), game.duels()) == (["don", "mob3"], [(1, 0, "won")])


def test_czarna_beemka_was_somebody_elses():
    game = table(yard("gang", hand="czarna"), yard("mob1+gun")).do("give", "czarna", "gang")
    assert (game.piece("gang").attack, game.yard(1)) == (5, ["mob1"])


def test_telefon_cegla_is_rung_or_thrown():
    def call(roll):
        game = watched(yard("mob4", "mob1"), yard(), yard("boss+telefon"), dice=[roll])
        return scores(game.raid({"mob4": None, "mob1": None}).use("telefon", "mob4", by=2))

    assert (call(5), call(4)) == ([(1, 0)], [(2, 0), (1, 0)])


def test_haracz_burns_the_place_of_whoever_cannot_pay():
    def visit(jabol):
        return table(yard("don", hand="haracz"), yard("hut", jabol=jabol)).play("haracz", "hut")

    assert purses(visit(4).choose(1, 0)) == [14 - cost("haracz"), 0]
    assert visit(3).yard(1) == []


def test_wycieczka_do_lasu_is_never_forgotten():
    game = table(yard("don", hand="wycieczka"), yard("mob4")).play("wycieczka", "mob4")
    assert strength(game.end_turn(2), "mob4") == 1


def test_szaber_turns_somebody_elses_smash_into_debt():
    game = table(yard("mob3"), yard(jabol=4), yard(hand="szaber")).raid({"mob3": None})
    game.play("szaber", at=1, by=2).order("smash", "mob3").finish_raid()
    assert (game[1].debt, game.jabol(2)) == (3, 14)


def test_pusta_chata_costs_the_raider_a_place():
    game = table(yard("mob3", "hut"), yard(), yard(hand="pusta")).raid({"mob3": None})
    assert game.play("pusta", at=0, by=2).yard(0) == ["mob3"]


def test_piramida_is_double_or_nothing():
    stakes = [table(yard(hand="piramida"), yard(), dice=[n]).play("piramida") for n in (3, 2)]
    assert [game.jabol(0) for game in stakes] == [20, 0]


def test_znajomosci_are_a_friend_or_a_victim():
    def asked(option):
        game = table(yard(hand="znajomosci"), yard()).play("znajomosci", at=1)
        return purses(game.choose(1, option))

    assert (asked(0), asked(1)) == ([15, 12], [12, 8])


def test_swiadek_koronny_gives_up_the_biggest_man():
    game = table(yard("gang", "don", hand="swiadek", anger=4), yard()).play("swiadek", "gang")
    assert (game.yard(0), game.anger(0)) == (["don"], 2)
