import re

import pytest

from tests.support.tables import Seat, refusal


def names(seat):
    return [each["name"] for each in seat.state["seats"]]


def test_the_first_human_is_the_host_and_gets_a_six_character_code(club):
    (host,) = club.lobby(seats=["normal", "human"])
    assert re.fullmatch("[A-Z2-9]{6}", host.code)
    state = host.state
    assert (host.seat, state["host"], state["status"], state["view"]) == (1, 1, "lobby", None)
    assert names(host) == ["Zenek", "Żaneta Łęcka"]
    assert Seat(club, host.code.lower()).state["code"] == host.code


def test_joining_takes_a_free_seat_or_adds_one_until_the_table_is_full(club):
    (host,) = club.lobby(seats=["human", *["random"] * 7])
    host.do("add-seat", player="human")
    assert [host.invite(name).seat for name in "AB"] == [8, 9]
    assert refusal(host.spectator().send("join", name="C")) == (409, "table-full")


def test_starting_drops_empty_seats_and_closes_the_lobby(club):
    (host,) = club.lobby(seats=["human"])
    host.do("add-seat", player="human")
    assert refusal(host.send("start")) == (400, "player-count")
    assert len(names(host)) == 2
    host.do("add-seat", player="normal")
    state = host.do("start")
    assert (state["status"], len(state["view"]["players"])) == ("playing", 2)
    assert refusal(host.send("start")) == (409, "already-started")
    assert refusal(host.spectator().send("join", name="Late")) == (409, "already-started")


def test_the_host_arranges_seats_and_tokens_follow_their_people(club):
    host, guest = club.lobby(seats=["human", "human", "normal"])
    host.do("move-seat", target=0, to=2)
    assert names(host) == ["Gość 1", "Zenek", "Żaneta Łęcka"]
    assert (host.state["seat"], host.state["host"], guest.state["seat"]) == (2, 2, 0)
    host.do("remove-seat", target=0)
    assert refusal(guest.get()) == (401, "wrong-token")


def test_a_host_who_leaves_the_lobby_hands_it_on(club):
    host, guest = club.lobby()
    host.do("remove-seat", target=0)
    assert guest.state["host"] == guest.state["seat"] == 0
    assert refusal(guest.send("remove-seat", target=0)) == (400, "needs-a-host")


@pytest.mark.parametrize(
    ("command", "body"),
    [
        ("start", {}),
        ("add-seat", {"player": "normal"}),
        ("remove-seat", {"target": 0}),
        ("move-seat", {"target": 1, "to": 0}),
        ("configure", {"settings": {"bots": "fast"}}),
        ("deck", {"target": 0, "deck": "any"}),
    ],
)
def test_only_the_host_runs_the_lobby(club, command, body):
    _, guest = club.lobby("sim-wiocha")
    before = guest.state
    assert refusal(guest.send(command, **body)) == (403, "host-only")
    assert refusal(guest.spectator().send(command, **body)) == (401, "no-token")
    assert guest.state == before


def test_options_and_decks_reach_the_game(club, tmp_path):
    host, guest = club.lobby("sim-wiocha", options={"weeks": 9})
    host.do("configure", options={"fast": True})
    first = host.state["seats"][0]["deck"]
    guest.do("deck", target=1, deck=first)
    (file := tmp_path / "deck.txt").write_text("40 zule")
    assert refusal(guest.send("deck", target=1, deck=str(file))) == (400, "unknown-deck")
    host.do("start")
    setup = host.get("/setup").json()
    assert (setup["options"]["weeks"], setup["options"]["fast"]) == (9, True)
    assert [deck["id"] for deck in setup["decks"]] == [first, first]
    assert {face["id"] for face in host.get("/cards").json()} == set(setup["decks"][0]["cards"])
    assert refusal(host.send("configure", options={"fast": False})) == (409, "already-started")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"seats": ["human"] * 11}, "player-count"),
        ({"seats": ["human", "genius"]}, "unknown-bot"),
        ({"seats": ["normal", "normal"]}, "needs-a-host"),
        ({"options": {"round": 1}}, "unknown-option"),
        ({"settings": {"pace": "warp"}}, "bad-option"),
        ({"name": " "}, "bad-name"),
        ({"name": "a\x00b"}, "bad-name"),
        ({"name": "x" * 25}, "bad-name"),
        ({"name": 5}, "malformed-request"),
        ({"seed": 1}, "malformed-request"),
    ],
)
def test_a_bad_table_is_refused(club, change, code):
    request = {"game": "wykoppp", "name": "A", "seats": ["human"], **change}
    assert refusal(club.http.post("/api/tables", json=request)) == (400, code)


def test_every_error_has_a_code_and_a_message_in_the_clients_language(club):
    (host,) = club.lobby(seats=["human"])
    assert refusal(club.http.get("/api/tables/NOPE22")) == (404, "no-such-table")
    assert refusal(club.http.get("/api/nothing")) == (404, "no-such-route")
    assert refusal(club.http.delete(host.url)) == (405, "wrong-method")
    assert refusal(host.get("?seat=x")) == (400, "malformed-request")
    assert refusal(club.http.post("/api/tables", content=b"{")) == (400, "malformed-request")
    assert refusal(club.http.post("/api/tables", content=b" " * 70_000)) == (413, "too-large")
    polish = club.http.get("/api/tables/NOPE22", headers={"Accept-Language": "pl-PL"})
    assert polish.json()["message"].startswith("Nie ma stołu")


def test_one_token_may_hold_several_seats(club):
    host, guest = club.lobby()
    assert host.do("join", name="Druga") == {"code": host.code, "seat": 2, "token": host.token}
    assert host.get("?seat=2").json()["seat"] == 2
    assert refusal(guest.get("?seat=2")) == (403, "not-your-seat")


def test_openapi_describes_the_routes_and_every_reference_resolves(club):
    reply = club.http.get("/openapi.json")
    document = reply.json()
    assert "requestBody" in document["paths"]["/api/tables/{code}/moves"]["post"]
    schemas = document["components"]["schemas"]
    assert set(schemas["Moves"]["required"]) == {"id", "step", "moves"}
    assert set(re.findall(r'#/components/schemas/([^"]+)', reply.text)) <= set(schemas)
