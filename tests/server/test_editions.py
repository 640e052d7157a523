"""Which edition a lobby plays."""

import gzip
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from remiza.core.editions import EDITIONS
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.packs.loading import built_in
from tests.released.record_views import people_at
from tests.server.test_workshop import load
from tests.support.tables import Club, Seat, refusal

OLD_PACK = b"format = 1\ncards.zule.cost = 9"
OLD_DECK = {"id": "d", "name": {"pl": "D", "en": "D"}, "yard": "city", "cards": {"zule": 40}}


def started_with(host):
    host.do("start")
    setup = host.get("/setup").json()
    edition = setup["options"]["edition"]
    assert host.state["edition"] == edition
    assert msgspec.convert(setup["cards"]["ksiadz"], Card) == built_in(edition).cards["ksiadz"]
    return edition


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_routes_give_an_editions_cards_and_decks(club, edition):
    host, _ = club.lobby("sim-wiocha", options={"edition": edition})
    faces = club.http.get(f"/api/games/sim-wiocha/cards?edition={edition}").json()
    assert faces == host.get("/cards").json()
    assert {f["id"]: f["cost"] for f in faces} == {
        c.id: c.cost for c in built_in(edition).cards.values()
    }
    games = {game["id"]: game for game in club.http.get(f"/api/games?edition={edition}").json()}
    assert games["sim-wiocha"]["decks"] == host.get("/decks").json()
    assert started_with(host) == edition


def test_an_edition_that_does_not_exist_is_refused(club):
    assert club.http.get("/api/games/sim-wiocha/cards?edition=third").is_client_error
    host, _ = club.lobby("sim-wiocha")
    assert refusal(host.send("configure", options={"edition": "third"})) == (400, "bad-option")
    assert refusal(host.send("deck", target=0, deck=OLD_DECK | {"edition": 3}))[1] == "file-faults"


def test_a_listed_deck_can_be_posted_back_and_the_second_edition_stays(club):
    host, _ = club.lobby("sim-wiocha")
    host.do("deck", target=0, deck=host.get("/decks").json()[0])
    assert started_with(host) == "second"


def test_an_old_pack_or_deck_list_brings_the_first_edition_while_it_is_there(club):
    host, guest = club.lobby("sim-wiocha")
    state = load(host, OLD_PACK, "old.toml").json()
    assert (state["edition"], state["pack"]["edition"]) == ("first", None)
    assert load(host, b"").json()["edition"] == "second"
    assert guest.do("deck", target=1, deck=OLD_DECK)["edition"] == "first"
    assert guest.do("deck", target=1, deck="rola")["edition"] == "second"
    guest.do("deck", target=1, deck=OLD_DECK)
    club.restart()
    assert started_with(host) == "first"
    host.do("resign")
    assert started_with(Seat(club, host.do("rematch")["rematch"], 0, host.token)) == "first"


def test_a_pack_and_a_deck_that_disagree_are_refused_and_nothing_changes(club):
    host, guest = club.lobby("sim-wiocha")
    before = guest.do("deck", target=1, deck=OLD_DECK)
    assert refusal(load(host, b"format = 2", "new.toml"))[1] == "editions-differ"
    assert guest.state == before
    guest.do("deck", target=1, deck="rola")
    load(host, b"format = 2", "new.toml")
    for deck in (OLD_DECK, OLD_DECK | {"cards": {"zule": 1}}):
        assert refusal(guest.send("deck", target=1, deck=deck))[1] == "editions-differ"


def test_picking_the_other_edition_unloads_the_pack_which_can_then_be_laid_over_it(club):
    host, _ = club.lobby("sim-wiocha")
    load(host, OLD_PACK, "old.toml")
    assert host.do("configure", options={"edition": "first", "fast": True})["pack"]
    assert host.do("configure", options={"edition": "second"})["pack"] is None
    load(host, OLD_PACK, "old.toml")
    assert started_with(host) == "second"
    assert host.get("/setup").json()["cards"]["zule"]["cost"] == 9


def test_a_deck_is_carried_over_to_the_lobbys_own_cards(club):
    host, _ = club.lobby("sim-wiocha")
    load(host, b'format = 2\ncards.kozy = { type = "crowd", name = "Kozy" }', "new.toml")
    deck = OLD_DECK | {"cards": {"kozy": 38, "gesi": 2}}
    carried = club.http.post(f"/api/workshop/tables/{host.code}/carry-deck", json={"deck": deck})
    assert carried.json()["cuts"] == ["2 × a card that does not exist here"]
    host.do("deck", target=0, deck=carried.json()["deck"])
    assert started_with(host) == "second"


def test_the_releases_tables_and_their_rematches_are_of_the_first_edition(tmp_path):
    folder = Path(__file__).parents[1] / "released" / "1"
    (tmp_path / "db").write_bytes(gzip.decompress((folder / "database.sqlite3.gz").read_bytes()))
    with closing(Club(tmp_path / "db")) as club:
        tables = people_at(club, folder)
        assert started_with(tables["lobby"][0]) == "first"
        host = tables["over"][0]
        assert Seat(club, host.do("rematch")["rematch"], 0, host.token).state["edition"] == "first"
