"""What each release stored opens and plays on. A numbered folder is never changed or made again."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

import remiza
from remiza.core.migrations import SAVE_FORMAT
from remiza.server.jobs.replays import read_replay
from tests.released.record_views import people_at, shown_at, shown_by
from tests.support.tables import Club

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


def shown_then(file):
    """What the release that stored the file showed of it."""
    return json.loads(unpacked(HERE / "shown" / f"{file.parent.name}.json.gz"))[file.name]


@files("save-*")
def test_a_save_opens_in_the_same_position_and_plays_to_its_end(file):
    match = remiza.loads(unpacked(file))
    assert holds_all_of(shown_by(match), shown_then(file))
    saved = match.dumps()
    assert json.loads(saved)["format"] == SAVE_FORMAT
    assert json.loads(saved)["chance"] == json.loads(unpacked(file))["chance"]
    assert shown_by(remiza.loads(saved)) == shown_by(match)
    assert play_on(match, 5000).result.winners


@pytest.mark.parametrize("state", [None, [], {}, {"players": 3, "pending": [7]}])
@files("save-*-over.json.gz")
def test_a_damaged_save_of_an_earlier_format_is_called_damaged(file, state):
    with pytest.raises(remiza.RemizaError) as refused:
        remiza.loads(json.dumps(json.loads(unpacked(file)) | {"state": state}))
    assert refused.value.code == "damaged-save"


@files("replay.json.gz")
def test_a_replay_file_opens_whole(file):
    assert holds_all_of(json.loads(read_replay(unpacked(file))), json.loads(unpacked(file)))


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
        tables = people_at(club, file.parent)
        for name, (host, *_) in tables.items():
            assert host.state["step"] == stored[name]["step"]
            assert len(host.get("/log").json()) == stored[name]["log"]
        assert tables["over"][0].get("/chat").json()[0]["text"] == "Żółć"
        assert shown_then(file)["undone"]
        assert holds_all_of(shown_at(tables), shown_then(file))
        tables["lobby"][0].do("start")
        tables["window"][0].do("pause", paused=False)
        for people in tables.values():
            while (state := people[0].state)["status"] != "over":
                mover = next((person for person in people if person.state["awaited"]), None)
                mover.play(mover.get("/hint").json()["move"]) if mover else club.wait(1)
            assert read_replay(club.http.get(f"/api/replays/{state['replay']}").content)


@files("scenario.toml")
def test_a_scenario(file):
    match = remiza.new_match("sim-wiocha", 3, scenario=file)
    assert (match.setup.goal.card, match.setup.twist.allies) == ("kasyno", ((1, 2),))
    assert [place.card for place in match.view(0).players[1].places] == ["kasyno", "pole"]
    assert play_on(match, 5000).result.winners
