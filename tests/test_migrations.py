"""The chain of steps by which stored data reaches the newest format."""

import json

import pytest

from remiza import RemizaError
from remiza.core.migrations import SAVE_FORMAT, migrate
from remiza.games import GAMES
from remiza.server.room.migrations import TABLE_STEPS
from remiza.server.room.table import TABLE_FORMAT

STEPS = {number: lambda data, n=number: data | {"seen": [*data["seen"], n]} for number in (1, 3)}


@pytest.mark.parametrize(("found", "seen"), [(1, [1, 3]), (2, [3]), (3, [3]), (4, [])])
def test_the_steps_from_its_own_format_on_are_taken_in_order(found, seen):
    stored = json.dumps({"format": found, "seen": []})
    assert json.loads(migrate(stored, STEPS, 4)) == {"format": 4, "seen": seen}


def test_a_newer_format_is_refused_by_name():
    with pytest.raises(RemizaError, match=r"format 5.*format 4"):
        migrate('{"format": 5, "anything": "else"}', STEPS, 4)


def test_both_saves_in_a_table_go_through_their_games_step(monkeypatch):
    monkeypatch.setattr(GAMES["wykoppp"], "migrations", STEPS)
    old, new = {"format": 1, "state": {"seen": []}}, {"format": SAVE_FORMAT, "state": {"seen": [1]}}
    table = {"format": 1, "game": "wykoppp", "progress": old, "undo": {"before": old}}
    migrated = json.loads(migrate(json.dumps(table), TABLE_STEPS, TABLE_FORMAT))
    assert migrated == table | {"format": TABLE_FORMAT, "progress": new, "undo": {"before": new}}
