"""The steps that bring a stored table up to today's format."""

import msgspec

from remiza.core.migrations import Data, Steps, migrate_progress
from remiza.games import find_game


def _with_saves_migrated(table: Data) -> Data:
    """A table holds up to two saves: the game as it stands, and as it was for undo."""
    steps = find_game(table["game"]).migrations
    for holder, key in ((table, "progress"), (table.get("undo") or {}, "before")):
        if holder.get(key) is not None:
            migrated = migrate_progress(msgspec.json.encode(holder[key]), steps)
            holder[key] = msgspec.json.decode(migrated)
    return table


def _in_the_first_edition(table: Data) -> Data:
    """Sim Wiocha had no other, so a lobby or a rematch goes on with the cards that it had."""
    if table["game"] != "sim-wiocha":
        return table
    return table | {"options": {"edition": "first"} | table["options"]}


TABLE_STEPS: Steps = {1: _with_saves_migrated, 2: _in_the_first_edition}
