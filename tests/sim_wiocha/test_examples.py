"""The ten examples of the original rulebook, with the cards of each edition."""

from functools import partial

import pytest

from remiza.core.editions import EDITIONS
from tests.support import positions
from tests.support.positions import yard


@pytest.fixture(params=EDITIONS)
def position(request):
    return partial(positions.position, edition=request.param)


def test_1_two_groups_pool_their_effects_to_demolish_a_place(position):
    def fought():
        game = position(yard("robotnicy+noze", "rolnicy"), yard("handlarze+wodka", "iwan", "bazar"))
        return game.raid({"robotnicy": "handlarze", "rolnicy": "iwan"}).settle()

    alone = fought().demolish("bazar", by=["robotnicy"]).finish_raid()
    assert alone.yard(1) == ["handlarze", "iwan", "bazar"]
    pooled = fought().demolish("bazar", by=["robotnicy", "rolnicy"]).finish_raid()
    assert pooled.yard(1) == ["handlarze", "iwan"]


def test_2_somebody_must_keep_the_priest_talking(position):
    def village():
        return position(yard("zule", "pseudokibice+pistolet"), yard("ksiadz", "bazar"))

    game = village().raid({"zule": "ksiadz", "pseudokibice": None}).settle()
    assert [duel.effect for duel in game.view.raid.duels] == [0, 5]
    assert game.demolish("bazar", by=["pseudokibice"]).finish_raid().yard(1) == ["ksiadz"]

    lone = village().do("raid", 1)
    assert not lone.can("attack", "pseudokibice")
    lone.do("attack", "pseudokibice", "ksiadz").do("done").settle()
    assert lone.view.raid is None
    assert lone.yard(1) == ["ksiadz", "bazar"]


@pytest.mark.parametrize("police_come", [False, True])
def test_3_vodka_wins_it_back_unless_the_police_come(position, police_come):
    game = position(
        yard("robotnicy+wodka"), yard("handlarze", "posterunek", hand="pobicie interwencja")
    )
    game.raid({"robotnicy": "handlarze"}).play("pobicie", "handlarze", by=1)
    assert game.duels()[0][2] == "lost"
    game.use("wodka", by=0)
    assert game.duels()[0][2] == "won"
    if police_come:
        game.play("interwencja", "robotnicy", by=1)
    assert game.settle().marks("handlarze") == ([] if police_come else ["strength", "beaten"])
    assert game.yard(0) == ["robotnicy"]


def test_4_an_answer_to_an_answer_saves_the_hooligans(position):
    game = position(
        yard("gang-uliczny+pistolet", "posterunek", hand="zatrzymanie"),
        yard("pseudokibice", hand="mecz-ligowy brak-akceptacji ochrona-aktywna"),
        dice=[1],
    )
    game.raid({"gang-uliczny": "pseudokibice"})
    before = game.piece("pseudokibice").strength
    game.play("mecz-ligowy", by=1)
    assert game.piece("pseudokibice").strength == before + 1
    assert game.duels()[0][2] == "won"
    game.do("play", "zatrzymanie", "pseudokibice", by=0)
    game.play("brak-akceptacji", "zatrzymanie", by=1)
    game.play("ochrona-aktywna", "pseudokibice", by=1).settle()
    assert game.marks("gang-uliczny") == ["beaten"]
    assert game.yard(0) == ["gang-uliczny", "posterunek-policji"]


def test_5_three_groups_cannot_share_one_pistol(position):
    game = position(yard("robotnicy+pistolet", "rolnicy", "handlarze"), yard(hand="veto"), yard())
    game.raid({"robotnicy": None, "rolnicy": None})
    assert [duel[0] for duel in game.duels()] == [4, 2]
    assert not game.can("move", "pistolet", "rolnicy", by=0)
    game.finish_raid().do("move", "pistolet", "handlarze")
    assert game.raid({"handlarze": None}, victim=2).duels()[0][0] == 2


