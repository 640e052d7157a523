from contextlib import ExitStack, closing

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.boards import scripted
from tests.support.tables import Club, Seat, frames, refusal


@pytest.fixture
def club_with(tmp_path):
    with ExitStack() as stack:
        yield lambda **limits: stack.enter_context(closing(Club(tmp_path / "db", **limits)))


def test_a_guesser_learns_nothing_more_while_players_at_the_same_address_play_on(club_with):
    club = club_with(guesses_per_minute=3)
    me, _ = club.table(scripted())
    wrong = Seat(club, "BBBBBB")
    assert [wrong.get().status_code for _ in range(4)] == [404, 404, 404, 429]
    for guess in (me.spectator(), Seat(club, me.code, 0, "fake"), Seat(club, "BBBBBB", 0, "fake")):
        assert refusal(guess.get()) == (429, "too-fast")
        assert guess.connect().receive_json()["code"] == "too-fast"
    me.play(["microblog"])
    club.wait(20)
    assert me.spectator().get().is_success


def test_chat_and_moves_have_rates_of_their_own_for_each_token(club_with):
    club = club_with(chat_per_minute=2, moves_per_second=1)
    me, rival = club.table(scripted())
    assert [me.send("say", text="Hej").status_code for _ in range(3)] == [200, 200, 429]
    assert [me.send("ask", about="all").status_code for _ in range(11)] == [200] * 10 + [429]
    rival.do("say", text="Hej")
    club.wait(1)
    me.play(["microblog"])


@pytest.mark.parametrize("limit", ["tables", "tables_per_hour"])
def test_tables_are_limited(club_with, limit):
    club = club_with(**{limit: 2})
    club.lobby(), club.lobby()
    reply = club.http.post("/api/tables", json={"game": "wykoppp", "name": "A", "seats": ["human"]})
    assert (reply.status_code, reply.json()["details"]["limit"]) == (429, limit)


def test_a_rematch_counts_as_a_new_table(club_with):
    me, _ = club_with(tables_per_hour=1).table(scripted())
    me.do("resign")
    assert refusal(me.send("rematch")) == (429, "too-fast")


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_connections_are_limited_and_freed(club_with, limit):
    club = club_with(**{limit: 2})
    me, rival = club.table(scripted())
    first, second = me.connect(), rival.connect()
    frames(first), frames(second)
    assert me.connect().receive_json()["details"]["limit"] == limit
    first.close()
    club.until(lambda: me.connect().receive_json()["type"] == "state")


def test_ten_phones_behind_one_address_are_well_within_the_defaults(club):
    people = club.table(scripted(players=10, rounds=2))
    sockets = [person.connect() for person in people * 2]
    for person in people * 2:
        person.do("say", reaction="ha")
        person.play(["microblog"])
    assert {frames(socket)[-1]["table"]["status"] for socket in sockets} == {"over"}


def test_sizes_nesting_and_lengths_are_limited(club_with):
    club = club_with(message_kb=1, nesting=4, name_length=12, chat_length=5)
    me, _ = club.lobby()
    assert refusal(me.send("say", text="x" * 2000)) == (413, "too-large")
    assert refusal(me.send("say", text="[[[[[["))[1] == "bad-line"
    assert refusal(me.send("configure", options={"a": [[[1]]]}))[1] == "too-deep"
    assert refusal(me.send("join", name="x" * 13))[1] == "bad-name"
    socket = me.connect()
    socket.send_text("[" * 900)
    socket.send_text("x" * 2000)
    assert [frame["code"] for frame in frames(socket)[1:]] == ["too-deep", "too-large"]


def test_workshop_jobs_are_limited(club_with):
    club = club_with(jobs_per_minute=1)
    replies = [club.http.post("/api/workshop/sim-wiocha/review", json={}) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 429]


def test_another_sites_page_cannot_open_a_socket(club):
    me, _ = club.lobby()
    with club.http.websocket_connect(f"{me.url}/live", headers={"Origin": "http://testserver"}):
        pass
    for origin in ("https://evil.example", "http://testserver.evil.example", "null"):
        with (
            pytest.raises(WebSocketDisconnect),
            club.http.websocket_connect(f"{me.url}/live", headers={"Origin": origin}),
        ):
            pass


def test_the_page_allows_only_its_own_files(club):
    policy = club.http.get("/t/ABCDEF").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not any(loose in policy for loose in ("unsafe", "*", "http", "data:"))
