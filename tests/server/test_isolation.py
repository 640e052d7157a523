"""No table holds up another, whatever its cards, and none runs on for nobody."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import remiza
from remiza.server.room import table
from remiza.server.runtime import runner
from tests.support.boards import scripted
from tests.support.tables import frames, refusal

PEACE = """
format = 1
[cards.meadow]
type = "place"
name = "Meadow"
income = 1
[decks.peace]
name = "Peace"
yard = "village"
cards = { meadow = 40 }
"""


def with_a_pack(club):
    """A person's turn in a game with the host's own cards."""
    (host,) = club.lobby("sim-wiocha", ["human", "normal"])
    club.http.post(f"{host.url}/pack", content=PEACE, headers=host.headers).raise_for_status()
    host.do("start")
    while not host.state["awaited"]:
        club.wait(5)
    return host


@pytest.mark.parametrize("slow", ["move", "hint"])
def test_others_play_on_while_a_table_with_a_pack_is_at_work(club, monkeypatch, slow):
    host, (other, _) = with_a_pack(club), club.table(scripted())
    begun, finish = threading.Event(), threading.Event()
    kind, name = (remiza.Match, "play") if slow == "move" else (remiza.Bot, "choose")
    real = getattr(kind, name)

    def held_up(*arguments):
        if not begun.is_set():
            begun.set()
            assert finish.wait(30)
        return real(*arguments)

    move = host.view["moves"][-1]
    monkeypatch.setattr(kind, name, held_up)
    with ThreadPoolExecutor(1) as phone:
        asked = phone.submit(lambda: host.try_moves(move) if slow == "move" else host.get("/hint"))
        assert begun.wait(30)
        other.play(["microblog"])
        assert not asked.done()
        finish.set()
        assert asked.result().is_success


def test_others_get_a_turn_between_the_frames_of_a_table_with_a_pack(club):
    host, order = with_a_pack(club), []

    class Phone:
        owner = seat = None

        def tell(self, update):
            order.append("away" if update.table.seats[0].away else "frame")
            asyncio.get_running_loop().call_soon(order.append, "others")

        def drop(self):
            pass

    club.server.runners[host.code].audience.viewers |= {Phone(), Phone()}
    host.do("say", text="Hej")
    assert order == ["frame", "others"] * 2
    club.wait(70)
    club.until(lambda: len(order) == 8)
    assert order[4:] == ["away", "others"] * 2


def test_a_move_after_which_a_pack_would_offer_too_many_is_refused(club, monkeypatch):
    host = with_a_pack(club)
    before = host.state
    monkeypatch.setattr(table, "MOST_ON_OFFER", 1)
    assert refusal(host.try_moves(["end_turn"])) == (400, "too-much-work")
    assert host.state == before


def test_a_command_that_takes_too_long_is_refused_and_changes_nothing(club, monkeypatch):
    me, _ = club.table(scripted())
    before = me.state
    monkeypatch.setattr(runner, "WORK_SECONDS", -1)
    assert refusal(me.try_moves(["microblog"])) == (400, "too-much-work")
    assert me.state == before


@pytest.mark.parametrize("fault", [(runner, "WORK_SECONDS", -1), (remiza.Match, "play", None)])
def test_a_game_that_cannot_go_on_is_paused_until_the_host_tries_again(club, monkeypatch, fault):
    (me,), (other, _) = club.table(scripted(), ["normal", "human"]), club.table(scripted())
    with monkeypatch.context() as patch:
        patch.setattr(*fault)
        club.wait(60)
    club.restart()
    assert (me.state["paused"], other.state["paused"]) == (True, False)
    assert [entry["kind"] for entry in me.get("/log").json()].count("halted") == 1
    me.do("pause", paused=False)
    club.wait(10)
    assert me.state["awaited"]


def test_bots_rest_while_nobody_is_there_and_play_on_when_somebody_is(club, tmp_path):
    (pack := tmp_path / "peace.toml").write_text(PEACE)
    endless = {"packs": [pack], "decks": ["peace"] * 2, "options": {"weeks": 0}}
    match = remiza.new_match("sim-wiocha", 2, seed=1, **endless)
    (me,) = club.table(match, ["human", "normal"], bots="slow")
    me.do("cover", target=0)
    club.wait(runner.REST_SECONDS + 30)
    assert club.server.runners == {}
    club.restart()
    assert club.server.runners == {}
    frames(me.connect())
    club.wait(runner.REST_SECONDS + 30)
    step = club.server.runners[me.code].table.step
    club.wait(10)
    assert club.server.runners[me.code].table.step > step


@pytest.fixture
def jobs(club, monkeypatch):
    """Each job that has reached the worker, which never finishes one."""
    begun = []

    def never_done(*job):
        begun.append(asyncio.get_running_loop().create_future())
        return begun[-1]

    monkeypatch.setattr(club.server.jobs, "run_in", never_done)
    return begun


def test_the_jobs_of_a_table_stop_when_it_is_deleted_and_no_others_do(club, jobs):
    (host,) = club.lobby("sim-wiocha", ["human", "normal"])
    with ThreadPoolExecutor(2) as phones:
        printing = phones.submit(club.http.post, f"/api/workshop/tables/{host.code}/print")
        club.until(lambda: jobs)
        other = phones.submit(club.http.post, "/api/workshop/sim-wiocha/review")
        club.until(lambda: len(club.server.jobs._waiting) == 2)
        host.connect()  # so that it is deleted while open
        club.clock.time += (club.server.limits.lobby_days + 1) * 86_400
        club.wait(0)
        assert refusal(printing.result()) == (404, "no-such-table")
        assert jobs[0].cancelled()
        club.until(lambda: len(jobs) == 2)
        club.run(jobs[1].set_result, b"{}")
        assert other.result().is_success


def test_a_job_stops_when_its_asker_hangs_up(club, jobs):
    """The test client cannot hang up, so this speaks ASGI."""
    path, said, replies = "/api/workshop/sim-wiocha/review", asyncio.Queue(), asyncio.Queue()
    scope = {"type": "http", "method": "POST", "path": path, "headers": [], "query_string": b""}
    said.put_nowait({"type": "http.request", "body": b"{}"})
    asking = club.http.portal.start_task_soon(club.http.app, scope, said.get, replies.put)
    club.until(lambda: jobs)
    assert not jobs[0].cancelled()
    club.run(said.put, {"type": "http.disconnect"})
    asking.result(30)
    assert jobs[0].cancelled()