def test_6_organisations_keep_their_own_property_and_events(position):
    game = position(yard("pan-komisarz", "iwan", hand="gaz-lzawiacy ak-47"), yard())
    assert game.can("give", "gaz-lzawiacy", "pan-komisarz")
    assert game.can("give", "ak-47", "iwan")
    assert not game.can("give", "ak-47", "pan-komisarz")
    assert not game.can("give", "gaz-lzawiacy", "iwan")

    for card, enables in [("ksiadz", True), ("kosciol", True), ("zule", False)]:
        game = position(yard(card, hand="pielgrzymka-piesza"), yard("rolnicy"))
        assert game.can("play", "pielgrzymka-piesza", "rolnicy") is enables
    for card, enables in [("posterunek", True), ("pan-komisarz", True), ("bazar", False)]:
        game = position(yard("pseudokibice"), yard(), yard(card, hand="interwencja"))
        game.raid({"pseudokibice": None})
        assert game.can("play", "interwencja", "pseudokibice", by=2) is enables
    assert position(yard(hand="diler"), yard()).can("organise", "diler")


def test_7_a_gang_led_by_a_priest_is_mafia_and_church(position):
    game = position(
        yard("gang-uliczny+ksiadz", "zule", hand="ak-47 walizka pielgrzymka-piesza"),
        yard("oddzial-prewencji", hand="zatrzymanie"),
        yard("rolnicy"),
    )
    assert game.can("play", "pielgrzymka-piesza", "rolnicy")
    game.do("give", "ak-47", "ksiadz").do("give", "walizka", "gang-uliczny")
    game.raid({"gang-uliczny": "rolnicy", "zule": None}, victim=2)
    assert game.can("play", "zatrzymanie", "zule", by=1)
    assert not game.can("play", "zatrzymanie", "gang-uliczny", by=1)
    game.finish_raid().end_turn().raid({"oddzial-prewencji": "gang-uliczny"}, victim=0)
    assert game.duels()[0][2] == "void"


@pytest.mark.parametrize(
    ("group", "stopped"),
    [("handlarze", True), ("iwan", True), ("handlarze+iwan", False), ("handlarze+noze", False)],
)
def test_8_the_police_station_stops_only_small_groups(position, group, stopped):
    name = group.split("+")[0]
    game = position(yard(group), yard("posterunek", hand="veto")).raid({name: None})
    assert game.can("use", "posterunek", name, by=1) is stopped
    if stopped:
        assert game.use("posterunek", name, by=1).view.raid is None


def test_9_a_factory_falls_only_to_more_than_its_workers_add(position):
    def attack(more):
        cards = position(yard(), yard()).engine.cards
        workers = cards["robotnicy"].strength + cards["robotnicy"].defence
        total = cards["fabryka"].resistance + workers + cards["pistolet"].strength
        horde = f'horde = {{ type = "crowd", strength = {total + more} }}'
        game = position(yard("horde"), yard("fabryka:robotnicy+pistolet"), cards=horde)
        return game.raid({"horde": None}).demolish("fabryka", by=["horde"]).finish_raid().yard(1)

    assert attack(0) == ["robotnicy+pistolet", "fabryka"]
    assert attack(1) == []


def test_9_winos_with_arson_bring_down_the_school(position):
    game = position(yard("zule", hand="podpalenie"), yard("ogolniak"))
    game.raid({"zule": None}).demolish("ogolniak", by=["zule"])
    assert game.play("podpalenie", "ogolniak").finish_raid().yard(1) == []


def test_10_a_bad_week_brings_a_debt_of_six_and_two_anger(position):
    game = position(
        yard("zealots+gun+boss", "office", hand="strajk daj-na-tace ciecia-budzetowe"),
        yard("fabryka:robotnicy", "bazar", "oddzial-prewencji", "czlonek-partii", jabol=0),
    )
    game.play("strajk", "fabryka").play("daj-na-tace", 1).end_turn()
    assert (game[1].jabol, game[1].debt) == (0, 2)
    game.end_turn().raid({"zealots": "oddzial-prewencji"}).order("smash", "zealots").finish_raid()
    assert game[1].debt == 5
    assert game.play("ciecia-budzetowe")[1].debt == 6
    assert game.end_turn()[1].anger == 2
