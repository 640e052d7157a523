"""The review: finding a seat's decisions in a record, and judging them."""

import json
from random import Random

import msgspec
import pytest

import remiza
from remiza.core.match import Match
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.review import history, inquiry
from remiza.games.sim_wiocha.review.history import History
from remiza.games.sim_wiocha.review.moments import Judge
from tests.support.positions import position, yard
from tests.support.reviewing import Recording


def erratic(seed, players=2, **options):
    """Seat 0 often moves at random, so that every kind of move comes up."""
    luck = Random(seed)
    match = remiza.new_match("sim-wiocha", players, seed=seed, options=options)
    return Recording(match).play_out(
        lambda view, move: luck.choice(view.moves) if luck.random() < 0.2 else move
    )


def decisions_in(game):
    return History(Judge(game.match.setup, 0), game.changes).decisions()


@pytest.mark.parametrize(
    ("seed", "players", "edition"), [(4, 2, "first"), (2, 3, "second"), (5, 2, "second")]
)
def test_the_moves_and_the_views_are_recovered_from_positions_and_events(seed, players, edition):
    game = erratic(seed, players, edition=edition, news=edition == "second")
    decisions = decisions_in(game)
    for decision in decisions:
        assert (decision.moment.view, decision.made[0]) == game.made[decision.moment.at]
    free = [
        move
        for view, move in game.made.values()
        if view.prompt not in ("set_aside", "news") and len(view.moves) > 1
    ]
    found = iter(move for decision in decisions for move in decision.made)
    assert len(free) > 20
    assert all(move in found for move in free)
    assert all(len(each.moment.view.moves) > 1 or len(each.made) > 1 for each in decisions)


def game_from(*yards, **more):
    """A position whose moves are recorded, and the recording."""
    table = position(*yards, **more)
    game = Recording(table.match)

    def do(verb, *parts, by=None):
        game.play(table.match.waiting[0] if by is None else by, table._move(verb, parts))
        return table

    table.do = do
    return table, game


def lines(mistake):
    return [[each.move[0] for each in line] for line in (mistake.made, mistake.better)]


def test_a_missed_lethal_riot_is_one_mistake_however_many_moves_and_weeks_it_takes():
    table, game = game_from(yard("mob4", "mob4", anger=2), yard("hut", anger=3, jabol=60))
    for _ in range(2):
        table.do("raid", 1).do("attack", "mob4").do("attack", "mob4#2").do("done")
        table.order("smash", "mob4", "mob4#2").end_turn(2)
    (mistake,) = game.resign().review().mistakes
    assert lines(mistake) == [["smash", "smash"], ["riot", "riot"]]
    assert (mistake.chance_better, mistake.upside, mistake.upside_amount) == (1, "wins", 1)
    assert mistake.better[0].names == [["mob4"]]


def test_a_winning_raid_that_was_not_made_is_shown_with_its_orders():
    table, game = game_from(yard("mob4", anger=3), yard("mob1", anger=4))
    table.end_turn()
    (mistake,) = game.resign().review().mistakes
    assert lines(mistake) == [["end_turn"], ["raid", "attack", "done"]]
    assert [[each.move[0] for each in line] for line in mistake.sequel] == [["riot"]]


def test_a_suicidal_raid_is_found_whole():
    table, game = game_from(yard("mob3", "mob3", "mob4", "hut"), yard("mob4", "mob4", "hut"))
    table.raid({"mob3": "mob4", "mob3#2": "mob4#2"}).order("kick", "mob4", "mob4#2").end_turn()
    (mistake,) = game.resign().review().mistakes
    assert lines(mistake)[0] == ["raid", "attack", "attack", "done"]
    assert mistake.chance_better - mistake.chance_made > 0.1


def test_an_answer_that_is_wasted_before_a_fatal_raid_is_found():
    mine = yard("mob4", "hut", hand="exile", deck="slander", anger=4)
    table, game = game_from(mine, yard("mob1", "mob6", "mob3", anger=4), active=1)
    table.do("raid", 0).do("attack", "mob1", "mob4").do("attack", "mob6").do("done")
    table.do("play", "exile", "mob3", by=0).settle()
    (mistake,) = game.play_out().review().mistakes
    assert [each.names for each in mistake.made] == [[["exile"], ["mob3"]]]
    assert [each.names for each in mistake.better] == [[["exile"], ["mob6"]]]
    assert (mistake.chance_made, mistake.upside) == (0, "survives")


