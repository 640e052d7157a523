"""Players going out, and the end of the game."""

from collections.abc import Sequence

from remiza.core.protocol import Result
from remiza.games.sim_wiocha.economy import settle_debt
from remiza.games.sim_wiocha.pieces import expire_marks
from remiza.games.sim_wiocha.state import (
    END_OF_RAID,
    FATAL_ANGER,
    Announcement,
    Pending,
    Raid,
    SetAside,
    Trigger,
    Turn,
    Window,
)
from remiza.games.sim_wiocha.table import Table, cards_in_play
from remiza.games.sim_wiocha.yard import worth


def oust_the_hated(table: Table) -> None:
    """Called whenever an effect is done."""
    falling = [
        seat
        for seat, player in enumerate(table.players)
        if player.anger >= FATAL_ANGER and not player.out_in_week
    ]
    if not falling or table.state.result is not None:
        return
    if falling == table.seats_in():
        finish_by_ranking(table, "fell_together")
        return
    for seat in falling:
        table.tell("out", seat)
    leave_game(table, falling)


def leave_game(table: Table, seats: Sequence[int]) -> None:
    state = table.state
    for seat in seats:
        player = table.players[seat]
        player.out_in_week = state.week
        player.spent += tuple(cards_in_play(player))
        player.aside += player.hand  # still secret
        player.hand, player.places, player.groups, player.marks = [], [], [], ()
        table.yard_changed(seat)
    left = table.seats_in()
    if len(left) == 1:
        _finish(table, Result(tuple(left), "last_standing"))
        return
    state.pending[:] = [record for record in state.pending if _survives(table, record, seats)]
    if table.raid() is None:
        expire_marks(table.players, END_OF_RAID)
    if state.active in seats:
        state.pending[0] = Turn("end")


def _survives(table: Table, record: Pending, leavers: Sequence[int]) -> bool:
    match record:
        case Window():  # it opens again, for those who are left
            return False
        case Announcement() | Trigger():
            return record.seat not in leavers
        case Raid():
            return table.state.active not in leavers and record.victim not in leavers
        case SetAside():
            return table.state.active not in leavers
        case Turn():
            return True


def finish_by_ranking(table: Table, reason: str) -> None:
    seats = table.seats_in()
    for seat in seats:
        settle_debt(table, seat)
    ranks = {s: (table.players[s].anger, -worth(table, table.players[s])) for s in seats}
    best = min(ranks.values())
    _finish(table, Result(tuple(seat for seat in seats if ranks[seat] == best), reason))


def _finish(table: Table, result: Result) -> None:
    table.state.result = result
    table.state.pending.clear()
    for seat in result.winners:
        table.tell("won", seat, reason=result.reason)
