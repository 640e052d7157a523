"""Scenarios: the position that a file describes, and what is said of a faulty one."""

from collections import Counter

import pytest
import tomli_w

import remiza
from remiza.core.text import LANGUAGES
from remiza.games import GAMES
from tests.support.positions import position, yard

OWN_CARDS = {
    "barn": {"type": "place", "name": "Barn", "jobs": 1, "income": 2},
    "shed": {"type": "place", "name": "Shed"},
    "geese": {"type": "crowd", "name": "Geese", "strength": 2},
    "aunt": {"type": "person", "name": "Aunt", "strength": 1},
    "rake": {"type": "property", "name": "Rake", "strength": 1},
}


@pytest.fixture
def start(tmp_path):
    def start(first=None, where=None, given=None, **fields):
        data = {"id": "mine", "kind": "puzzle", "title": {"pl": "Mój", "en": "Mine"}, "players": 2}
        data |= {"cards": OWN_CARDS, "position": {"yards": [first or {}, {}], **(where or {})}}
        (file := tmp_path / "mine.toml").write_text(tomli_w.dumps(data | fields), "utf-8")
        return remiza.new_match("sim-wiocha", **{"players": 2, "scenario": file, **(given or {})})

    return start


def hand(match):
    return [each.card for each in match.view(0).hand]


def test_the_position_is_as_written_and_survives_a_save(start):
    plan = {"pieces": ["barn:~geese", "geese+aunt+rake"], "hand": ["zule"], "aside": ["shed"]}
    plan |= {"jabol": 0, "debt": 3, "anger": 2, "kind": "city"}
    match = start(plan, {"week": 4, "active": 1, "step": "deeds"})
    view = remiza.loads(match.dumps()).view(0)
    mine, (worker, band) = view.players[0], view.players[0].groups
    assert (view.week, view.active, match.waiting) == (4, 1, (1,))
    assert (mine.kind, mine.jabol, mine.debt, mine.anger) == ("city", 0, 3, 2)
    assert (worker.job, worker.exhausted) == (mine.places[0].id, True)
    assert (band.strength, band.exhausted, band.members[1].gear.card) == (4, False, "rake")
    assert (hand(match), view.aside) == (["zule"], ("shed",))


def test_a_turn_that_is_about_to_start_draws_from_the_top_and_takes_income(start):
    match = start({"deck": "rola", "pieces": ["barn:geese"], "top": ["aunt", "rolnicy"]})
    assert hand(match)[:2] == ["aunt", "rolnicy"]
    assert match.view(0).players[0].jabol == 12
    ready = remiza.new_match("sim-wiocha", 2, decks=["rola", "rola"]).setup.decks[0]
    assert Counter(match.setup.decks[0].cards) == Counter(ready.cards) + Counter(
        ["barn", "geese", "aunt"]
    )


