"""Choices, dice, conditions and picks, and how they pause an ability."""

import pytest

import remiza
from tests.support.positions import position, yard

CARDS = """
[bottle]
type = "special"
[[bottle.abilities]]
target = { kind = "player", side = "rival" }
effects = [
  { do = "choose", who = "target", options = [
    { effects = [{ do = "steal", who = "target", amount = 5 }] },
    { effects = [{ do = "anger", who = "target", amount = 1 }] },
  ] },
  { do = "gain", amount = 1 },
]

[lotto]
type = "special"
[[lotto.abilities]]
effects = [{ do = "roll", faces = [
  { on = [5, 6], effects = [{ do = "gain", amount = 12 }] },
  { on = [1], effects = [{ do = "pay", amount = 2 }] },
] }]

[whip-round]
type = "special"
[[whip-round.abilities]]
effects = [{ do = "choose", who = "everybody", options = [
  { cost = 3, effects = [{ do = "calm", who = "them", amount = 1 }] },
  {},
] }]

[mercy]
type = "special"
[[mercy.abilities]]
[[mercy.abilities.effects]]
do = "if"
who = "everybody"
test = { count = "anger", at_least = 2 }
effects = [{ do = "gain", who = "them", amount = 3 }]
otherwise = [{ do = "pay", who = "them", amount = 1 }]

[draft]
type = "special"
[[draft.abilities]]
[[draft.abilities.effects]]
do = "pick"
who = "rivals"
target = { kind = "group", side = "own" }
effects = [{ do = "remove" }]

[sniper]
type = "special"
org = "mafia"
[[sniper.abilities]]
hostile = true
[[sniper.abilities.effects]]
do = "pick"
target = { kind = "group", side = "rival" }
effects = [{ do = "remove" }]

[three-deep]
type = "special"
[[three-deep.abilities]]
target = { kind = "player", side = "rival" }
effects = [{ do = "choose", who = "target", options = [{}, { effects = [
  { do = "roll", faces = [{ on = [6], effects = [
    { do = "if", test = { count = "jabol", of = "them", at_least = 10 }, effects = [
      { do = "steal", who = "them", amount = 7 },
    ] },
  ] }] },
] }] }]

[bookie]
type = "place"
[[bookie.abilities]]
timing = "raided"
effects = [{ do = "choose", options = [
  { effects = [{ do = "gain", amount = 1 }] },
  { effects = [
    { do = "roll", faces = [{ on = [5, 6], effects = [{ do = "gain", amount = 7 }] }] },
  ] },
] }]
"""


def table(*yards, **more):
    return position(*yards, cards=CARDS, **more)


@pytest.mark.parametrize(("option", "after"), [(0, (16, 4, 0)), (1, (11, 9, 1))])
def test_a_rival_pays_or_takes_the_anger_and_later_effects_wait(option, after):
    game = table(yard(hand="bottle"), yard(jabol=9)).play("bottle", at=1)
    assert (game.view.prompt, game.view.decider, game.match.waiting) == ("choice", 1, (1,))
    assert (game.match.moves(1), game.match.moves(0)) == ((("choose", 0), ("choose", 1)), ())
    assert game.jabol(0) == 10
    game.choose(1, option)
    assert (game.jabol(0), game.jabol(1), game.anger(1)) == after
    assert game.view.prompt == "deeds"


def test_nobody_cuts_in_on_a_choice():
    game = table(yard(hand="bottle gift"), yard(hand="gift")).play("bottle", at=1)
    assert not game.can("play", "gift", by=0)
    assert not game.can("play", "gift", by=1)


@pytest.mark.parametrize(("roll", "jabol"), [(1, 8), (3, 10), (5, 22), (6, 22)])
def test_a_die(roll, jabol):
    game = table(yard(hand="lotto"), yard(), dice=[roll]).play("lotto")
    assert game.jabol(0) == jabol
    assert game.told("rolled")[0].data == {"card": "lotto", "roll": roll, "hit": roll != 3}


def test_everybody_chooses_in_turn_and_who_cannot_pay_is_not_asked():
    yards = yard(anger=1), yard(hand="whip-round", anger=1), yard(anger=1, jabol=2), yard(anger=1)
    game = table(*yards, active=1).play("whip-round")
    game.choose(1, 0).choose(3, 1).choose(0, 0)
    assert [(game.jabol(s), game.anger(s)) for s in range(4)] == [(7, 0), (7, 0), (2, 1), (10, 1)]


def test_a_condition_is_tested_for_each_player_that_it_names():
    game = table(yard(hand="mercy", anger=2), yard(anger=1), yard(anger=4)).play("mercy")
    assert [game.jabol(seat) for seat in range(3)] == [13, 9, 13]


