"""Bots at a table cut in on a rival's turn, and have characters."""

import pytest

import remiza
from remiza.server.runtime import bot_seats
from tests.support.positions import position, yard
from tests.support.tables import frames, refusal

CARDS = """
jab = { type = "event", abilities = [{ hostile = true, target = { kind = "player", side = "rival" }, effects = [{ do = "steal", who = "target", amount = 5 }] }] }
"""  # noqa: E501
PAUSE = 0.9


def cutters(seat):
    log = seat.get("/log").json()
    return [each["seat"] for each in log if each["kind"] == "play"]


def about_to_give(club, bots_hand, bot="normal", **settings):
    game = position(yard("mob2", hand="gun mob1"), yard(hand=bots_hand), cards=CARDS)
    (me,) = club.table(game.match, ["human", bot], **settings)
    return me, ["give", "gun", game.number("mob2")]


@pytest.mark.parametrize("bot", ["normal", "hard:meddling"])
def test_a_cut_in_on_a_person_comes_with_the_move_that_drew_it(club, bot):
    me, gift = about_to_give(club, "jab", bot)
    socket = me.connect()
    frames(socket)
    state = me.play(gift)
    (frame,) = frames(socket)
    assert {"give", "play"} <= {event["kind"] for event in frame["events"]}
    assert (state["awaited"], state["can_undo"], cutters(me)) == (True, False, [1])


def test_a_chance_that_is_let_go_leaves_the_step_and_the_undo_alone(club, monkeypatch):
    me, gift = about_to_give(club, "jab")
    with monkeypatch.context() as patch:
        patch.setattr(remiza.Bot, "cut_in", lambda bot, view: None)
        step = me.play(gift)["step"]
    club.restart()
    me.do("say", text="Hm")
    club.wait(600)
    assert (me.state["step"], cutters(me)) == (step, [])
    assert me.undo().status_code == 200


def test_the_chance_outlasts_a_window_and_a_restart(club):
    me, gift = about_to_give(club, "jab jab", pace="fair")
    assert me.play(gift)["window"] is not None
    club.restart()
    assert cutters(me) == [1]
    me.play(["pass"])
    assert cutters(me) == [1, 1]


@pytest.mark.parametrize("hand", ["jab", "veto", "mob1"])
def test_a_person_is_never_held_up_by_a_bot_that_might_cut_in(club, hand):
    me, gift = about_to_give(club, hand, pace="fair")
    state = me.play(gift)
    assert state["awaited"]
    assert (state["window"] is not None) == (hand == "jab")
    club.wait(5)
    assert me.state["step"] == state["step"]


def hands_over(club, third_hand, seats=("human", "normal", "normal"), **settings):
    """Seat 0 ends its turn, so that seat 1's begins."""
    game = position(yard(hand="mob1"), yard(hand="mob1"), yard(hand=third_hand), cards=CARDS)
    people = club.table(game.do("end_turn").match, list(seats), **settings)
    people[0].play(["done"])
    return people


def test_a_bot_cuts_in_as_a_persons_turn_starts(club):
    me, _ = hands_over(club, "jab", ["human", "human", "normal"])
    assert (me.view["active"], cutters(me)) == (1, [2])


@pytest.mark.parametrize("hand", ["jab", "veto", "mob1"])
def test_on_a_bots_turn_the_next_move_comes_at_the_same_time_whatever_another_holds(club, hand):
    (me,) = hands_over(club, hand, pace="fair")
    step = me.state["step"]
    club.restart()
    assert me.state["step"] == step
    club.wait(PAUSE - 0.01)
    assert me.state["step"] == step
    club.wait(0.02)
    assert me.state["step"] == step + 1
    assert cutters(me) == ([2] if hand == "jab" else [])


def test_nobody_cuts_in_during_a_pause(club):
    (me,) = hands_over(club, "jab", pace="fair")
    me.do("pause")
    club.wait(60)
    assert cutters(me) == []
    me.do("pause", paused=False)
    club.wait(PAUSE + 0.01)
    assert cutters(me) == [2]


def test_a_bot_that_crashes_spoils_no_move_of_a_person(club, monkeypatch):
    me, gift = about_to_give(club, "jab")
    monkeypatch.setattr(bot_seats, "new_bot", None)
    assert me.play(gift)["can_undo"]


def test_each_seat_keeps_one_bot_of_its_character(club, monkeypatch):
    made = []

    def new_bot(name, setup, seed):
        made.append(name)
        return remiza.new_bot(name, setup, seed=seed)

    monkeypatch.setattr(bot_seats, "new_bot", new_bot)
    (me,) = hands_over(club, "mob1", ["human", "easy:bold", "normal:miserly"])
    club.wait(60)
    assert me.state["awaited"]
    assert made == ["easy:bold", "normal:miserly"]


def test_every_listed_character_can_be_seated(club):
    games = {game["id"]: game["characters"] for game in club.http.get("/api/games").json()}
    (host,) = club.lobby("sim-wiocha", ["human", "easy:bold"])
    bots = [f"hard:{character}" for character in games["sim-wiocha"]]
    for bot in bots:
        host.do("add-seat", player=bot)
    assert [seat["bot"] for seat in host.state["seats"]] == [None, "easy:bold", *bots]
    assert (len(bots) >= 4, games["wykoppp"]) == (True, [])


@pytest.mark.parametrize(
    ("game", "player", "code"),
    [
        ("sim-wiocha", "normal:shy", "unknown-character"),
        ("sim-wiocha", "normal:", "unknown-character"),
        ("sim-wiocha", "human:bold", "unknown-bot"),
        ("sim-wiocha", "bold", "unknown-bot"),
        ("wykoppp", "normal:bold", "unknown-character"),
    ],
)
def test_a_character_that_does_not_exist_is_refused(club, game, player, code):
    (host,) = club.lobby(game, ["human"])
    assert refusal(host.send("add-seat", player=player))[1] == code
