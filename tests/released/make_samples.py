"""Stores what today's code would, as samples that every later release must open.

Run `python -m tests.released.make_samples tests/released/N`, and add packs and deck lists by hand.
Then run `record_views.py`.
"""

import gzip
import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import remiza
from remiza.store.backup import back_up
from tests.support.tables import Club, Seat

GAMES_SEARCHED = 12  # enough to meet the rarer kinds of pending work
PACK = b'[decks.menele]\nname = "Menele"\nyard = "village"\ncards = { zule = 40 }\n'
OWN_DECK = {"id": "own", "name": {"pl": "Moja", "en": "Mine"}, "yard": "city"}


def store(file, content):
    file.write_bytes(gzip.compress(content, mtime=0))


def situation(state):
    if state["result"]:
        return "over"
    if "phase" in state:
        return state["phase"]
    records = [
        "-".join(filter(None, (each["type"], each.get("stage")))) for each in state["pending"]
    ]
    return "-".join(dict.fromkeys(records[1:])) or "turn"


def store_saves(folder, game, **options):
    """One for each kind of pending work."""
    found = {}
    for seed in range(GAMES_SEARCHED):
        match = remiza.new_match(game, 3, seed=seed, options=options)
        bot = remiza.new_bot("normal", match.setup, seed=seed)
        while match.result is None:
            match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
            save = match.dumps()
            found[situation(json.loads(save)["state"])] = save
    for name, save in found.items():
        store(folder / f"save-{game}-{name}.json.gz", save.encode())


def play_until(club, people, is_reached):
    while not is_reached(people[0].state):
        mover = next((person for person in people if person.state["awaited"]), None)
        mover.play(mover.get("/hint").json()["move"]) if mover else club.wait(1)


def tables_of_every_kind(club):
    over = club.lobby("sim-wiocha", options={"weeks": 2})
    over[0].do("start")
    over[1].do("say", text="Żółć")
    play_until(club, over, lambda state: state["status"] == "over")

    lobby = host, guest = club.lobby("sim-wiocha", options={"weeks": 2})
    club.http.post(f"{host.url}/pack", content=PACK, headers=host.headers).raise_for_status()
    host.do("deck", target=0, deck="menele")
    guest.do("deck", target=1, deck=OWN_DECK | {"cards": {"zule": 40}})

    seats = ("human", "human", "normal")
    window = club.lobby("sim-wiocha", seats, options={"weeks": 4}, settings={"clock": 60})
    window[0].do("start")
    play_until(club, window, lambda state: state["window"] is not None and state["awaited"])
    window[0].do("pause", paused=True)

    undo = club.lobby(options={"rules": "balanced"}, settings={"clock": 86_400})
    undo[0].do("start")
    play_until(club, undo, lambda state: state["can_undo"])

    learner = club.http.post("/api/lessons", json={"game": "wykoppp", "name": "Ja"}).json()
    lesson = [Seat(club, **learner)]
    lesson[0].play(["search"])
    return {"over": over, "lobby": lobby, "window": window, "undo": undo, "lesson": lesson}


def store_database(folder):
    with TemporaryDirectory() as scratch, closing(Club(Path(scratch, "live"))) as club:
        tables = tables_of_every_kind(club)
        facts = {
            name: {
                "code": people[0].code,
                "tokens": [person.token for person in people],
                "step": people[0].state["step"],
                "log": len(people[0].get("/log").json()),
            }
            for name, people in tables.items()
        }
        replay = club.http.get(f"/api/replays/{tables['over'][0].state['replay']}")
        back_up(str(club.database), copy := Path(scratch, "copy"))
        store(folder / "database.sqlite3.gz", copy.read_bytes())
    store(folder / "replay.json.gz", replay.content)
    (folder / "database.json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir()  # which fails if it is a release's
    store_saves(folder, "wykoppp", rules="balanced", glass=True)
    store_saves(folder, "sim-wiocha")
    store_database(folder)
