"""A table that takes up a finished game from one of its moments, with bots for all the others."""

import msgspec
from msgspec.structs import replace

from remiza.core.briefs import Brief, Title
from remiza.core.match import Match, open_window
from remiza.core.text import translate
from remiza.server import messages
from remiza.server.room import lobby
from remiza.server.room.table import COVERING_BOT, Draft, Table


def new_table_for(old: Table, seat: int, match: Match) -> messages.NewTable:
    """Bots keep their levels and characters, and `normal` stands in for other people."""
    seats = [each.bot or COVERING_BOT for each in old.seats]
    seats[seat] = messages.HUMAN
    settings = replace(old.settings, pace=None, clock=0, locked=True)
    options, name = msgspec.to_builtins(match.setup.options), str(old.seats[seat].name)
    return messages.NewTable(old.game, name, seats, options, msgspec.to_builtins(settings))


def begin(draft: Draft, old: Table, seat: int, match: Match) -> None:
    """Its kind is `retry` whatever the game was, so it wins no chapter and solves no puzzle."""
    table, window = draft.table, open_window(match)
    for index, each in enumerate(old.seats):
        table.change_seat(index, name=each.name)
    # By default a lone player is passed for in others' affairs, which would skip this very moment.
    is_bystander = window is not None and seat not in window.concerned
    table.change_seat(seat, asks="all" if is_bystander else old.seats[seat].asks)
    title = Title(pl=translate("pl", "scenario-retry"), en=translate("en", "scenario-retry"))
    brief = old.scenario or Brief(id="retry", kind="retry", players=len(old.seats), title=title)
    table.scenario = replace(brief, kind="retry", is_own=False, rewards=(), puzzle=None)
    lobby.begin(draft, match)
