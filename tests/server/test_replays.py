import copy
import json
from contextlib import closing

import msgspec
import pytest

import remiza
from remiza.server.jobs import replays
from remiza.server.room import positions
from tests.support.huge_yards import CHOIR, fill_yards, pack_of
from tests.support.tables import Club, refusal


def unfolded(replay):
    root = {}
    for moment in replay["moments"]:
        for edit in moment["edits"]:
            holder, (*parents, last) = root, ("", *edit["at"])
            for key in parents:
                holder = holder[key]
            holder[last] = copy.deepcopy(edit["to"])
        yield copy.deepcopy(root[""])


def finished(club, midway=lambda: None):
    """A short game, and what a spectator and each seat saw at every step of it."""
    people = club.table(remiza.new_match("sim-wiocha", 2, seed=4, options={"weeks": 2}))
    seen = {}
    while True:
        states = [person.state for person in people]
        hands = [[card["card"] for card in state["view"]["hand"]] for state in states]
        seen[states[0]["step"]] = {"view": people[0].spectator().view, "hands": hands}
        if states[0]["status"] == "over":
            return states[0]["replay"], list(seen.values())
        assert states[0]["replay"] is None
        if len(seen) == 5:
            midway()
        mover = next(p for p, state in zip(people, states, strict=True) if state["awaited"])
        mover.play(mover.get("/hint").json()["move"])


def test_a_replay_shows_every_step_with_hands_open_across_a_restart(club):
    link, seen = finished(club, club.restart)
    replay = club.http.get(f"/api/replays/{link}").json()
    assert len(link) >= 24
    assert replay["names"][0] == "Żaneta Łęcka"
    assert list(unfolded(replay)) == seen


def test_a_replay_survives_a_release_that_writes_views_differently(club, monkeypatch):
    def upgrade():
        plain = positions.position_of
        monkeypatch.setattr(positions, "position_of", lambda m: msgspec.json.format(plain(m)))
        club.restart()

    link, seen = finished(club, upgrade)
    assert list(unfolded(club.http.get(f"/api/replays/{link}").json())) == seen


@pytest.mark.parametrize("limit", ["LARGEST_FILE", "MOST_CHECKED_BYTES"])
def test_a_game_too_big_for_a_file_has_fewer_moments_and_still_opens(club, monkeypatch, limit):
    async def run_here(job, *arguments, **whose):
        return job(*arguments)

    link, seen = finished(club)
    monkeypatch.setattr(club.server.jobs, "run", run_here)
    whole = club.http.get(f"/api/replays/{link}").content
    monkeypatch.setattr(replays, limit, len(whole) - 1)
    file = club.http.get(f"/api/replays/{link}").content
    shown = list(unfolded(json.loads(replays.read_replay(file))))
    assert len(file) < len(whole)
    assert (shown[0], shown[-1]) == (seen[0], seen[-1])
    assert all(position in seen for position in shown)


def test_a_long_game_of_16_huge_yards_opens_under_the_real_limits(club, tmp_path):
    (pack := tmp_path / "choir.toml").write_text(pack_of(CHOIR, 1, 16))
    decks = [f"d{seat}" for seat in range(16)]
    match = remiza.new_match("sim-wiocha", 16, seed=1, packs=[pack], decks=decks)
    fill_yards(match)
    seen, stored = [None], []
    for _ in range(3):  # each new card changes the numbers of all 1,700 groups
        match.play(match.waiting[0], ("organise", "fans-0"))
        seen.append(positions.position_of(match))
        stored.append(positions.pack(seen[-1], seen[-2]))
    events = b'[{"kind": "organise"}]'
    changes = [(step, events, stored[step % 3]) for step in range(30_000)]
    table = club.server.runners[club.lobby("sim-wiocha", ["human", *["easy"] * 15])[0].code].table

    file = replays.build_replay(table, match.setup, changes, {})
    assert replays.LARGEST_FILE // 4 < len(file) <= replays.LARGEST_FILE
    moments = msgspec.json.decode(replays.read_replay(file))["moments"]
    assert sum(len(moment["events"]) for moment in moments) == len(changes)
    (last,) = unfolded({"moments": [{"edits": [e for each in moments for e in each["edits"]]}]})
    assert last == json.loads(seen[-1])


def test_a_replay_file_opens_on_another_server(club, tmp_path):
    file = club.http.get(f"/api/replays/{finished(club)[0]}")
    with closing(Club(tmp_path / "other.sqlite3")) as other:
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            opened = other.http.post("/api/replays", content=file.text.encode(encoding))
            assert opened.json() == file.json()


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ({"format": 2}, "save-format"),
        ({"game": "chess"}, "unknown-game"),
        ({"names": ["Solo"]}, "damaged-replay"),
        ({"cards": [1]}, "damaged-replay"),
        ({"moments": []}, "damaged-replay"),
        ({"moments": [{"events": [], "edits": [{"at": ["a", 1], "to": 1}]}]}, "damaged-replay"),
    ],
)
def test_a_damaged_replay_is_refused(club, damage, code):
    replay = club.http.get(f"/api/replays/{finished(club)[0]}").json()
    assert refusal(club.http.post("/api/replays", content=json.dumps(replay | damage)))[1] == code


def test_a_wrong_link_says_so(club):
    assert refusal(club.http.get("/api/replays/nope")) == (404, "no-such-replay")
