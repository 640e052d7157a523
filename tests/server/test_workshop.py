import json

from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.lab import trial
from remiza.server.limits import Limits
from tests.support.tables import Seat, refusal

SHEET = "id;nazwa;typ;siła;talia: horda\nzule;;;9;20\nkozy;Kozy;tłum;2;20\n".encode("cp1250")
OWN = {"id": "own", "name": {"pl": "Moja", "en": "Mine"}, "yard": "city", "cards": {"kozy": 40}}
ROUTE = "/api/workshop/sim-wiocha"


def load(seat, content, file="moje.csv"):
    return seat.club.http.post(
        f"{seat.url}/pack", params={"file": file}, content=content, headers=seat.headers
    )


def test_the_host_loads_a_pack_that_everybody_sees_and_the_game_and_its_rematch_pin(club):
    host, guest = club.lobby("sim-wiocha")
    assert refusal(load(guest, SHEET)) == (403, "host-only")
    assert refusal(load(guest, b"id,cost\nzule,lots")) == (403, "host-only")  # so, never read
    assert "line 2" in load(host, b"id,cost\nzule,lots").json()["message"]
    assert refusal(guest.send("deck", target=1, deck=OWN))[1] == "file-faults"
    load(host, SHEET)
    club.restart()
    assert guest.spectator().state["pack"]["name"] == "moje.csv"
    assert "kozy" in [face["id"] for face in guest.get("/cards").json()]
    host.do("deck", target=0, deck="horda")
    guest.do("deck", target=1, deck=OWN)
    host.do("start")
    setup = guest.get("/setup").json()
    assert [deck["id"] for deck in setup["decks"]] == ["horda", "own"]
    assert setup["cards"]["zule"]["strength"] == 9
    assert refusal(load(host, SHEET)) == (409, "already-started")
    host.do("resign")
    again = Seat(club, host.do("rematch")["rematch"], 0, host.token)
    again.do("start")
    assert again.get("/setup").json() == setup


def test_unloading_a_pack_replaces_the_decks_that_needed_it(club):
    host, guest = club.lobby("sim-wiocha")
    load(host, SHEET)
    host.do("deck", target=0, deck="horda")
    guest.do("deck", target=1, deck=OWN)
    state = load(host, b"").json()
    assert state["pack"] is None
    assert {seat["deck"] for seat in state["seats"]} < set(built_in().decks)
    assert refusal(load(club.lobby("wykoppp")[0], SHEET))[1] == "no-cards"


def test_a_trial_streams_its_progress_and_tells_a_strong_deck_from_a_weak_one(club, monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 24)

    def tried(strength):
        pack = {"cards": {"kozy": {"type": "crowd", "name": "Kozy", "strength": strength}}}
        reply = club.http.post(f"{ROUTE}/trial", json={"pack": pack, "deck": OWN})
        return [json.loads(line.removeprefix("data: ")) for line in reply.text.split("\n\n")[:-1]]

    strong, weak = tried(9), tried(0)
    assert [line["games"] for line in strong] == [12, 24]
    assert weak[-1]["high"] < 0.5 < strong[-1]["low"] < strong[-1]["win_rate"]


def test_a_job_past_its_time_is_stopped_and_the_next_one_runs(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(club.server.jobs, "_limits", Limits(job_seconds=0.001))
        assert refusal(club.http.post(f"{ROUTE}/print", json={}))[1] == "job-too-long"
    assert club.http.post("/api/workshop/wykoppp/print", json={}).content.startswith(b"%PDF")
