"""Real server processes: two on one PostgreSQL, a reader that stalls, and stopping."""

import json
import socket
import time
from collections import Counter
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.boards import scripted
from tests.support.commands import remiza
from tests.support.positions import position, yard
from tests.support.programs import eventually
from tests.support.serving import QuickServer, Server
from tests.support.tables import Club, Seat


def at(server, seat):
    """The same seat, through that process."""
    http = httpx.Client(base_url=server.url, trust_env=False, timeout=60)
    return Seat(SimpleNamespace(http=http), seat.code, seat.seat, seat.token)


@contextmanager
def listen(server, seat, **options):
    with connect(f"ws{server.url[4:-1]}{seat.url}/live", proxy=None, **options) as live:
        live.send(json.dumps({"type": "hello", "token": seat.token}))
        live.recv(60)
        yield live


def arranged(database, match, seats=None, **settings):
    with closing(Club(database)) as club:
        club.clock.time = time.time()
        return club.table(match, seats, **settings)


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def pair(database):
    with QuickServer(database) as first, QuickServer(database) as second:
        yield first, second


def test_two_processes_share_a_game_and_one_finishes_it_when_the_other_is_killed(database, pair):
    one, two = pair
    me, rival = arranged(
        database, scripted(players=3, rounds=6), ["human", "human", "normal"], bots="instant"
    )
    with listen(two, rival) as live:
        for turn in range(6):
            if turn == 3:
                one.kill()
                one = two
            eventually(lambda one=one: at(one, me).state["awaited"])
            step = at(one, me).play(["microblog"])["step"]
            while json.loads(live.recv(60))["table"]["step"] < step:
                pass
            at(two, rival).play(["microblog"])
        eventually(lambda: at(two, me).state["status"] == "over")
    turns = Counter(e["seat"] for e in at(two, me).get("/log").json() if e["kind"] == "microblog")
    assert turns == {0: 6, 1: 6, 2: 6}


def test_a_deadline_set_by_a_killed_process_is_fired_once_by_the_other(database, pair):
    one, two = pair
    me, _ = arranged(database, position(yard(hand="gift"), yard(hand="veto")).match, windows="fast")
    at(one, me).play(["play", "gift"])
    one.kill()
    with psycopg.connect(database, autocommit=True) as connection:  # so that nobody opens it
        eventually(lambda: connection.execute("SELECT wake_at IS NULL FROM tables").fetchone()[0])
    assert [entry["kind"] for entry in at(two, me).get("/log").json()].count("gain") == 1


def test_a_change_arrives_although_its_notice_was_lost_and_a_pass_tells_nobody(database, pair):
    one, two = pair
    game = position(yard(hand="gift"), yard(hand="veto"), yard(hand="veto"))
    me, passer, _ = arranged(database, game.match, windows="slow")
    with listen(two, me) as live, psycopg.connect(database, autocommit=True) as connection:
        listeners = "datname = current_database() AND query LIKE 'LISTEN%'"
        connection.execute(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listeners}"
        )
        at(one, me).play(["play", "gift"])
        assert json.loads(live.recv(60))["table"]["window"]
        at(one, passer).play(["pass"])
        at(two, me).get()  # which brings that process up to date
        at(one, passer).do("say", text="Hej")
        assert json.loads(live.recv(60))["chat"][0]["text"] == "Hej"


def test_a_client_that_stops_reading_is_dropped_and_the_table_plays_on(tmp_path):
    database = tmp_path / "db"
    me, rival = arranged(database, position(yard(*["mob1"] * 200), yard()).match)
    limits = [
        "--limit",
        "backlog=4",
        "--limit",
        "connections=1",
        "--limit",
        "chat_per_minute=100000",
    ]
    with QuickServer(database, *limits) as server, socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        talker = at(server, me)

        def has_been_dropped():
            for _ in range(20):
                talker.do("say", text="Hej")
            with connect(f"ws{server.url[4:-1]}{me.url}/live", proxy=None) as other:
                try:
                    other.send(json.dumps({"type": "hello"}))
                    return json.loads(other.recv(60))["type"] == "state"
                except ConnectionClosed:
                    return False

        with listen(server, rival, sock=narrow, max_queue=1, close_timeout=0):
            assert eventually(has_been_dropped)


def test_sigterm_stops_it_cleanly_and_the_log_is_json_with_no_token(tmp_path):
    with Server(tmp_path / "db") as server:
        club = SimpleNamespace(http=httpx.Client(base_url=server.url, trust_env=False))
        new = {"game": "wykoppp", "name": "A", "seats": ["human", "hard"]}
        me = Seat(club, **club.http.post("/api/tables", json=new).json())
        me.do("start")
        assert (
            remiza("backup", str(tmp_path / "copy"), "--db", str(tmp_path / "db")).returncode == 0
        )
        with listen(server, me) as live:
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                list(iter(lambda: live.recv(60), None))
        assert server.process.wait(60) == 0
        lines = [json.loads(line) for line in server.logged().splitlines()]
        assert [line.get("status") for line in lines] == [None, "playing", None]
        assert me.token not in server.logged()
    assert (
        "Tables: 1"
        in remiza("restore", str(tmp_path / "copy"), "--db", str(tmp_path / "new")).stdout
    )


@pytest.mark.parametrize(("flags", "status"), [([], 429), (["--trust-proxy", "127.0.0.0/8"], 404)])
def test_forwarded_addresses_are_believed_only_when_told_to(tmp_path, flags, status):
    with QuickServer(tmp_path / "db", "--limit", "guesses_per_minute=1", *flags) as server:
        for address in ("203.0.113.1", "203.0.113.2"):
            reply = httpx.get(
                f"{server.url}api/tables/BBBBBB",
                headers={"X-Forwarded-For": address},
                trust_env=False,
            )
        assert reply.status_code == status
