"""Tables that begin from a scenario."""

import pytest

from tests.support.tables import Seat, refusal

FILE = """
id = "geese"
kind = "career"
title = { pl = "Gęsi", en = "Geese" }
players = 2
goal = { kind = "demolish", card = "remiza", week = 3 }
rivals = [{ name = { pl = "Sąsiad", en = "Neighbour" }, bot = "easy:bold" }]
[[position.yards]]
cards = { zule = 9 }
[[position.yards]]
pieces = ["remiza"]
hand = ["pobicie"]
"""


def upload(club, text, name="Ja", encoding="utf-8"):
    query = {"file": "geese.toml", "name": name}
    url, headers = "/api/scenarios/sim-wiocha/file", {"Accept-Language": "en"}
    return club.http.post(url, params=query, content=text.encode(encoding), headers=headers)


def test_a_file_seats_its_sender_against_its_rivals_and_outlasts_a_restart(club):
    me = Seat(club, **upload(club, FILE, "neighbour", "cp1250").json())
    club.restart()
    state = me.state
    assert [(seat["name"], seat["bot"]) for seat in state["seats"]] == [
        ("neighbour 2", None),
        ("Neighbour", "easy:bold"),
    ]
    brief = state["scenario"]
    assert brief["goal"]["en"].endswith("“Fire Station” by the end of your turn in week 3.")
    assert (brief["title"]["pl"], brief["is_own"], brief["deck"]) == ("Gęsi", True, {"zule": 9})
    assert "pobicie" not in me.get().text
    assert me.spectator().send("join", name="Intruz", seat=1).status_code >= 400


def test_a_faulty_file_is_refused_with_its_faults(club):
    reply = upload(club, FILE.replace('["remiza"]', '["remza"]'))
    assert "yards[2].pieces[1]" in reply.json()["message"]


@pytest.mark.parametrize("scenario", ["first-raid", "pyproject.toml", "nothing"])
def test_only_a_puzzles_or_a_chapters_id_opens_a_table(club, scenario):
    request = {"game": "sim-wiocha", "name": "Ja", "scenario": scenario}
    assert refusal(club.http.post("/api/scenarios", json=request))[1] == "unknown-scenario"


def test_a_chapter_is_played_with_the_deck_that_is_brought(club):
    request = {"game": "sim-wiocha", "name": "Ja", "scenario": "kombinat", "language": "en"}
    reply = club.http.post("/api/scenarios", json=request | {"deck": {"zule": 20}})
    state = Seat(club, **reply.json()).state
    assert {each["card"] for each in state["view"]["hand"]} == {"zule"}
    assert state["seats"][1]["name"] == "The Chairwoman"
    reply = club.http.post("/api/scenarios", json=request | {"deck": {"zuel": 20}})
    assert "zuel" in reply.json()["message"]
