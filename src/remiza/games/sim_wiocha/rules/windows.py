"""Windows, in which players answer an announced card or tip a raid."""

from remiza.core.protocol import PASS, Move, OpenWindow
from remiza.games.sim_wiocha.abilities.targets import is_defending
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.state import Announcement, Raid, Window
from remiza.games.sim_wiocha.rules.playing import ability_moves, aims_of, event_moves, resolve


def open_window(board: Board, announcer: int | None) -> bool:
    """Opens one for all who might answer by public facts alone, and says whether any might."""
    count, active = len(board.players), board.state.active
    waiting = []
    for turn in range(active, active + count):
        seat = turn % count
        if seat != announcer and (board.players[seat].hand or _table_moves(board, seat)):
            waiting.append(seat)
    if waiting:
        board.state.pending.append(Window(board.new_id(), tuple(waiting)))
        board.tell("window", None)
    return bool(waiting)


def run_announcement(board: Board, use: Announcement) -> bool:
    if use.all_passed or not open_window(board, use.seat):
        board.state.pending.pop()
        resolve(board, use)
    return True


def window_moves(board: Board, window: Window, seat: int) -> list[Move]:
    if seat not in window.waiting:
        return []
    return [*event_moves(board, seat), *_table_moves(board, seat), PASS]


def _table_moves(board: Board, seat: int) -> list[Move]:
    """The answers that need no card from the hand."""
    moves = ability_moves(board, seat, in_own_step=False)
    raid = board.raid()
    if raid is None or seat not in (board.state.active, raid.victim):
        return moves
    for group in board.players[seat].groups:
        if group.members[0].gear is None and group.members[-1].gear is None:
            continue
        if seat == raid.victim:
            fights = is_defending(raid, group) and not queries.has_mark(group.marks, "away")
        else:
            fights = raid.stage == "fight" and any(d.attacker == group.id for d in raid.duels)
        if fights:
            for weapon in queries.ready_weapons(
                board, group, queries.stance_of(board, seat, group)
            ):
                if weapon.id not in raid.held_back:
                    moves.append(("hold_back", weapon.id))
                elif weapon.id not in raid.brought_in:
                    moves.append(("bring_in", weapon.id))
    return moves


def pass_window(board: Board, window: Window, seat: int) -> None:
    window.waiting = tuple([other for other in window.waiting if other != seat])
    if not window.waiting:
        board.state.pending.pop()
        subject = board.state.pending[-1]
        assert isinstance(subject, Announcement | Raid)
        subject.all_passed = True


def switch_weapon(board: Board, seat: int, verb: str, weapon: int) -> None:
    raid = board.raid()
    assert raid is not None
    if verb == "hold_back":
        raid.held_back += (weapon,)
    else:
        raid.brought_in += (weapon,)
    gear = (member.gear for group in board.players[seat].groups for member in group.members)
    board.tell(verb, seat, card=next(each.card for each in gear if each and each.id == weapon))


def describe_window(board: Board) -> OpenWindow | None:
    pending = board.state.pending
    if not pending or not isinstance(window := pending[-1], Window):
        return None
    raid, subject = board.raid(), pending[-2]
    concerned = {board.state.active, raid.victim} if raid else set()
    if not isinstance(subject, Announcement):
        return OpenWindow(window.id, tuple(sorted(concerned)), None)
    concerned.update(owner for owner, _ in aims_of(board, subject) or ())
    if board.cards[subject.card].abilities[subject.ability].reaches_all_rivals:
        concerned.update(board.seats_in())
    return OpenWindow(window.id, tuple(sorted(concerned - {subject.seat})), subject.card)
