import pytest

import remiza
from tests.support.positions import position, yard


def outcomes(game):
    return {move[0] for move in game.settle().match.moves(game.match.waiting[0])} - {"done"}


def test_each_rival_is_raided_at_most_once_a_turn_and_never_oneself():
    game = position(yard("mob1", "mob2"), yard(), yard())
    assert not game.can("raid", 0)
    game.raid({"mob1": None}).finish_raid()
    with pytest.raises(remiza.IllegalMove, match="already raided"):
        game.do("raid", 1)
    game.do("raid", 2)
    assert not game.can("attack", "mob1")
    assert not game.can("done")


def test_attackers_take_different_defenders_while_any_is_free():
    game = position(yard("mob2", "mob3", "mob4"), yard("mob1", "boss")).do("raid", 1)
    game.do("attack", "mob2", "mob1")
    assert not game.can("attack", "mob3", "mob1")
    assert not game.can("attack", "mob3")
    assert game.do("attack", "mob3", "boss").can("attack", "mob4")


def test_exhausted_and_beaten_groups_still_defend():
    game = position(yard("mob4"), yard("mob1"), yard("mob3"))
    game.raid({"mob4": "mob3"}, victim=2).finish_raid().end_turn()
    assert game.raid({"mob1": "mob3"}, victim=2).duels() == [(1, 3, "lost")]


def test_the_raids_window_is_for_everybody_and_opens_again_after_a_change():
    game = position(yard("mob2+booze"), yard("mob3", hand="mob1"), yard(hand="cheer mob1"))
    assert game.raid({"mob2": "mob3"}).match.waiting == (0, 1, 2)
    game.do("pass", by=0).do("pass", by=1).play("cheer", "mob2", by=2)
    assert (game.match.waiting, game.duels()) == ((0, 1, 2), [(4, 3, "won")])


def test_a_weapon_may_be_held_back_once_and_brought_in_once():
    game = position(yard("mob2+gun"), yard("mob1", hand="mob1")).raid({"mob2": "mob1"})
    assert game.do("hold_back", "gun").duels()[0][0] == 2
    assert game.do("bring_in", "gun").duels()[0][0] == 4
    assert game.match.moves(0) == ()


@pytest.mark.parametrize("held_back", [False, True])
def test_a_weapon_is_exhausted_only_if_it_counted(held_back):
    game = position(yard("mob2+gun"), yard("mob1")).raid({"mob2": "mob1"})
    if held_back:
        game.do("hold_back", "gun")
    assert game.finish_raid().piece("mob2").strength == (4 if held_back else 2)
    assert game.end_turn(2).piece("mob2").strength == 4


def test_one_use_property_counts_only_when_used_and_its_bonus_ends_with_the_raid():
    game = position(yard("mob2+booze"), yard("mob1")).raid({"mob2": "mob1"})
    assert game.duels()[0][0] == 2
    game.use("booze").finish_raid()
    assert (game.yard(0), game.piece("mob2").strength) == (["mob2"], 2)


def test_a_tie_does_nothing():
    game = position(yard("mob2+club"), yard("mob1+gun")).raid({"mob2": "mob1"}).settle()
    assert (game.view.raid, game.yard(0), game.yard(1)) == (None, ["mob2+club"], ["mob1+gun"])
    assert game.marks("mob1") == game.marks("mob2") == []


def test_a_beaten_defender_loses_its_property_and_misses_one_turn():
    game = position(yard("mob6"), yard("mob1+club+pusher+club", "mill")).raid({"mob6": "mob1"})
    game.finish_raid().end_turn()
    assert game.yard(1) == ["mob1+pusher", "mill"]
    assert {move[0] for move in game.match.moves(1)} == {"split", "end_turn"}
    assert game.end_turn(2).can("raid", 0)


def test_smashing_makes_the_defender_pay_and_nobody_receives_it():
    game = position(yard("mob4", "mob2"), yard("mob1", jabol=3)).raid(
        {"mob4": "mob1", "mob2": None}
    )
    game.order("smash", "mob4", "mob2")
    assert (game[0].jabol, game[1].jabol, game[1].debt) == (10, 0, 2)


def test_a_kick_removes_the_whole_group_that_this_attacker_beat():
    game = position(yard("mob4", "mob2"), yard("mob1+boss")).raid({"mob4": "mob1", "mob2": None})
    assert not game.can("kick", "mob2")
    assert game.order("kick", "mob4").finish_raid().yard(1) == []


@pytest.mark.parametrize(("cap", "anger"), [(None, 2), (1, 1), (0, 0)])
def test_each_group_with_an_effect_over_two_may_riot(cap, anger):
    game = position(yard("mob4", "mob3", "mob2"), yard("mob1"), riot_cap=cap)
    game.raid({"mob4": "mob1", "mob3": None, "mob2": None})
    assert not game.can("riot", "mob2")
    assert game.order("riot", "mob4", "mob3").finish_raid()[1].anger == anger


