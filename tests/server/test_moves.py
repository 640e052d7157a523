import pytest

import remiza
from remiza.core.saves import load_setup
from remiza.games import GAMES, find_game
from tests.support.boards import DIGGER, JANITOR, scripted
from tests.support.positions import position, yard
from tests.support.tables import Seat, frames, refusal


def voting(club, **options):
    people = club.table(scripted(DIGGER, 2, finds={1: [(0, 0)]}, **options))
    people[0].play(["vote"])
    return people


def votes(seat):
    return seat.view["players"][1]["finds"][0]["votes"]


@pytest.mark.parametrize("game", GAMES)
def test_a_program_plays_a_whole_game_against_a_bot(club, game):
    (me,) = club.lobby(game, ["human", "normal"])
    state, steps = me.do("start"), []
    setup = load_setup(me.get("/setup").content, find_game)
    bot = remiza.new_bot("normal", setup, seed=1)
    while state["status"] == "playing":
        steps.append(state["step"])
        if state["awaited"]:
            state = me.play(bot.choose(state["view"]))
        else:
            club.wait(5)
            state = me.state
    assert state["view"]["result"]["winners"]
    assert steps == sorted(steps)
    assert refusal(me.try_moves(["pass"])) == (409, "game-over")


def test_bad_moves_are_refused_and_change_nothing(club):
    first, second = voting(club)
    before = first.state
    assert refusal(first.try_moves(["dig", 1], step=before["step"] - 1)) == (409, "stale-step")
    assert refusal(first.try_moves(["dig", 9])) == (422, "bad-target")
    assert refusal(first.try_moves(["dig", True])) == (400, "malformed-request")
    assert refusal(first.try_moves()) == (400, "malformed-request")
    assert refusal(second.try_moves(["dig", 1])) == (422, "not-your-move")
    assert refusal(second.try_moves(["dig", 1], seat=0)) == (403, "not-your-seat")
    stranger = Seat(club, first.code, token="guess")
    assert refusal(stranger.send("moves", id="1", step=1, moves=[["done"]])) == (401, "wrong-token")
    assert first.state == before


def test_a_list_is_all_or_nothing(club):
    first, _ = voting(club)
    assert refusal(first.try_moves(["dig", 1], ["dig", 9])) == (422, "bad-target")
    assert votes(first) == 0
    first.play(["dig", 1], ["dig", 1], ["done"])
    assert votes(first) == 2


@pytest.mark.parametrize("roll", [1, 6])
def test_a_list_cannot_go_on_after_a_roll_whatever_the_dice(club, roll):
    first, _ = club.table(scripted(JANITOR, roll, finds={1: [(0, 0)]}))
    assert refusal(first.try_moves(["vote"], ["dig", 1])) == (400, "reveals-mid-list")
    assert first.view["phase"] == "action"


def test_a_list_cannot_go_on_after_a_draw_or_a_window(club):
    drawing, _ = club.table(position(yard(hand="peek", deck="mob1"), yard()).match)
    assert (
        refusal(drawing.try_moves(["play", "peek"], ["organise", "mob1"]))[1] == "reveals-mid-list"
    )
    asking, _ = club.table(position(yard(hand="gift"), yard(hand="mob1")).match)
    assert refusal(asking.try_moves(["play", "gift"], ["end_turn"]))[1] == "reveals-mid-list"


def test_a_repeated_id_is_applied_once_even_after_a_restart(club):
    first, second = voting(club)
    step = first.state["step"]
    reply = first.play(["dig", 1], id="tap")
    club.restart()
    again = first.try_moves(["dig", 1], id="tap", step=step)
    assert (again.json(), again.headers["Idempotent-Replayed"]) == (reply, "true")
    assert refusal(first.try_moves(["bury", 1], id="tap")) == (409, "id-reused")
    first.play(["done"])
    assert second.play(["pass"], id="tap")["view"]["round"] == 2


def test_a_glass_leaves_the_step_alone_and_is_pushed_to_nobody_else(club):
    first, second = club.table(scripted(glass=True))
    sockets = [seat.connect() for seat in (first, second, first.spectator())]
    step = first.state["step"]
    assert [len(frames(socket)) for socket in sockets] == [1, 1, 1]
    assert second.play(["empty_glass"])["step"] == step
    assert [len(frames(socket)) for socket in sockets] == [0, 1, 0]


def test_undo_restores_the_exact_state_step_by_step_and_the_step_still_rises(club):
    first, second = voting(club)
    views = [first.view, first.play(["dig", 1])["view"]]
    step = first.play(["dig", 1])["step"]
    assert refusal(second.undo()) == (409, "nothing-to-undo")
    club.restart()
    assert [first.undo().json()["view"] for _ in views] == views[::-1]
    assert first.state["step"] == step + 2
    assert refusal(first.undo()) == (409, "nothing-to-undo")  # that would take back the roll


def test_undo_takes_back_a_card_but_not_a_draw_or_a_window(club):
    me, rival = club.table(position(yard(hand="mob1 peek", deck="hut"), yard()).match)
    before = me.view
    me.play(["organise", "mob1"])
    assert me.undo().json()["view"] == before
    assert not me.play(["play", "peek"])["can_undo"]

    me, rival = club.table(position(yard(hand="mob1"), yard(hand="gift")).match)
    me.play(["organise", "mob1"])
    rival.play(["play", "gift"])
    assert not me.state["can_undo"]


def test_a_private_pick_and_its_undo_leave_the_step_alone(club):
    me, rival = club.table(position(yard(hand="mob1 mob2"), yard()).match)
    me.play(["end_turn"])
    seen = rival.state
    assert me.play(["set_aside", "mob1"])["view"]["picks"] == ["mob1"]
    assert rival.state == seen
    assert me.undo().json()["view"]["picks"] == []
    assert rival.state == seen


def test_resigning_can_end_the_game_and_a_rematch_keeps_seats_and_tokens(club):
    host, guest = club.table(scripted())
    assert refusal(guest.send("rematch")) == (409, "not-over")
    assert host.do("resign")["view"]["result"] == {"winners": [1], "reason": "last_standing"}
    code = guest.do("rematch")["rematch"]
    assert host.do("rematch")["rematch"] == code
    again = Seat(club, code, token=guest.token).state
    assert (again["status"], again["seat"], again["seats"]) == ("lobby", 1, guest.state["seats"])