def test_a_seed_and_options_that_are_given_win_over_the_files(start):
    plan, own = {"deck": "rola"}, {"seed": 1, "options": {"weeks": 3, "fast": True}}
    assert hand(start(plan, **own)) == hand(start(plan, **own))
    other = start(plan, given={"seed": 2, "options": {"weeks": 5}}, **own)
    assert hand(other) != hand(start(plan, **own))
    assert (other.setup.options.weeks, other.setup.options.fast) == (5, True)


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ({"first": {"hand": ["zule", "gese"]}}, r"yards\[1\].hand\[2\]: .*gese.*Geese"),
        ({"first": {"pieces": ["shed:geese"]}}, "shed has no free job for “geese”"),
        ({"first": {"pieces": ["barn:geese:aunt"]}}, "barn has no free job for “aunt”"),
        ({"first": {"pieces": ["shed", "shed"]}}, "only one copy.*shed"),
        ({"first": {"pieces": ["aunt", "geese+aunt"]}}, "only one copy.*aunt"),
        ({"first": {"pieces": ["geese:aunt"]}}, "Only a place has workers"),
        ({"first": {"pieces": ["aunt+geese"]}}, "is not a group"),
        ({"first": {"pieces": ["geese+rake+rake"]}}, "Nobody holds rake"),
        ({"first": {"pieces": ["rake", "pobicie", ""]}}, r"(?s)\[1\].*\[2\].*\[3\]"),
        ({"first": {"debt": 1}}, "in debt has no jabol"),
        ({"first": {"anger": 5}}, "anger: 5 does not fit.*0–4"),
        ({"first": {"deck": "rolla"}}, "deck: .*rolla.*rola"),
        ({"first": {"hnad": []}}, "Did you mean hand"),
        ({"where": {"active": 2}}, "position.active: .*2"),
        ({"where": {"week": 31}}, "ends with week 30"),
        ({"where": {"yards": [{}]}}, "Players: 2; yards: 1"),
        ({"players": 1}, "players: .*2.*16"),
        ({"options": {"weeks": -1}}, "options: .*weeks"),
        ({"guide": [{"move": "done", "seat": 2}]}, r"guide\[1\].seat"),
        ({"cards": {"geese": {"type": "bird", "name": "Geese"}}}, "cards.geese.type"),
        ({"goal": {"kind": "oust", "seat": 2}}, "goal.seat: .*2"),
        ({"goal": {"kind": "oust", "seat": 0}}, "Name a rival"),
        ({"goal": {"kind": "demolish", "card": "barn"}}, "place that stands in the yard of seat 1"),
        ({"goal": {"card": "barn"}}, "Only the goal demolish"),
        ({"goal": {"week": 2}, "where": {"week": 3}}, "starts later"),
        ({"goal": {"week": 31}}, "goal.week: .*week 30"),
        ({"goal": {"kind": "survive"}, "options": {"weeks": 0}}, "name the week"),
        ({"twist": {"allies": [[0, 1]]}}, "nobody has a rival"),
        ({"twist": {"allies": [[1, 1]]}}, "one team at most"),
        ({"twist": {"allies": [[1, 5]]}}, "twist.allies: .*5"),
        ({"twist": {"cards": ["gese"]}}, r"twist.cards\[1\]: .*Geese"),
        ({"first": {"cards": {"gese": 2}}}, r"yards\[1\].cards.gese: .*Geese"),
        ({"rewards": ["zule", "gese"]}, r"rewards\[2\]: .*Geese"),
        ({"rivals": [{}, {}]}, "Seats: 1; rivals: 2"),
        ({"rivals": [{"bot": "norml"}]}, r"rivals\[1\].bot: .*norml.*normal"),
        ({"rivals": [{"bot": "easy:shy"}]}, r"rivals\[1\].bot: .*shy.*bold"),
        ({"rivals": [{"taunts": {"raid": []}}]}, r"taunts: .*raid.* neither.*raids"),
        ({"title": {"pl": "Mój"}}, r"title: The field en is missing\.$"),
        ({"format": 2}, "format 2.*Upgrade"),
        ({"given": {"players": 3}}, "mine is 2, not 3"),
        ({"given": {"decks": ["rola", "rola"]}}, "sets the decks"),
        ({"given": {"scenario": "first-rad"}}, "first-rad.*first-raid"),
        ({"given": {"scenario": 7}}, "no scenario or file 7"),
    ],
)
def test_a_mistake_is_named_in_both_languages(start, mistake, said):
    with pytest.raises(remiza.RemizaError, match=said) as refused:
        start(**mistake)
    assert len({refused.value.message(language) for language in LANGUAGES}) == 2


@pytest.mark.parametrize(
    "text", ["id = ", "a = " + "[" * 5000, "a" + ".b" * 5000 + " = 1"], ids=len
)
def test_a_file_that_cannot_be_parsed_is_named(tmp_path, text):
    (file := tmp_path / "odd.toml").write_text(text)
    with pytest.raises(remiza.RemizaError, match=r"odd\.toml"):
        remiza.new_match("wykoppp", 2, scenario=file)


@pytest.mark.parametrize(
    ("game", "scenario"), [(g.id, s) for g in GAMES.values() for s in g.scenarios.built_in.values()]
)
def test_bots_can_finish_every_built_in_scenario(game, scenario):
    match = remiza.new_match(game, scenario.players, scenario=scenario.id, seed=1)
    bot = remiza.new_bot("normal", match.setup, seed=1)
    while match.waiting:
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    assert remiza.loads(match.dumps()).result.winners


@pytest.mark.parametrize(
    ("kind", "result"),
    [("survive", remiza.Result((0,), "goal_met")), ("oust", remiza.Result((1,), "goal_missed"))],
)
def test_the_files_goal_ends_the_game(start, kind, result):
    match = remiza.loads(start(goal={"kind": kind, "week": 1}).dumps())
    while match.waiting:
        match.play(match.waiting[0], ("end_turn",))
    assert match.result == result


def test_the_files_allies_cannot_be_raided(start):
    yards = [{"pieces": ["geese"]}, {}, {}]
    match = start(None, {"yards": yards}, {"players": 3}, players=3, twist={"allies": [[0, 1]]})
    assert [move for move in match.moves(0) if move[0] == "raid"] == [("raid", 2)]


def test_a_tests_position_takes_its_own_cards_and_dice():
    fine = """[fine]
        type = "special"
        [[fine.abilities]]
        target = { kind = "player", side = "rival" }
        effects = [{ do = "steal", who = "target", amount = 5 }]"""
    game = position(yard(hand="fine"), yard(jabol=9, anger=1), cards=fine, dice=[6, 1])
    game.play("fine", at=1)
    assert (game.jabol(0), game.jabol(1), game.anger(1)) == (15, 4, 1)
    assert game.engine.chance.scripted_dice == (6, 1)