def test_with_a_defender_left_free_there_are_no_riots_or_demolition():
    game = position(yard("mob6"), yard("mob1", "boss", "hut")).raid({"mob6": "mob1"})
    assert outcomes(game) == {"smash", "kick"}


def test_a_defender_counts_as_paired_even_if_it_wins():
    game = position(yard("mob1", "mob6"), yard("mob4", "hut")).raid({"mob1": "mob4", "mob6": None})
    assert outcomes(game) == {"smash", "riot", "demolish"}


def test_a_winner_takes_one_outcome_or_none():
    game = position(yard("mob4", "mob3"), yard()).raid({"mob4": None, "mob3": None})
    game.order("riot", "mob4")
    assert not game.can("smash", "mob4")
    game.do("done")
    assert (game[1].anger, game[1].jabol) == (1, 10)


def test_a_winning_defender_may_kick_and_nothing_else():
    def lost():
        return position(yard("mob1+club", "hut"), yard("mob6")).raid({"mob1": "mob6"}).settle()

    assert (lost().match.waiting, outcomes(lost())) == ((1,), {"kick"})
    assert lost().order("kick", "mob6").yard(0) == ["hut"]
    assert lost().do("done").yard(0) == ["mob1", "hut"]


@pytest.mark.parametrize(("attacker", "left"), [("mob2", ["hut"]), ("mob3", [])])
def test_an_empty_place_falls_to_an_effect_that_equals_its_resistance(attacker, left):
    game = position(yard(attacker), yard("hut")).raid({attacker: None})
    assert game.demolish("hut", by=[attacker]).yard(1) == left


def test_a_demolition_opens_one_more_window_before_anything_is_applied():
    game = position(yard("mob3", "mob4"), yard("hut"), yard(hand="trip"))
    game.raid({"mob3": None, "mob4": None}).order("riot", "mob4").demolish("hut", by=["mob3"])
    assert (game.match.waiting, game[1].anger) == ((2,), 0)
    game.play("trip", "mob3", by=2).settle()
    assert (game.yard(1), game[1].anger) == (["hut"], 1)


def test_a_failed_attack_on_workers_harms_nobody_but_uses_their_weapons():
    game = position(yard("mob4"), yard("mill:mob1+club")).raid({"mob4": None})
    game.demolish("mill", by=["mob4"]).finish_raid()
    assert (game.yard(0), game.yard(1)) == (["mob4"], ["mob1+club", "mill"])
    assert game.piece("mob1").members[0].gear.exhausted


def test_workers_can_hold_back_weapons_and_drink_as_in_a_duel():
    game = position(yard("mob6"), yard("mill:mob1+gun:mob1+booze")).raid({"mob6": None})
    game.demolish("mill", by=["mob6"])
    assert game.view.raid.sieges[0].needed == 7
    assert game.do("hold_back", "gun").view.raid.sieges[0].needed == 5
    assert game.use("booze").view.raid.sieges[0].needed == 7


def test_a_foiled_attacker_wins_nothing_and_its_defender_stays_paired():
    game = position(yard("mob4", "mob3"), yard("mob1", hand="trip")).raid(
        {"mob4": "mob1", "mob3": None}
    )
    game.play("trip", "mob4", by=1).settle()
    assert game.marks("mob1") == []
    assert not game.can("smash", "mob4")
    assert game.can("riot", "mob3")


def test_when_an_attacker_is_taken_out_the_raider_pairs_a_free_one():
    game = position(yard("mob1", "mob3", "mob4"), yard("mob2", hand="exile"))
    game.raid({"mob1": "mob2", "mob3": None, "mob4": None}).play("exile", "mob1", by=1)
    assert (game.match.waiting, len(game.match.moves(0))) == ((0,), 2)
    game.do("attack", "mob4", "mob2")
    assert game.duels() == [(3, 0, "won"), (4, 2, "won")]


def test_a_defender_that_is_taken_out_needs_no_pairing():
    game = position(yard("mob4", hand="exile exile"), yard("mob6", "mob2")).raid({"mob4": "mob6"})
    assert game.play("exile", "mob6").duels() == [(4, 2, "won")]
    assert outcomes(game.play("exile", "mob2")) == {"smash", "riot"}


def test_a_raid_ends_when_its_last_attacker_is_taken_out():
    game = position(yard("mob4"), yard(hand="exile")).raid({"mob4": None})
    assert game.play("exile", "mob4", by=1).view.prompt == "deeds"


def test_a_weapon_that_has_defended_does_not_count_in_the_next_raid_of_that_week():
    game = position(yard("mob1"), yard("mob2"), yard("mob3+gun"))
    game.raid({"mob1": "mob3"}, victim=2).finish_raid().end_turn()
    game.raid({"mob2": "mob3"}, victim=2).settle()
    assert [event.data["defence"] for event in game.told("duel")] == [5, 3]
