"""A puzzle's table: its defence, its retries and its hint."""

from contextlib import closing

from remiza.games.sim_wiocha.scenarios import SCENARIOS
from tests.support.tables import Club, Seat, refusal


def open_puzzle(club, puzzle):
    request = {"game": "sim-wiocha", "name": "Ja", "scenario": puzzle}
    return Seat(club, **club.http.post("/api/scenarios", json=request).json())


def test_retries_stay_at_one_table_and_outlast_a_restart(tmp_path):
    with closing(Club(tmp_path / "remiza.db", tables_per_hour=1)) as club:
        me = open_puzzle(club, "figurant")
        first = me.view
        me.play(["raid", 1])
        assert me.do("restart")["view"] == first
        me.play(["end_turn"])
        over = me.play(["done"])
        assert (over["status"], over["view"]["result"]["winners"]) == ("over", [1])
        club.restart()
        again = me.do("restart")
        assert (again["status"], again["attempt"], again["view"]) == ("playing", 3, first)
        assert (again["can_undo"], again["replay"]) == (False, None)
        me.do("resign")
        replay = club.http.get(f"/api/replays/{me.state['replay']}").json()
        kinds = [event["kind"] for moment in replay["moments"] for event in moment["events"]]
        assert kinds.count("restart") == 2


def test_only_a_puzzles_own_player_retries_and_no_bot_advises_them(club):
    me = open_puzzle(club, "procesja")
    state = me.state
    assert (state["asks"], state["seats"][1]["bot"]) == ("all", "hard")
    assert state["scenario"]["puzzle"]["hands"] == [[], ["procesja"]]
    assert refusal(me.get("/hint"))[1] == "puzzle-has-a-hint"
    assert refusal(me.spectator().send("restart"))[1] == "no-token"
    chapter = next(key for key, each in SCENARIOS.built_in.items() if each.kind == "career")
    assert refusal(open_puzzle(club, chapter).send("restart"))[1] == "not-a-puzzle"
