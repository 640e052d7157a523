"""Once only bots are left, nobody has to wait for them."""

import pytest

import remiza
from remiza.server.room.skipping import MOVES_IN_A_CHANGE
from tests.support.editors import ousted_editor
from tests.support.tables import refusal


def resigned(club, game="sim-wiocha", bots=("normal", "hard:bold"), **settings):
    match = remiza.new_match(game, 1 + len(bots), seed=3, options={})
    (me,) = club.table(match, ["human", *bots], **settings)
    assert not me.state["only_bots_left"]
    assert me.do("resign")["only_bots_left"]
    return me


@pytest.mark.parametrize("game", ["sim-wiocha", "wykoppp"])
def test_skipping_ends_the_game_with_no_time_passing(club, game):
    me = resigned(club, game, pace="fair", bots=("normal", "hard"))
    assert me.do("skip")["skipping"]
    club.wait(0)
    assert me.state["status"] == "over"
    assert me.view["result"]["winners"] in ([1], [2], [1, 2])
    assert club.http.get(f"/api/replays/{me.state['replay']}").status_code == 200
    me.do("skip")  # a tap that comes too late is no fault


def test_it_is_refused_while_a_person_plays_even_under_a_bots_cover(club):
    me, friend = club.table(remiza.new_match("wykoppp", 4, seed=1), ["human"] * 2 + ["easy"] * 2)
    me.do("resign")
    friend.do("cover", target=1)
    assert refusal(me.send("skip"))[1] == "people-still-playing"
    assert refusal(me.send("rematch"))[1] == "not-over"
    friend.do("resign")
    assert me.spectator().send("skip").status_code in (401, 403)
    assert me.do("skip")["skipping"]


def test_a_new_game_opens_at_once_and_the_old_one_is_played_out(club):
    me = resigned(club)
    code = me.do("rematch")["rematch"]
    assert club.http.post(f"/api/tables/{code}/start", json={}, headers=me.headers).is_success
    club.wait(0)
    assert me.state["status"] == "over"
    assert not club.http.get(f"/api/tables/{code}").json()["skipping"]


def test_a_bot_takes_over_from_an_editor(club):
    (me,) = club.table(ousted_editor(), ["human", "normal", "normal"])
    assert (me.view["prompt"], me.state["awaited"]) == ("news", True)
    me.do("skip")
    club.wait(0)
    assert me.state["status"] == "over"
    assert ("forecast", 0) in [(each["kind"], each["seat"]) for each in me.get("/log").json()]


def ring_one_alarm(club):
    club.run(club.clock.alarms.pop(min(club.clock.alarms)))


def test_it_goes_in_short_changes_and_outlives_a_restart(club, monkeypatch):
    me = resigned(club)
    step = me.do("skip")["step"]
    moves, play = [], remiza.Match.play
    monkeypatch.setattr(remiza.Match, "play", lambda *made: (moves.append(made), play(*made))[1])
    ring_one_alarm(club)
    assert (me.state["status"], me.state["step"]) == ("playing", step + 1)
    assert 1 < sum(tuple(move) != ("pass",) for *_, move in moves) <= MOVES_IN_A_CHANGE + 1
    club.restart()
    assert me.state["skipping"]
    club.wait(0)
    assert me.state["status"] == "over"


def test_a_latecomer_who_takes_a_bots_seat_stops_it(club):
    me = resigned(club)
    me.do("skip")
    assert club.http.post(f"{me.url}/join", json={"name": "Late", "seat": 1}).is_success
    club.wait(0)
    assert (me.state["status"], me.state["skipping"]) == ("playing", False)
