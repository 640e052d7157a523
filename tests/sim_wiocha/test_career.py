"""The career's chapters, and how bots play for a goal."""

from collections import Counter
from itertools import pairwise

import pytest
import tomli_w

import remiza
from remiza.core.assets import icons
from remiza.core.briefs import Brief
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.scenarios.model import MOMENTS
from remiza.scenarios import brief_of, start_scenario

CHAPTERS = [each for each in GAME.scenarios.built_in.values() if each.kind == "career"]


def brief(chapter) -> Brief:
    return brief_of(GAME, chapter, start_scenario(GAME, chapter))


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda each: each.id)
def test_a_chapter_has_a_rival_who_answers_every_moment_and_something_of_its_own(chapter):
    rival, cards = chapter.rivals[0], start_scenario(GAME, chapter).setup.cards
    assert None not in (rival.name, rival.face, chapter.about, chapter.hint)
    assert rival.bot.partition(":")[2] in GAME.bots.characters
    assert all(rival.taunts.get(moment) for moment in MOMENTS)
    assert chapter.goal or chapter.twist.cards or chapter.twist.allies
    assert len(set(chapter.rewards)) == (0 if chapter is CHAPTERS[-1] else 3)
    assert [card for card in chapter.cards if cards[card].icon not in icons()] == []


def test_the_usual_deck_is_the_starting_one_with_each_first_reward_and_what_a_chapter_lends():
    deck = Counter(CHAPTERS[0].position.yards[0].cards)
    assert brief(CHAPTERS[0]).deck == deck
    for earlier, chapter in pairwise(CHAPTERS):
        deck[earlier.rewards[0]] += 1
        played = Counter(brief(chapter).deck)
        assert not deck - played
        assert (played - deck).total() <= 2


def test_each_kind_of_goal_is_put_into_words():
    assert {each.id: brief(each).goal.en for each in CHAPTERS[3:5] + CHAPTERS[7:]} == {
        "powodz": "Stay in office until week 8 ends.",
        "gorzelnia": "Rid your rival of “The Forest Distillery” by the end of your turn in week 8.",
        "kombinat": "Oust your rival by the end of your turn in week 8.",
        "sejm": "Drive your rivals to 5 anger, or have the least after week 6.",
    }


def bots_turn(tmp_path, goal, *yards):
    """The match after `normal` has played seat 0's turn against rivals who only pass."""
    data = {"id": "a", "kind": "career", "title": {"pl": "A", "en": "A"}, "players": len(yards)}
    data |= {"position": {"yards": list(yards), "step": "deeds"}} | ({"goal": goal} if goal else {})
    (file := tmp_path / "a.toml").write_text(tomli_w.dumps(data))
    match = remiza.new_match("sim-wiocha", len(yards), scenario=file, seed=1)
    bot = remiza.new_bot("normal", match.setup, seed=1)
    while match.waiting and match.view(0).active == 0:
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    return match


def test_a_bot_demolishes_a_worthless_place_only_if_that_is_its_goal(tmp_path):
    yards = {"pieces": ["karki"]}, {"pieces": ["lawka-pod-sklepem"], "anger": 3}
    goal = {"kind": "demolish", "card": "lawka-pod-sklepem"}
    assert bots_turn(tmp_path, goal, *yards).result == remiza.Result((0,), "goal_met")
    assert len(bots_turn(tmp_path, None, *yards).view(0).players[1].places) == 1


def test_a_bot_raids_the_rival_whom_it_must_oust_rather_than_the_leader(tmp_path):
    yards = {"pieces": ["karki"]}, {"jabol": 20, "anger": 2}, {"jabol": 40, "pieces": ["huta"]}
    view = bots_turn(tmp_path, {"kind": "oust", "seat": 1}, *yards).view(0)
    assert [bool(yard.raided_by) for yard in view.players] == [False, True, False]
    view = bots_turn(tmp_path, None, *yards).view(0)
    assert [bool(yard.raided_by) for yard in view.players] == [False, False, True]
