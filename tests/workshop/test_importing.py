"""Files read into a workshop that has work in it, and written from one."""

import pytest
from msgspec.structs import asdict

from remiza import RemizaError
from remiza.games import GAMES
from remiza.games.sim_wiocha.packs.loading import built_in

WORKSHOP = GAMES["sim-wiocha"].workshop
GOATS = {"type": "crowd", "name": "Kozy", "cost": 1, "strength": 7}
SHORT = {"name": "Stado", "yard": "village", "cards": {"kozy": 3}}
MINE = {
    "edition": "first",
    "cards": {"kozy": GOATS, "zule": {"cost": 9, "strength": 8}},
    "decks": {"stado": SHORT, "pusta": SHORT | {"name": "Pusta", "cards": {}}},
}


def read(text, work=(MINE,), file="a.csv"):
    content = text.encode() if isinstance(text, str) else text
    return asdict(WORKSHOP.read_pack(content, file, work, "en"))


def test_a_partial_sheet_keeps_my_other_edits_and_knows_my_cards():
    cards = read("name,cost\nŻule,4\nKozy,5")["cards"]
    assert {k: (c["cost"], c["strength"]) for k, c in cards.items()} == {
        "zule": (4, 8),
        "kozy": (5, 7),
    }


def test_a_value_changed_back_to_the_built_in_one_is_a_change():
    zule = built_in("first").cards["zule"]
    cards = read(f"id,cost,strength\nzule,{zule.cost},{zule.strength}")["cards"]
    assert cards == {"zule": WORKSHOP.catalogue("first").cards["zule"]}


@pytest.mark.parametrize("kind", ["csv", "xlsx", "toml"])
@pytest.mark.parametrize("whole", [False, True])
def test_unfinished_decks_are_written_and_read_back(kind, whole):
    written = WORKSHOP.write_pack(MINE, kind, "pl", whole)
    pack = read(written, (), f"a.{kind}")
    assert set(pack["cards"]) == {"kozy", "zule"}
    assert {k: deck["cards"] for k, deck in pack["decks"].items()} == {
        "stado": {"kozy": 3},
        "pusta": {},
    }
    assert read(written, file=f"a.{kind}") == {
        "edition": "first",
        "cards": {},
        "decks": {},
        "warnings": [],
    }


def test_a_friends_work_with_my_ids_takes_nothing_from_mine():
    theirs = {
        "cards": {"kozy": {"type": "place", "name": "Koziarnia"}},
        "decks": {"stado": SHORT | {"cards": {"zule": 2}}},
    }
    pack = read(WORKSHOP.write_pack(theirs, "csv", "en"))
    assert pack["cards"]["kozy"]["strength"] == 0
    assert pack["decks"]["stado"]["cards"] == {"zule": 2}


def test_a_faulty_card_is_still_refused():
    with pytest.raises(RemizaError, match="line 2"):
        read("name,cost\nKozy,lots")