@pytest.mark.parametrize(("roll", "jabol", "left"), [(6, 10, 3), (6, 9, 9), (5, 10, 10)])
def test_blocks_nest_and_keep_whom_they_name(roll, jabol, left):
    game = table(yard(hand="three-deep"), yard(jabol=jabol), dice=[roll]).play("three-deep", at=1)
    assert game.choose(1, 1).jabol(1) == left


def test_each_rival_picks_a_group_unless_there_is_only_one_and_nothing_protects_it():
    game = table(yard("mob1", hand="draft"), yard("mob2", "cops"), yard("mob3"), yard())
    game.play("draft")
    assert game.view.choice.targets == (game.number("mob2"), game.number("cops"))
    game.choose(1, 1)
    assert [game.yard(seat) for seat in range(3)] == [["mob1"], ["mob2"], []]


def test_a_hostile_pick_is_an_attack_and_can_start_a_feud():
    game = table(yard("gang", hand="sniper"), yard("mob1", "cops")).play("sniper").choose(0, 1)
    assert (game.yard(1), game.anger(1)) == (["mob1"], 1)


def test_a_choice_that_ousts_the_chooser_lets_the_card_finish():
    game = table(yard(hand="bottle"), yard(anger=4), yard()).play("bottle", at=1).choose(1, 1)
    assert (game[1].out, game.jabol(0), game.view.prompt) == (True, 11, "deeds")


def raided_bookie(**more):
    game = table(yard("mob3", hand="gift"), yard("bookie", "mob1"), yard(), **more)
    return game.raid({"mob3": "mob1"})


def test_the_raided_player_chooses_before_the_first_window():
    game = raided_bookie(dice=[5])
    assert (game.view.prompt, game.match.waiting, game.told("window")) == ("choice", (1,), [])
    game.choose(1, "roll")
    assert (game.jabol(1), game.view.prompt) == (17, "window")


def test_a_choice_is_saved_and_answered_later():
    loaded = remiza.loads(raided_bookie(dice=[6]).match.dumps())
    loaded.play(1, ("choose", 1))
    assert loaded.view(None).players[1].jabol == 17


def test_a_chooser_who_resigns_takes_their_own_card_and_the_raid_with_them():
    game = raided_bookie()
    game.match.resign(1)
    game.engine.check()
    assert (game.view.prompt, game.view.raid, game.view.resolving) == ("deeds", None, ())


def test_a_chooser_who_resigns_is_passed_over_and_a_rivals_card_goes_on():
    game = table(yard(hand="bottle"), yard(), yard()).play("bottle", at=1)
    game.match.resign(1)
    assert (game.jabol(0), game.view.prompt) == (11, "deeds")


def test_a_question_goes_when_the_cards_owner_resigns():
    game = table(yard(hand="bottle"), yard(), yard()).play("bottle", at=1)
    game.match.resign(0)
    assert (game.view.prompt, game.view.active, game.jabol(1)) == ("deeds", 1, 10)


def test_a_pick_is_asked_again_without_the_pieces_of_whoever_has_left():
    game = table(yard("gang", hand="sniper"), yard("mob1"), yard("mob2", "mob3")).play("sniper")
    game.match.resign(1)
    assert game.view.choice.targets == (game.number("mob2"), game.number("mob3"))
    assert game.choose(0, 0).yard(2) == ["mob3"]


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [('"options":[0,1]', '"options":[0,7]'), ('"steps":[{"path":[0]', '"steps":[{"path":[4]')],
)
def test_a_save_with_a_question_that_no_card_asks_is_damaged(sound, damaged):
    save = raided_bookie().match.dumps()
    assert sound in save
    with pytest.raises(remiza.RemizaError, match="pending"):
        remiza.loads(save.replace(sound, damaged))


def bots_answer(game, seat, level="normal"):
    return remiza.new_bot(level, game.match.setup, seed=1).choose(game.match.view(seat))


def test_a_bot_takes_a_gamble_whose_odds_are_better():
    assert bots_answer(raided_bookie(), 1) == ("choose", 1)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_pays_rather_than_be_ousted(level):
    game = table(yard(hand="bottle"), yard(anger=4)).play("bottle", at=1)
    assert bots_answer(game, 1, level) == ("choose", 0)


def test_a_bot_gives_up_its_worst_group_and_shoots_a_rivals_best():
    game = table(yard(hand="draft"), yard("mob4", "mob1", "mob3")).play("draft")
    assert bots_answer(game, 1) == ("choose", 1)
    game = table(yard("gang", hand="sniper"), yard("mob1", "mob4", "mob3")).play("sniper")
    assert bots_answer(game, 0) == ("choose", 1)
