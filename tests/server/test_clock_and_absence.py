"""Nobody can stall a game, and nobody loses their seat by dozing off."""

import pytest

import remiza
from tests.support.boards import scripted
from tests.support.positions import position, yard
from tests.support.tables import frames, refusal


def kinds(seat):
    return [entry["kind"] for entry in seat.get("/log").json()]


def stay(*seats):
    return [frames(seat.connect()) for seat in seats]


def test_with_the_clock_off_a_game_rests_for_days(club):
    me, rival = club.table(scripted())
    before = me.state
    club.wait(600)
    assert club.server.runners == {}
    club.clock.time += 9 * 24 * 3600
    club.restart()
    assert me.state == before
    me.play(["microblog"])
    assert rival.state["awaited"]


def test_a_bot_plays_for_whoever_runs_out_of_time_with_nobody_connected(club):
    me, rival = club.table(scripted(), clock=30)
    assert rival.state["countdown"]["ends_at"] == club.clock.time + 30
    club.wait(29)
    assert me.state["awaited"]
    club.restart()
    club.wait(1)
    assert me.state["seats"][0]["covered"]
    club.wait(10)
    assert rival.state["awaited"]
    rival.play(["microblog"])
    club.wait(10)
    assert rival.state["awaited"]  # the bot stays until its player is back
    me.do("back")
    rival.play(["microblog"])
    club.wait(29)
    assert me.state["awaited"]


def test_neither_undo_nor_coming_back_buys_time(club):
    me, _ = club.table(position(yard(hand="hut"), yard()).match, clock=30, bots="slow")
    club.wait(20)
    me.play(["organise", "hut"])
    me.undo()
    club.wait(10)
    assert "seat_timed_out" in kinds(me)
    assert not me.do("back")["awaited"]
    assert refusal(me.try_moves(["organise", "hut"])) == (409, "out-of-time")


def test_the_turn_clock_stands_still_in_a_window(club):
    me, rival = club.table(position(yard(hand="party"), yard(hand="veto")).match, clock=30)
    club.wait(10)
    me.play(["play", "party"])
    club.wait(7)
    rival.play(["pass"])
    assert me.state["countdown"]["ends_at"] == club.clock.time + 20


def test_a_pause_stops_moves_windows_and_the_clock(club):
    me, rival = club.table(position(yard(hand="party"), yard(hand="veto")).match, clock=30)
    me.play(["play", "party"])
    club.wait(5)
    assert refusal(rival.send("pause")) == (403, "host-only")
    me.do("pause")
    assert refusal(rival.try_moves(["pass"])) == (409, "paused")
    club.wait(50)
    me.do("pause", paused=False)
    assert rival.state["countdown"]["ends_at"] == club.clock.time + 3
    me.do("pause")
    club.restart()
    club.wait(500)
    assert rival.state["paused"]
    assert rival.state["awaited"]


def test_the_host_hands_over_a_seat_only_after_a_minute_of_absence(club):
    host, guest, third = club.table(scripted(players=3))
    socket = host.connect()
    stay(third)
    host.play(["microblog"])
    club.wait(55)
    assert refusal(host.send("cover", target=1)) == (409, "not-away")
    club.wait(300)
    pushed = frames(socket)[-1]["table"]
    assert [seat["away"] for seat in pushed["seats"]] == [False, True, False]
    assert pushed["view"]["active"] == 1  # a sleeping phone alone changes nothing
    assert refusal(third.send("cover", target=1)) == (403, "host-only")
    host.do("cover", target=1)
    club.wait(10)
    third.play(["microblog"])
    host.play(["microblog"])
    seat = guest.play(["microblog"])["seats"][1]
    assert (seat["away"], seat["covered"]) == (False, False)


def test_somebody_stands_in_for_an_absent_host_until_they_return(club):
    host, guest = club.table(scripted())
    host.do("pause")
    stay(guest)
    club.wait(65)
    assert guest.do("pause", paused=False)["host"] == 1
    assert host.state["host"] == 0
    assert refusal(guest.send("pause")) == (403, "host-only")


@pytest.mark.parametrize("leaving", [("resign", {}), ("remove-seat", {"target": 0})])
def test_the_role_passes_on_when_the_host_goes(club, leaving):
    host, guest, _ = club.table(scripted(players=3))
    host.do(leaving[0], **leaving[1])
    assert guest.do("pause")["host"] == 1


@pytest.mark.parametrize("moves", range(0, 48, 6))
def test_the_game_finishes_when_everybody_walks_away_at_any_prompt(club, moves):
    match = remiza.new_match("sim-wiocha", 3, seed=moves, options={"weeks": 3})
    bot = remiza.new_bot("normal", match.setup, seed=1)
    for _ in range(moves):
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    host, guest, _ = club.table(match, clock=30, bots="fast")
    host.do("resign")
    club.wait(900)
    assert guest.state["status"] == "over"
