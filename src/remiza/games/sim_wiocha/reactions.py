"""Windows, in which players answer an announced card or tip a raid."""

from remiza.core.protocol import PASS, Move, OpenWindow
from remiza.games.sim_wiocha import yard
from remiza.games.sim_wiocha.abilities import ability_moves, aims_of, event_moves, resolve
from remiza.games.sim_wiocha.state import Announcement, Raid, Window
from remiza.games.sim_wiocha.table import Table
from remiza.games.sim_wiocha.targets import is_defending


def open_window(table: Table, announcer: int | None) -> bool:
    """Opens one for all who might answer by public facts alone, and says whether any might."""
    count, active = len(table.players), table.state.active
    waiting = []
    for turn in range(active, active + count):
        seat = turn % count
        if seat != announcer and (table.players[seat].hand or _table_moves(table, seat)):
            waiting.append(seat)
    if waiting:
        table.state.pending.append(Window(table.new_id(), tuple(waiting)))
        table.tell("window", None)
    return bool(waiting)


def run_announcement(table: Table, use: Announcement) -> bool:
    if use.all_passed or not open_window(table, use.seat):
        table.state.pending.pop()
        resolve(table, use)
    return True


def window_moves(table: Table, window: Window, seat: int) -> list[Move]:
    if seat not in window.waiting:
        return []
    return [*event_moves(table, seat), *_table_moves(table, seat), PASS]


def _table_moves(table: Table, seat: int) -> list[Move]:
    """The answers that need no card from the hand."""
    moves = ability_moves(table, seat, in_own_step=False)
    raid = table.raid()
    if raid is None or seat not in (table.state.active, raid.victim):
        return moves
    for group in table.players[seat].groups:
        if group.members[0].gear is None and group.members[-1].gear is None:
            continue
        if seat == raid.victim:
            fights = is_defending(raid, group) and not yard.has_mark(group.marks, "away")
        else:
            fights = raid.stage == "fight" and any(d.attacker == group.id for d in raid.duels)
        if fights:
            for weapon in yard.ready_weapons(table, group, yard.stance_of(table, seat, group)):
                if weapon.id not in raid.held_back:
                    moves.append(("hold_back", weapon.id))
                elif weapon.id not in raid.brought_in:
                    moves.append(("bring_in", weapon.id))
    return moves


def pass_window(table: Table, window: Window, seat: int) -> None:
    window.waiting = tuple([other for other in window.waiting if other != seat])
    if not window.waiting:
        table.state.pending.pop()
        subject = table.state.pending[-1]
        assert isinstance(subject, Announcement | Raid)
        subject.all_passed = True


def switch_weapon(table: Table, seat: int, verb: str, weapon: int) -> None:
    raid = table.raid()
    assert raid is not None
    if verb == "hold_back":
        raid.held_back += (weapon,)
    else:
        raid.brought_in += (weapon,)
    gear = (member.gear for group in table.players[seat].groups for member in group.members)
    table.tell(verb, seat, card=next(each.card for each in gear if each and each.id == weapon))


def describe_window(table: Table) -> OpenWindow | None:
    pending = table.state.pending
    if not pending or not isinstance(window := pending[-1], Window):
        return None
    raid, subject = table.raid(), pending[-2]
    concerned = {table.state.active, raid.victim} if raid else set()
    if not isinstance(subject, Announcement):
        return OpenWindow(window.id, tuple(sorted(concerned)), None)
    concerned.update(owner for owner, _ in aims_of(table, subject) or ())
    if table.cards[subject.card].abilities[subject.ability].reaches_all_rivals:
        concerned.update(table.seats_in())
    return OpenWindow(window.id, tuple(sorted(concerned - {subject.seat})), subject.card)
