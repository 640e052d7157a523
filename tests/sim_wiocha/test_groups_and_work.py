import pytest

import remiza
from tests.support.positions import position, yard


def test_a_person_leads_a_crowd_for_free_and_their_strength_adds_up():
    game = position(yard("mob2+club", "mob3", "boss+gun", "don"), yard())
    assert not game.can("join", "mob2", "mob3")
    assert not game.can("join", "boss", "don")
    game.do("join", "boss", "mob2")
    assert (game.piece("mob2").strength, game[0].jabol) == (6, 10)
    assert game.yard(0) == ["mob2+club+boss+gun", "mob3", "don"]
    assert not game.can("join", "don", "mob2")


def test_a_group_is_targeted_only_as_a_whole():
    game = position(yard(hand="exile"), yard("mob2+boss"))
    assert game.can("play", "exile", "mob2")
    assert not game.can("play", "exile", "boss")


def test_exhaustion_marks_every_member():
    game = position(yard("mob2", hand="boss"), yard()).do("organise", "boss")
    game.do("join", "boss", "mob2").do("split", "mob2")
    assert [group.exhausted for group in game[0].groups] == [True, True]


def test_on_a_split_a_bonus_stays_with_the_crowd():
    game = (
        position(yard("mob2+boss", hand="cheer"), yard()).play("cheer", "mob2").do("split", "mob2")
    )
    assert [group.strength for group in game[0].groups] == [4, 1]


@pytest.mark.parametrize("mark", ["away", "beaten"])
def test_beaten_and_away_mark_every_member_and_such_cards_cannot_join(mark):
    game = position(yard("mob6", hand="exile"), yard("mob2+boss", "mob1"))
    if mark == "away":
        game.play("exile", "mob2")
    else:
        game.raid({"mob6": "mob2"}).finish_raid()
    game.end_turn().do("split", "mob2")
    assert game.marks("boss") == game.marks("mob2") == [mark]
    assert not game.can("join", "boss", "1:mob1")


def test_each_card_holds_one_property_which_moves_freely():
    game = position(yard("mob1+club", "mob2+gun", "boss", hand="club"), yard("mob3"))
    assert not game.can("give", "club", "mob1")
    assert not game.can("move", "club", "mob3")
    game.do("move", "club", "boss").do("move", "gun", "boss")
    assert game.yard(0) == ["mob1", "mob2+club", "boss+gun"]


def test_an_organisations_property_works_only_for_a_group_that_belongs_to_it():
    game = position(yard("mob2+uzi+don"), yard())
    assert game.piece("mob2").strength == 6
    assert game.do("split", "mob2").piece("mob2").strength == 2


def test_an_exhausted_holder_can_use_its_property():
    game = position(yard("mob1+booze"), yard()).raid({"mob1": None})
    assert game.piece("mob1").exhausted
    assert game.use("booze").duels() == [(3, 0, "won")]


def test_a_turn_has_at_most_fifty_rearrangements():
    game = position(yard("mob1+boss"), yard())
    for _ in range(25):
        game.do("split", "mob1").do("join", "boss", "mob1")
    with pytest.raises(remiza.IllegalMove, match="at most 50"):
        game.do("split", "mob1")
    assert game.end_turn(2).can("split", "mob1")


@pytest.mark.parametrize(
    ("place", "jobs"),
    [("fabryka", 5), ("kopalnia", 5), ("gospodarstwo", 4), ("pole", 1), ("hut", 0)],
)
def test_places_employ_so_many_groups(place, jobs):
    game = position(yard(place, *["mob1"] * 6), yard())
    while hires := [move for move in game.match.moves(0) if move[0] == "hire"]:
        game.match.play(0, hires[0])
    assert sum(bool(group.job) for group in game[0].groups) == jobs


def test_a_workplace_pays_only_through_workers_and_more_for_their_own_trade():
    assert position(yard("mill"), yard()).end_turn(2)[0].jabol == 10
    assert position(yard("mill:mob1:smiths"), yard()).end_turn(2)[0].jabol == 10 + 2 + 3


def test_taking_a_job_is_a_deed_and_a_recalled_worker_cannot_raid_that_turn():
    game = position(yard("mill", "mob3", hand="mob1"), yard()).do("organise", "mob1")
    assert not game.can("hire", "mob1", "mill")
    assert game.do("hire", "mob3", "mill").piece("mob3").exhausted
    game.end_turn(4).do("recall", "mob3").do("raid", 1)
    assert game[0].jabol == 9 + 2 + 2
    assert not game.can("attack", "mob3")


def test_workers_cannot_join_or_split():
    game = position(yard("mill:mob1+boss:mob2", "don"), yard())
    assert not game.can("split", "mob1")
    assert not game.can("join", "don", "mob2")


def test_some_crowds_may_work_elsewhere_one_at_each_place_for_one_more():
    game = position(yard("bazar", "hut", "handlarze", "akwizytorzy"), yard())
    assert not game.can("hire", "handlarze", "hut")
    before = game[0].income
    game.do("hire", "handlarze", "bazar")
    assert not game.can("hire", "akwizytorzy", "bazar")
    assert game.do("hire", "akwizytorzy", "hut").end_turn(2)[0].jabol == 10 + before + 2


def test_workers_are_no_defenders_but_events_can_target_them():
    game = position(yard("mob3", hand="exile"), yard("mill:mob1"))
    game.do("raid", 1)
    assert not game.can("attack", "mob3", "mob1")
    game.do("attack", "mob3").do("done").finish_raid().play("exile", "mob1")
    assert game.end_turn()[1].jabol == 10