@pytest.mark.parametrize("order", [("hut", "mob3"), ("mob3", "hut")])
def test_two_deeds_in_either_order_are_no_mistake(order):
    table, game = game_from(yard(hand="hut mob3"), yard("mob2", "hut"))
    table.do("organise", order[0]).do("organise", order[1]).end_turn()
    review = game.resign().review()
    assert (review.mistakes, review.weighed, review.final) == ([], 2, 0)


def test_a_goal_is_judged_by_playing_to_the_end():
    """The yard that is far behind is sure to survive one week, which no evaluation would say."""
    yards = yard(anger=2, jabol=0), yard("hut", "mill", "mob2", jabol=40)
    chances = []
    for goal in (None, {"kind": "survive", "week": 2}):
        _, game = game_from(*yards, goal=goal)
        chances.append(game.resign().review().chart[0].chance)
    assert chances[0] < 0.2 < 0.95 < chances[1]


def test_a_long_game_is_read_in_part_and_says_so(monkeypatch):
    game = erratic(4, edition="first")
    whole = decisions_in(game)
    monkeypatch.setattr(history, "MOST_COMMANDS", 20)
    monkeypatch.setattr(history, "MOST_TURNS", 3)
    part = History(Judge(game.match.setup, 0), game.changes)
    assert part.is_partial
    assert 0 < len(part.decisions()) <= 20 < len(whole)
    assert part.decisions()[-1] == whole[-1]
    assert len(list(part.turns())) <= 3


def test_the_work_stops_at_its_bound_and_comes_out_the_same_each_time(monkeypatch):
    rounds = [each._replace(ends_at=each.ends_at // 40) for each in inquiry.ROUNDS]
    monkeypatch.setattr(inquiry, "ROUNDS", rounds)
    monkeypatch.setattr(inquiry, "INSTALMENT", 20_000)
    game = erratic(5)
    report, rest = GAME.reviewer.begin(game.match.setup, 0, game.changes)
    reports = [json.loads(report)]
    while rest is not None:
        work = msgspec.msgpack.decode(rest)["work"]
        report, rest = GAME.reviewer.go_on(game.match.setup, rest)
        reports.append(json.loads(report))
    assert rounds[1].ends_at < work < 1.2 * rounds[-1].ends_at
    assert reports[0]["chart"] == reports[-1]["chart"] != []
    progress = [each["progress"] for each in reports]
    assert progress == sorted(progress)
    assert reports[-1]["is_partial"]
    assert msgspec.json.encode(game.review()) == report


def test_every_kind_of_moment_can_be_dealt_again_and_played_to_the_end():
    game, prompts = erratic(2, 3, news=True), {}
    for decision in decisions_in(game):
        view = decision.moment.view
        prompts[view.prompt, view.raid and view.raid.stage] = decision.moment
    assert {("window", "fight"), ("raid", "outcomes"), ("choice", None)} <= set(prompts)
    for moment in prompts.values():
        engine = GAME.reviewer.deal_again(game.match.setup, 0, game.changes, moment.at)
        match = remiza.loads(Match(GAME, engine).dumps())
        assert (match.view(0), match.waiting) == (moment.view, (0,))
        assert Recording(match).play_out().match.result


@pytest.mark.parametrize(("timing", "active"), [("week", 0), ("end_turn", 1)])
def test_a_question_that_is_dealt_again_keeps_its_place_in_the_turn(timing, active):
    gains = [f'{{ effects = [{{ do = "gain", amount = {amount} }}] }}' for amount in (1, 2)]
    ask = f'{{ do = "choose", options = [{", ".join(gains)}] }}'
    cards = (
        f'well = {{ type = "place", abilities = [{{ timing = "{timing}", effects = [{ask}] }}] }}'
    )
    table, game = game_from(yard("well", "hut"), yard("hut"), cards=cards)
    while table.view.prompt != "choice":
        table.end_turn()
    at = game.now
    table.do("choose", 1)
    expected = table.view
    match = Match(GAME, GAME.reviewer.deal_again(game.match.setup, 0, game.resign().changes, at))
    match.play(0, ("choose", 1))
    assert (match.view(None), expected.active) == (expected, active)
