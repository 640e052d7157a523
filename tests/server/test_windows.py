from concurrent.futures import ThreadPoolExecutor

import pytest

from remiza.games.sim_wiocha.model.show import SHOW_SECONDS
from tests.support.positions import position, yard
from tests.support.tables import frames, refusal


def announced(club, rivals_hands, seats=None, **settings):
    """Seat 0 has played a card that concerns nobody, and keeps another."""
    yards = [yard(hand="gift gift"), *(yard("mob1", hand=hand) for hand in rivals_hands)]
    people = club.table(position(*yards).match, seats, **settings)
    people[0].play(["play", "gift"])
    return people


def is_open(seat):
    return seat.view["prompt"] == "window"


def seconds_left(seat):
    countdown = seat.state["countdown"]
    return countdown["ends_at"] - countdown["now"]


def test_the_pace_is_fair_for_two_people_and_quick_for_one(club):
    assert club.lobby("sim-wiocha", ["human", "human"])[0].state["pace"] == "fair"
    assert club.lobby("sim-wiocha", ["human", "normal"])[0].state["pace"] == "quick"


@pytest.mark.parametrize(("windows", "scale"), [("normal", 1), ("slow", 2), ("fast", 0.6)])
def test_doing_nothing_passes_and_a_new_card_gets_longer(club, windows, scale):
    player, rival = announced(club, ["mob1"], windows=windows)
    assert seconds_left(rival) == pytest.approx(8 * scale)
    club.wait(8 * scale - 0.1)
    assert is_open(player)
    club.wait(0.2)
    assert not is_open(player)
    player.play(["play", "gift"])
    assert seconds_left(rival) == pytest.approx(3 * scale)


def test_the_raider_and_the_raided_get_a_long_window(club):
    game = position(yard("mob2", hand="mob1"), yard(hand="mob1"), yard(hand="mob1"))
    people = club.table(game.match)
    people[0].play(["raid", 1], ["attack", game.number("mob2")], ["done"])
    alarm = SHOW_SECONDS["raid"]  # no clock runs until the page has shown it
    assert [seconds_left(seat) - alarm for seat in people] == pytest.approx([20, 20, 3])
    assert people[2].state["countdown"]["opened_at"] == pytest.approx(club.clock.time + alarm)
    club.wait(3.01 + alarm)
    assert [seat.state["awaited"] for seat in people] == [True, True, False]


@pytest.mark.parametrize("hand", ["mob1", "cheer cheer"])
def test_a_bot_waits_for_the_page_to_show_a_card_whatever_it_holds(club, hand):
    (player,) = announced(club, [hand], ["human", "normal"], pace="fair")
    step = player.state["step"]
    club.wait(SHOW_SECONDS["play"] - 0.01)
    assert player.state["step"] == step
    club.wait(0.02)
    assert player.state["step"] > step


def test_hold_buys_time_from_a_limited_bank(club):
    player, rival = announced(club, ["mob1"])
    assert refusal(player.send("hold")) == (409, "nothing-to-hold")
    for _ in range(4):
        rival.do("hold")
    assert seconds_left(rival) == 8 + 4 * 15
    assert refusal(rival.send("hold")) == (409, "no-holds-left")


def test_a_window_closes_early_only_when_all_have_passed_and_who_has_is_private(club):
    player, first, second = announced(club, ["mob1", "veto"])
    others = [player, second, player.spectator()]
    sockets, seen = [seat.connect() for seat in others], [seat.state for seat in others]
    for socket in sockets:
        frames(socket)
    assert first.play(["pass"])["step"] == seen[0]["step"]
    assert [seat.state for seat in others] == seen
    assert [frames(socket) for socket in sockets] == [[], [], []]
    assert second.play(["pass"])["view"]["prompt"] == "deeds"


@pytest.mark.parametrize("silent", ["human", "normal"])
def test_at_fair_pace_frames_and_timing_do_not_show_whether_a_silent_player_could_answer(
    club, silent
):
    def watched(hand):
        club.clock.time = 5000.0
        player = announced(club, [hand], ["human", silent], pace="fair")[0]
        sockets, timeline = [player.connect(), player.spectator().connect()], []
        for _ in range(40):
            timeline.append(repr([frames(socket) for socket in sockets]).replace(player.code, ""))
            club.wait(0.25)
        assert not is_open(player)
        return timeline

    assert watched("cheer") == watched("fort")


def test_a_standing_choice_passes_until_something_concerns_the_player(club):
    game = position(yard(hand="gift exile"), yard("mob1", hand="veto"))
    player, rival = club.table(game.match)
    rival.do("ask", about="mine")
    assert player.play(["play", "gift"])["view"]["prompt"] == "deeds"
    player.play(["play", "exile", game.number("mob1")])
    assert rival.state["awaited"]


def test_at_quick_pace_those_with_no_answer_pass_at_once(club):
    _, empty_handed, armed = announced(club, ["mob1", "veto"], pace="quick")
    assert (empty_handed.state["awaited"], armed.state["awaited"]) == (False, True)
    assert not is_open(announced(club, ["mob1"], pace="quick")[0])


@pytest.mark.parametrize(("about", "asked"), [(None, False), ("all", True)])
def test_a_lone_person_is_asked_only_about_what_concerns_them_and_has_no_clock(club, about, asked):
    (me,) = club.table(position(yard(hand="gift"), yard(hand="veto")).match, ["normal", "human"])
    if about:
        me.do("ask", about=about)
    club.wait(600)
    assert me.state["awaited"]
    assert (is_open(me), me.state["countdown"]) == (asked, None)


def test_ten_simultaneous_passes_land_once_each(club):
    player, *rivals = announced(club, ["mob1"] * 10)
    step = player.state["step"]
    with ThreadPoolExecutor(10) as pool:
        replies = list(pool.map(lambda seat: seat.try_moves(["pass"], step=step), rivals))
    assert [reply.status_code for reply in replies] == [200] * 10
    assert (player.state["step"], player.view["players"][0]["jabol"]) == (step + 1, 13)


def test_of_two_simultaneous_cards_one_lands_and_the_other_stays_in_the_hand(club):
    player, *rivals = announced(club, ["gift", "gift"])
    step = player.state["step"]
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda seat: seat.try_moves(["play", "gift"], step=step), rivals))
    results = sorted(
        (r.status_code, len(s.view["hand"])) for r, s in zip(replies, rivals, strict=True)
    )
    assert results == [(200, 0), (409, 1)]


def test_a_restart_keeps_the_window_with_its_deadline_which_fires_with_nobody_connected(club):
    player, first, second = announced(club, ["mob1", "veto"])
    first.play(["pass"])
    second.do("hold")
    before = [seat.state for seat in (player, first, second)]
    club.restart()
    assert [seat.state for seat in (player, first, second)] == before
    club.restart()
    club.wait(23)
    assert not is_open(player)
