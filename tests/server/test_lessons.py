import pytest

from remiza.core.text import has_message
from remiza.games import GAMES
from tests.support.tables import Seat, refusal

COVERED = {
    "sim-wiocha": {"organise", "hire", "raid", "play", "debt", "anger"},
    "wykoppp": {"search", "vote", "comment", "microblog", "admin", "front", "hot"},
}


def pause_of(club, me):
    """Until the bot's next move."""
    return club.run(club.server.open, me.code).table.bots_due_at - club.clock.time + 0.01


def learner(club, game):
    return Seat(club, **club.http.post("/api/lessons", json={"game": game, "name": "Ja"}).json())


@pytest.mark.parametrize("game", GAMES)
def test_the_script_leads_to_a_win_through_everything_that_it_teaches(club, game):
    me = learner(club, game)
    for step in GAMES[game].scenarios.lesson.guide:
        if step.seat == me.seat:
            assert me.state["guide"]["says"] == step.says
            assert has_message(f"{game}-guide-{step.says}")
            (move,) = me.view["moves"]
            me.play(move)
        else:
            club.wait(pause_of(club, me))
    assert me.view["result"]["winners"] == [0]
    assert {entry["kind"] for entry in me.get("/log").json()} >= COVERED[game]
    real = Seat(club, me.do("rematch")["rematch"], 0, me.token)
    assert real.do("start")["guide"] is None


def test_a_move_off_the_script_is_refused(club):
    me = learner(club, "wykoppp")
    assert refusal(me.try_moves(["microblog"]))[1] == "follow-the-guide"
    assert me.state["guide"]["done"] == 0


def test_a_lesson_that_no_longer_fits_its_script_goes_on_as_a_free_game(club):
    me = learner(club, "wykoppp")
    runner = club.run(club.server.open, me.code)
    club.run(runner.change, lambda draft: setattr(draft.table, "lesson_step", 3))
    assert me.play(["microblog"])["guide"] is None
