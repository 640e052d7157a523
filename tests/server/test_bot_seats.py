"""Bots that search, in worker processes."""

import asyncio
import signal
from multiprocessing import active_children

import pytest

from remiza.server.jobs import worker
from remiza.server.limits import Limits
from remiza.server.room.pacing import SEARCH_SECONDS
from remiza.server.runtime import bot_pool, bot_seats
from tests.support.boards import play, scripted
from tests.support.positions import position, yard


class SlowPool:
    """Thinks until the test gives the answer."""

    def __init__(self):
        self.questions, self.levels = [], []

    async def choose(self, level, setup, seed, view):
        self.levels.append(level)
        self.questions.append(asyncio.get_running_loop().create_future())
        return await self.questions[-1]

    async def stop(self):
        pass


@pytest.fixture
def pool(club):
    club.server.bots = SlowPool()
    return club.server.bots


def bot_to_move(club, level="hard", players=2):
    match = scripted(players=players)
    play(match, "pass")
    return club.table(match, ["human", level, *["human"] * (players - 2)])


def think_for_ever(*position):
    signal.pause()


def kinds(seat):
    return [entry["kind"] for entry in seat.get("/log").json() if entry["seat"] == 1]


def test_hard_plays_through_a_real_worker(club):
    game = position(yard(anger=4), yard("mob3")).end_turn()
    (me,) = club.table(game.match, ["human", "hard"], bots="instant")
    club.wait(0)
    assert me.view["result"]["winners"] == [1]


def test_people_play_on_while_a_bot_thinks_and_its_stale_answer_is_dropped(club, pool):
    me, leaver = bot_to_move(club, players=3)
    other_table, _ = club.table(scripted())
    waking = club.http.portal.start_task_soon(club.clock.advance, 0.9)
    other_table.play(["microblog"])
    leaver.do("resign")
    waking.result()
    assert me.view["active"] == 1
    club.until(lambda: len(pool.questions) == 2)
    stale, fresh = pool.questions
    assert stale.cancelled()
    club.run(fresh.set_result, ("search",))
    club.wait(1)
    assert kinds(me) == ["search"]


@pytest.mark.parametrize("hand", ["", "mob1 mob2 gift"])
def test_on_its_own_turn_at_the_fair_pace_hard_takes_as_long_whatever_it_holds(club, pool, hand):
    game = position(yard(), yard(hand=hand), active=1)
    (me,) = club.table(game.match, ["human", "hard:bold"], pace="fair", bots="instant")
    step = me.state["step"]
    club.wait(SEARCH_SECONDS - 0.01)
    assert me.state["step"] == step
    club.wait(0.02)
    assert me.state["step"] == step + 1
    assert pool.levels[:1] == (["hard:bold"] if hand else [])


@pytest.mark.parametrize("hand", ["mob1", "veto"])
def test_in_a_fair_window_hard_takes_as_long_whatever_it_holds(club, pool, hand):
    game = position(yard(hand="peek"), yard(hand=hand))
    (me,) = club.table(game.match, ["human", "hard"], pace="fair", bots="instant")
    me.play(["play", "peek"])
    club.wait(SEARCH_SECONDS - 0.01)
    assert me.view["prompt"] == "window"
    club.wait(0.02)
    assert me.view["prompt"] == "deeds"


def test_normal_stands_in_for_a_search_that_fails(club, pool):
    (me,) = bot_to_move(club)
    club.until(lambda: pool.questions)
    club.run(pool.questions[0].set_exception, MemoryError())
    club.wait(1)
    assert kinds(me) == ["microblog"]


def test_normal_stands_in_for_a_search_that_runs_out_of_time(club, pool):
    club.server.limits = Limits(search_seconds=1)
    (me,) = bot_to_move(club)
    club.wait(1)
    assert pool.questions[0].cancelled()
    assert kinds(me) == ["microblog"]


def test_a_search_stops_with_a_pause_and_starts_again_after_it(club, pool):
    (me,) = bot_to_move(club)
    club.until(lambda: pool.questions)
    me.do("pause")
    club.until(pool.questions[0].cancelled)
    assert len(pool.questions) == 1
    me.do("pause", paused=False)
    club.until(lambda: len(pool.questions) == 2)
    club.run(pool.questions[1].set_result, ("search",))
    club.wait(1)
    assert kinds(me) == ["search"]


def test_a_searching_process_is_killed_when_its_table_closes(club, monkeypatch):
    monkeypatch.setattr(worker, "GRACE_SECONDS", 0)
    monkeypatch.setattr(bot_pool, "_choose", think_for_ever)
    others = set(active_children())
    (me,) = bot_to_move(club)
    club.until(lambda: set(active_children()) - others)
    club.run(club.server.close_table, me.code)
    club.until(lambda: not set(active_children()) - others)


def test_a_bot_that_crashes_declines_and_the_game_goes_on(club, monkeypatch):
    monkeypatch.setattr(bot_seats, "new_bot", None)
    (me,) = bot_to_move(club, "normal")
    club.wait(1)
    assert kinds(me) == ["pass"]
    assert me.state["awaited"]
