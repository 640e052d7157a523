"""Undo and lists of moves go by what a move changed, whatever card or event changed it."""

from remiza.games.wykoppp import events
from tests.support.boards import DIGGER, scripted
from tests.support.positions import position, yard
from tests.support.tables import refusal


def test_a_secret_that_any_event_shows_makes_its_move_final(club, monkeypatch):
    me, _ = club.table(scripted(DIGGER, 2, finds={1: [(0, 0)]}))
    me.play(["vote"])
    assert me.play(["dig", 1])["can_undo"]
    monkeypatch.setattr(events.Dug, "shows_secret", True)
    assert refusal(me.try_moves(["dig", 1], ["done"]))[1] == "reveals-mid-list"
    assert not me.play(["dig", 1])["can_undo"]


def test_a_fair_roll_is_as_final_as_a_scripted_one(club):
    match = scripted(DIGGER, finds={1: [(0, 0)]})
    match._engine.chance.scripted_dice = ()
    me, _ = club.table(match)
    state = me.play(["vote"])
    assert (state["view"]["phase"], state["can_undo"]) == ("vote", False)


def test_a_move_that_passes_the_decision_on_is_final(club):
    raider, victim = club.table(position(yard("mob1"), yard("mob3")).match)
    assert raider.play(["raid", 1], ["attack", 101, 102])["can_undo"]
    state = raider.play(["done"])
    assert (victim.state["awaited"], state["window"], state["can_undo"]) == (True, None, False)


def test_a_move_out_of_turn_that_changes_no_decision_can_be_taken_back(club):
    _, second = club.table(scripted(glass=True))
    assert second.play(["empty_glass"])["can_undo"]
    assert second.undo().json()["view"]["moves"] == [["empty_glass"]]
