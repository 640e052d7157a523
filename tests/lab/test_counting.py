import pickle
from collections import Counter

import pytest

import remiza
from remiza.games.wykoppp.engine import WykopppEngine
from remiza.lab.batches import play_blocks
from remiza.lab.bot_game import MOST_CRASHES_KEPT
from remiza.lab.counts import wilson
from remiza.lab.plan import Plan, new_variant


def plan_for(game, *bots, games=1):
    return Plan(games, 0, bots, (new_variant(game, bots, {}, None, []),))


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_each_seed_is_played_from_both_sides_and_every_pairing_comes_up_alike():
    plan = plan_for("sim-wiocha", "hard", "normal")
    fixtures = [plan.fixture(number) for number in range(60)]
    for first, second in zip(fixtures[::2], fixtures[1::2], strict=True):
        assert (first.seed, first.decks) == (second.seed, second.decks)
        assert (first.entrants, second.entrants) == ((0, 1), (1, 0))
    assert list(Counter(frozenset(each.decks) for each in fixtures).values()) == [4] * 15


def test_what_is_kept_does_not_grow_with_the_games():
    packed = pickle.dumps(plan_for("wykoppp", "random", "random"))
    few, many = (play_blocks(packed, 0, games) for games in (30, 600))
    assert len(many.tallies[0]) == len(few.tallies[0])


def test_a_crash_comes_with_a_save_that_reproduces_it(monkeypatch):
    def broken(engine, seat, verb, find):
        raise ZeroDivisionError

    monkeypatch.setattr(WykopppEngine, "_comment", broken)
    batch = play_blocks(pickle.dumps(plan_for("wykoppp", "random", "random")), 0, 40)
    assert MOST_CRASHES_KEPT == len(batch.crashes) < batch.crashed < batch.done == 40
    for crash in batch.crashes:
        with pytest.raises(ZeroDivisionError):
            remiza.loads(crash.save).play(crash.seat, crash.move)
