"""The measures of drama and of cards, against plain counts of the public events."""

import pickle
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import remiza
from remiza.core.cards import decks_of
from remiza.core.summary import CardUse, Reading
from remiza.lab.batches import play_blocks
from remiza.lab.bot_game import BotGame
from remiza.lab.card_rates import card_rates, count_cards
from remiza.lab.counts import WHOLE, wilson
from remiza.lab.drama import Measure, count_drama, measures
from remiza.lab.outliers import outliers
from remiza.lab.plan import Plan, new_variant
from remiza.lab.report import build_report

OUTCOMES = ("smash", "kick", "riot", "demolish")


def watched(levels, seed):
    """A game's summary, and each move with the spectator's view before it and its events."""
    setup = remiza.new_match("sim-wiocha", len(levels), options={"edition": "first"}).setup
    game, steps = BotGame(setup, levels, seed), []
    before, waiting = game.match.view(None), game.match.waiting
    for _ in game.steps():
        steps.append((game._seat, game._move, waiting, before, game.match.events(None)))
        before, waiting = game.match.view(None), game.match.waiting
    return game.play()[1], steps


@pytest.fixture(scope="module")
def games():
    return [
        watched(["normal", "normal:meddling", "normal:bold", "easy"], seed) for seed in (1, 2, 5)
    ]


def test_the_counts_are_those_of_the_moves_and_events(games):
    for summary, steps in games:
        drama, verbs = summary.drama, Counter(move[0] for _, move, *_ in steps)
        anger = Counter()
        for event in (event for *_, events in steps for event in events if event.kind == "anger"):
            anger[event.data["cause"]] += event.data["amount"]
        assert drama["moves"].amount == verbs.total() - verbs["pass"]
        assert drama["raids"].amount == verbs["raid"] > 10
        assert [drama[name].amount for name in OUTCOMES] == [verbs[name] for name in OUTCOMES]
        assert drama["anger_from_cards"][1:] == (anger["card"], anger.total())
        first_out = next(n for n, step in enumerate(steps) if any(e.kind == "out" for e in step[4]))
        later = sum(move[0] != "pass" for _, move, *_ in steps[first_out + 1 :])
        _, part, whole = drama["after_first_out"]
        assert part / whole == pytest.approx(later / drama["moves"].amount)
        assert sum(use.set_aside.total() for use in summary.cards) == verbs["set_aside"] > 0


def test_a_raid_is_on_the_leader_or_the_weakest_by_the_ranking_before_it(games):
    for summary, steps in games:
        count = Counter()
        for seat, move, _, view, _ in steps:
            rivals = [n for n, yard in enumerate(view.players) if n != seat and not yard.out]
            ranks = {view.ranks[rival] for rival in rivals}
            if move[0] == "raid" and len(ranks) > 1:
                count["all"] += 1
                count["leader"] += view.ranks[move[1]] == min(ranks)
                count["weakest"] += view.ranks[move[1]] == max(ranks)
        assert count["leader"] != count["weakest"]
        for name in ("leader", "weakest"):
            assert summary.drama[f"raids_on_the_{name}"][1:] == (count[name], count["all"])


def test_bots_cut_in(games):
    unawaited = [sum(seat not in waiting for seat, _, waiting, *_ in steps) for _, steps in games]
    assert [summary.drama["cut_ins"].amount for summary, _ in games] == unawaited
    assert sum(unawaited) > 0


def test_the_pacifist_never_raids():
    _, steps = watched(["pacifist", "normal"], 1)
    assert {seat for seat, move, *_ in steps if move[0] == "raid"} == {1}


def test_the_pacifists_games_count_for_nothing_else():
    bots = ("normal", "normal")
    variants = (new_variant("sim-wiocha", bots, {"weeks": 4, "edition": "first"}, None, []),)
    plain, peaceful = (
        play_blocks(pickle.dumps(Plan(6, 0, bots, variants, flag)), 0, 6).tallies[0]
        for flag in (False, True)
    )
    assert {key: n for key, n in peaceful.items() if key[1] != "pacifist"} == plain
    assert peaceful["ratio", "pacifist", "games"] == 3


def measure_of(readings):
    tally = Counter()
    for reading in readings:
        count_drama(tally, {"it": reading})
    (found,) = measures(tally)
    return found.value, found.low, found.high


def test_a_median_has_the_sign_tests_interval():
    assert measure_of(Reading("median", n) for n in range(1, 101)) == (50.5, 40, 61)


def test_raids_that_go_alike_within_a_game_count_as_one_trial():
    games = [Reading("share", 10 * (n < 30), 10) for n in range(100)]
    assert measure_of(games) == pytest.approx((0.3, *wilson(30, 100)), abs=1e-4)


def test_a_cards_effect_is_that_of_the_shuffle_and_not_of_winners_drawing_more():
    deck, tally, luck = decks_of(remiza.new_match("sim-wiocha", 2).setup)[0], Counter(), Random(1)
    strong, idle, *_ = deck.cards
    for _ in range(4000):
        early = +Counter({card: luck.randint(0, 2) for card in (strong, idle)})
        won = WHOLE * (luck.random() < 0.3 + 0.2 * early[strong])
        drawn = early + Counter([idle] if won else [])
        count_cards(tally, deck.id, CardUse(early, drawn, Counter(), Counter()), won)
        tally.update({("tries", "deck", deck.id): 1, ("sum", "deck", deck.id): won})
    rates = {rate.name: rate for rate in card_rates(tally, [deck], 1)}
    assert 0.15 < rates[strong].effect_low < 0.2 < rates[strong].effect_high < 0.25
    assert rates[idle].low > 0.55
    assert rates[idle].effect_low < 0 < rates[idle].effect_high


def test_only_what_is_surely_past_its_line_stands_out():
    bots = ("normal", "normal")
    plan = Plan(
        1, 0, bots, (new_variant("sim-wiocha", bots, {"weeks": 3, "edition": "first"}, None, []),)
    )
    report = build_report(plan, play_blocks(pickle.dumps(plan), 0, 1))
    usual = replace(report.cards[0], games=200, played=0.9, set_aside_rate=0.1, effect=None)
    report.actions, report.endings = {}, {}
    report.drama = [Measure("kick", "share", 0.6, 0.5, 0.7), Measure("riot", "share", 0.1, 0, 0.2)]
    report.cards = [
        replace(usual, name="Ace", effect=0.2, effect_low=0.15, effect_high=0.25),
        replace(usual, name="Lucky", effect=0.2, effect_low=0.01, effect_high=0.39),
        replace(usual, name="Dull", set_aside_rate=0.7),
        replace(usual, name="Duller", set_aside_rate=0.8),
        replace(usual, name="Doubtful", set_aside_rate=0.52),
    ]
    assert list(outliers(report, "en", {card.name: card.name for card in report.cards})) == [
        "Outcomes that are a kick: 60.0%, which is above the guide of 45.0%.",
        "The card Ace wins games: an early copy raises the chance of winning by 20.0 points.",
        "Unwanted cards, set aside after most of their draws: Duller (80%), Dull (70%).",
    ]
