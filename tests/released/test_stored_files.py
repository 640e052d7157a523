"""What each release stored opens and plays on. A numbered folder is never changed or made again."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

import remiza
from remiza.server.jobs.replays import read_replay
from tests.support.tables import Club, Seat

HERE = Path(__file__).parent


def files(pattern):
    found = sorted(HERE.glob(f"*/{pattern}"))
    assert found
    return pytest.mark.parametrize(
        "file", found, ids=lambda file: f"{file.parent.name}/{file.name}"
    )


def unpacked(file):
    return gzip.decompress(file.read_bytes())


def play_on(match, moves):
    bot = remiza.new_bot("normal", match.setup, seed=1)
    while match.result is None and (moves := moves - 1):
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    return match


def holds_all_of(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds_all_of(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds_all_of, now, then))
    return now == then


@files("save-*")
def test_a_save(file):
    match, then = remiza.loads(unpacked(file)), json.loads(unpacked(file))
    del then["format"]
    assert holds_all_of(json.loads(match.dumps()), then)
    assert play_on(match, 5000).result.winners


@files("replay.json.gz")
def test_a_replay_file(file):
    now, then = json.loads(read_replay(unpacked(file))), json.loads(unpacked(file))
    assert (now["names"], len(now["moments"])) == (then["names"], len(then["moments"]))


@files("pack.*")
def test_a_pack_and_a_deck_list(file):
    match = remiza.new_match(
        "sim-wiocha", 2, seed=1, packs=[file], decks=["menele", file.with_name("deck.txt")]
    )
    cards, (_, listed) = match.setup.cards, match.setup.decks
    assert (cards["zule"].strength, cards["sztacheta"].limit, cards["lomot"].name.pl) == (
        2,
        "1/15",
        "Łomot",
    )
    assert cards["lomot"].abilities[0].effects[0].amount == 3
    assert (listed.yard, listed.cards) == ("city", {"robotnicy": 20, "zule": 18, "fabryka": 2})
    assert play_on(match, 5000).result.winners


@files("database.sqlite3.gz")
def test_a_database(file, tmp_path):
    (database := tmp_path / "db").write_bytes(unpacked(file))
    stored = json.loads(file.with_name("database.json").read_text())
    with closing(Club(database)) as club:
        tables = {
            name: [
                Seat(club, table["code"], seat, token) for seat, token in enumerate(table["tokens"])
            ]
            for name, table in stored.items()
        }
        for name, (host, *_) in tables.items():
            assert host.state["step"] == stored[name]["step"]
            assert len(host.get("/log").json()) == stored[name]["log"]
        assert tables["over"][0].get("/chat").json()[0]["text"] == "Żółć"
        assert any(person.undo().is_success for person in tables["undo"])
        tables["lobby"][0].do("start")
        tables["window"][0].do("pause", paused=False)
        for people in tables.values():
            while (state := people[0].state)["status"] != "over":
                mover = next((person for person in people if person.state["awaited"]), None)
                mover.play(mover.get("/hint").json()["move"]) if mover else club.wait(1)
            assert read_replay(club.http.get(f"/api/replays/{state['replay']}").content)
