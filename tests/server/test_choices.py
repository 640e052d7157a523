"""A card's question at a table: it can stop anybody, in anybody's turn."""

from tests.support.positions import position, yard
from tests.support.tables import refusal

CARDS = """
[bottle]
type = "special"
[[bottle.abilities]]
target = { kind = "player", side = "rival" }
effects = [{ do = "choose", who = "target", options = [
  { effects = [{ do = "steal", who = "target", amount = 5 }] },
  { effects = [{ do = "anger", who = "target", amount = 1 }] },
] }]

[wager]
type = "special"
[[wager.abilities]]
effects = [{ do = "choose", options = [
  { effects = [{ do = "gain", amount = 1 }] },
  { effects = [{ do = "roll", faces = [{ on = [6], effects = [{ do = "gain", amount = 7 }] }] }] },
] }]
"""


def asked(club, rivals_hand="", **settings):
    game = position(yard(hand="bottle mob1"), yard(hand=rivals_hand), yard(), cards=CARDS)
    people = club.table(game.match)
    people[0].do("configure", settings=settings)
    people[0].play(["play", "bottle", 1])
    return people


def has_answered(me):
    rival = me.view["players"][1]
    return me.state["awaited"] and (rival["jabol"], rival["anger"]) in [(5, 0), (10, 1)]


def test_a_tests_position_answers_by_the_first_effect():
    game = position(yard(hand="bottle"), yard(jabol=9), cards=CARDS)
    game.play("bottle", at=1)
    game.choose(1, "anger")
    assert (game.jabol(1), game.anger(1)) == (9, 1)


def test_it_waits_across_a_restart_and_neither_side_can_undo(club):
    me, rival, _ = asked(club)
    club.restart()
    assert (rival.state["awaited"], rival.view["prompt"]) == (True, "choice")
    assert not me.state["can_undo"]
    assert not rival.play(["choose", 1])["can_undo"]
    assert has_answered(me)


def test_after_a_window_runs_out_nobody_passes_for_the_chooser(club):
    me, rival, _ = asked(club, "gift")
    assert rival.state["window"] is not None
    club.wait(600)
    state = rival.state
    assert (state["view"]["prompt"], state["window"], state["countdown"]) == ("choice", None, None)
    rival.play(["choose", 0])
    assert has_answered(me)


def test_the_clock_runs_for_the_chooser_and_then_a_bot_answers(club):
    me, rival, _ = asked(club, "gift", clock=60)
    rival.play(["pass"])
    club.wait(59)
    assert rival.state["awaited"]
    club.wait(1.01)
    club.wait(1)
    assert has_answered(me)
    assert [seat["covered"] for seat in me.state["seats"]] == [False, True, False]
    countdown = me.state["countdown"]
    assert countdown["ends_at"] - countdown["now"] > 58


def test_a_bot_that_covers_the_seat_answers(club):
    me, rival, _ = asked(club)
    rival.do("cover", target=1)
    club.wait(1)
    assert has_answered(me)


def test_the_game_goes_on_when_the_chooser_resigns(club):
    me, rival, _ = asked(club)
    rival.do("resign")
    assert (me.state["awaited"], me.view["prompt"]) == (True, "deeds")


def test_ones_own_answer_can_be_taken_back_unless_it_rolls(club):
    me, _ = club.table(position(yard(hand="wager"), yard(), cards=CARDS).match)
    before = me.play(["play", "wager"])["view"]
    me.play(["choose", 0])
    assert me.undo().json()["view"] == before
    assert refusal(me.try_moves(["choose", 1], ["end_turn"]))[1] == "reveals-mid-list"
    assert not me.play(["choose", 1])["can_undo"]
