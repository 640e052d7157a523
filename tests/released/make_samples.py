"""Stores what today's code would, as samples that every later release must open.

Put a pack.toml, a deck.txt and a scenario.toml that use all that is new into tests/released/N, and
a browser.json from the page's Backup. Then run `python -m tests.released.make_samples
tests/released/N`, and `record_views.py`.
"""

import gzip
import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import remiza
from remiza.games.sim_wiocha.packs.export import export
from remiza.games.sim_wiocha.packs.loading import changes_in, load_cards
from remiza.store.backup import back_up
from tests.support.tables import Club, Seat

GAMES_SEARCHED = 12  # enough to meet the rarer kinds of pending work
OWN_DECK = {"id": "own", "name": {"pl": "Moja", "en": "Mine"}, "yard": "city", "edition": "second"}
GOATS = {"type": "crowd", "name": "Kozy", "cost": 1, "strength": 2}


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


def store_saves(folder, game, prefix="", **options):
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
        store(folder / f"save-{game}-{prefix}{name}.json.gz", save.encode())


def play_until(club, people, is_reached):
    while not is_reached(people[0].state):
        mover = next((person for person in people if person.state["awaited"]), None)
        mover.play(mover.get("/hint").json()["move"]) if mover else club.wait(1)


def tables_of_every_kind(club, folder):
    over = club.lobby("sim-wiocha", options={"weeks": 2})
    over[0].do("start")
    over[1].do("say", text="Żółć")
    play_until(club, over, lambda state: state["status"] == "over")

    lobby = host, guest = club.lobby("sim-wiocha", options={"weeks": 2})
    pack = (folder / "pack.toml").read_bytes()
    club.http.post(f"{host.url}/pack", content=pack, headers=host.headers).raise_for_status()
    host.do("deck", target=0, deck="menele")
    brought = {"deck": OWN_DECK | {"cards": {"kozy": 40}}, "cards": {"kozy": GOATS}, "stamp": "s"}
    bring = f"/api/workshop/tables/{guest.code}/bring"
    club.http.post(bring, json=brought | {"target": 1}, headers=guest.headers).raise_for_status()
    host.do("consent", target=1, allow=True, digest=host.state["seats"][1]["brought"]["digest"])

    seats = ("human", "human", "normal")
    window = club.lobby(
        "sim-wiocha", seats, options={"weeks": 3, "news": True}, settings={"clock": 60}
    )
    window[0].do("start")
    play_until(club, window, lambda state: state["window"] is not None and state["awaited"])
    window[0].do("pause", paused=True)

    undo = club.lobby(options={"rules": "balanced"}, settings={"clock": 86_400})
    undo[0].do("start")
    play_until(club, undo, lambda state: state["can_undo"])

    learner = club.http.post("/api/lessons", json={"game": "wykoppp", "name": "Ja"}).json()
    lesson = [Seat(club, **learner)]
    lesson[0].play(["search"])
    tables = {"over": over, "lobby": lobby, "window": window, "undo": undo, "lesson": lesson}
    return tables | {"party": party_table(club)} | scenario_tables(club, folder)


def party_table(club):
    """In its first vote, with the host's own headline and a written ending."""
    guests = club.lobby(seats=("human", "human", "easy"), options={"rules": "party", "rounds": 1})
    guests[0].do("headlines", text="Sołtys znalazł ___ | kozę")
    guests[0].do("start")
    writer = next(guest for guest in guests if guest.view["moves"])  # one may be the admin
    writer.play(writer.view["moves"][0], text="żółwia 🐢")
    play_until(club, guests, lambda state: state["view"]["phase"] == "vote")
    return guests


def scenario_tables(club, folder):
    """A chapter of the career, and a user's scenario that waits for a choice."""
    request = {"game": "sim-wiocha", "name": "Ja", "scenario": "powodz", "deck": {"zule": 8}}
    chapter = [Seat(club, **club.http.post("/api/scenarios", json=request).json())]
    route, file = "/api/scenarios/sim-wiocha/file?file=a.toml&name=Ja", folder / "scenario.toml"
    choice = [Seat(club, **club.http.post(route, content=file.read_bytes()).json())]
    play_until(club, choice, lambda state: state["view"]["prompt"] == "choice")
    return {"chapter": chapter, "choice": choice}


def store_sheets(folder):
    changes = changes_in(load_cards([folder / "pack.toml"], None))
    for kind in ("csv", "xlsx"):
        (folder / f"pack.{kind}").write_bytes(export(changes, kind, "pl"))


def store_database(folder):
    with TemporaryDirectory() as scratch, closing(Club(Path(scratch, "live"))) as club:
        tables = tables_of_every_kind(club, folder)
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
    folder = Path(sys.argv[1])
    if (folder / "database.json").exists():
        sys.exit(f"{folder} has been made already, and a release's samples are never remade.")
    store_sheets(folder)
    store_saves(folder, "wykoppp", "party-", rules="party")
    store_saves(folder, "wykoppp", rules="balanced", glass=True)
    store_saves(folder, "sim-wiocha", news=True)
    store_database(folder)
