"""Records what a release shows of its own samples, for later releases to be compared with.

Run it with that release's code, from the root of its checkout:
`python -m tests.released.record_views tests/released/N tests/released/shown/N.json.gz`.
"""

import gzip
import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import remiza
from tests.support.tables import Club, Seat


def as_data(thing):
    return msgspec.json.decode(msgspec.json.encode(thing))


def shown_by(match):
    """All that anybody can see of a match."""
    viewers = [None, *range(match.setup.players)]
    seen = [{"view": match.view(seat), "events": match.events(seat)} for seat in viewers]
    return as_data({"waiting": match.waiting, "viewers": seen})


def people_at(club, folder):
    """The people at each of the sample database's tables."""
    return {
        name: [Seat(club, table["code"], seat, token) for seat, token in enumerate(table["tokens"])]
        for name, table in json.loads((folder / "database.json").read_text()).items()
    }


def shown_at(tables):
    """What each person sees, and then, if they can undo, what that leaves."""
    shown = {name: [person.state for person in people] for name, people in tables.items()}
    undone = [person.undo().json() for person in tables["undo"] if person.state["can_undo"]]
    return shown | {"undone": undone}


if __name__ == "__main__":
    folder, target = map(Path, sys.argv[1:])
    shown = {
        file.name: shown_by(remiza.loads(gzip.decompress(file.read_bytes())))
        for file in sorted(folder.glob("save-*"))
    }
    with TemporaryDirectory() as scratch:
        database = Path(scratch, "db")
        database.write_bytes(gzip.decompress((folder / "database.sqlite3.gz").read_bytes()))
        with closing(Club(database)) as club:
            shown["database.sqlite3.gz"] = shown_at(people_at(club, folder))
    target.write_bytes(gzip.compress(json.dumps(shown).encode(), mtime=0))
