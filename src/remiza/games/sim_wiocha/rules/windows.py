"""Announced cards, and the windows in which players answer them or tip a raid."""

from collections.abc import Sequence
from typing import Any

from remiza.core.protocol import PASS, Move, OpenWindow
from remiza.games.sim_wiocha.abilities.aiming import announced_aims
from remiza.games.sim_wiocha.abilities.resolving import begin, names_an_ability
from remiza.games.sim_wiocha.abilities.targets import aimed_numbers
from remiza.games.sim_wiocha.board import queries, strengths
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.duels import is_defending
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import (
    NO_TARGET,
    NOBODY,
    Announcement,
    Pending,
    Raid,
    Window,
)
from remiza.games.sim_wiocha.model.records import org_names
from remiza.games.sim_wiocha.model.views import AnnouncedView, Situation
from remiza.games.sim_wiocha.rules import playing

_OPENED = events.WindowOpened(None)


def open_window(board: Board, announcer: int = NOBODY) -> bool:
    """Opens one for all who might answer by public facts alone, and says whether any might."""
    count, active = len(board.players), board.state.active
    waiting = []
    for turn in range(active, active + count):
        seat = turn % count
        if seat != announcer and (board.players[seat].hand or _table_moves(board, seat)):
            waiting.append(seat)
    if waiting:
        board.state.pending.append(Window(board.new_id(), tuple(waiting)))
        board.tell(_OPENED)
    return bool(waiting)


def describe_window(board: Board) -> OpenWindow | None:
    """The open window's public facts, by which a server paces it."""
    pending = board.state.pending
    if not pending or not isinstance(window := pending[-1], Window):
        return None
    raid, subject = board.raid(), pending[-2]
    concerned = {board.state.active, raid.victim} if raid else set()
    if not isinstance(subject, Announcement):
        return OpenWindow(window.id, tuple(sorted(concerned)), None)
    concerned.update(owner for owner, _ in announced_aims(board, subject) or ())
    if board.cards[subject.card].abilities[subject.ability].reaches_all_rivals:
        concerned.update(board.seats_in())
    return OpenWindow(window.id, tuple(sorted(concerned - {subject.seat})), subject.card)


@handles(Announcement)
class _AnnouncementHandler(Handler[Announcement]):
    def step(self, board: Board, record: Announcement) -> bool:
        if not record.all_passed and open_window(board, record.seat):
            return True
        board.state.pending.pop()
        aims = announced_aims(board, record)
        if aims is None:
            board.tell(events.Fizzled(record.seat, record.card, record.id))
        else:
            board.tell(events.Resolved(record.seat, record.card, record.id, aimed_numbers(aims)))
            board.state.pending.append(begin(board, record, aims))
        return True

    def survives(self, board: Board, record: Announcement, leavers: Sequence[int]) -> bool:
        return record.seat not in leavers

    def show(self, board: Board, record: Announcement, viewer: int | None, seen: Situation) -> None:
        target = None if record.target == NO_TARGET else record.target
        use = (record.id, record.seat, record.card, record.ability, record.source)
        seen.announced += (AnnouncedView(*use, org_names(record.orgs), target),)

    def is_sound(self, board: Board, record: Announcement, beneath: Sequence[Pending]) -> bool:
        return names_an_ability(board, record) and record is not board.state.pending[-1]


@handles(Window)
class _WindowHandler(Handler[Window]):
    def waiting(self, board: Board, record: Window) -> tuple[int, ...]:
        return record.waiting

    def moves(self, board: Board, record: Window, seat: int) -> Sequence[Move]:
        if seat not in record.waiting:
            return ()
        return (*playing.event_moves(board, seat), *_table_moves(board, seat), PASS)

    def play(self, board: Board, record: Window, seat: int, move: Any) -> None:
        verb, pending = move[0], board.state.pending
        if verb == "pass" and len(record.waiting) > 1:
            record.waiting = tuple([other for other in record.waiting if other != seat])
            return
        pending.pop()  # after an answer, its subject opens a new one
        if verb == "pass":
            subject = pending[-1]
            assert isinstance(subject, Announcement | Raid)
            subject.all_passed = True
        elif verb == "play":
            playing.play(board, seat, *move[1:])
        elif verb == "use":
            playing.use_ability(board, seat, *move[1:])
        else:
            _switch_weapon(board, seat, *move)

    def show(self, board: Board, record: Window, viewer: int | None, seen: Situation) -> None:
        seen.prompt, seen.decider = "window", None  # who has passed is private

    def is_sound(self, board: Board, record: Window, beneath: Sequence[Pending]) -> bool:
        return (
            record is board.state.pending[-1]
            and isinstance(beneath[-1], Announcement | Raid)
            and set(record.waiting) <= set(board.seats_in())
        )


def _table_moves(board: Board, seat: int) -> list[Move]:
    """The answers that need no card from the hand."""
    moves = playing.ability_moves(board, seat, in_own_step=False)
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
            stance = strengths.stance_of(board, seat, group)
            for weapon in strengths.ready_weapons(board, group, stance):
                if weapon.id not in raid.held_back:
                    moves.append(("hold_back", weapon.id))
                elif weapon.id not in raid.brought_in:
                    moves.append(("bring_in", weapon.id))
    return moves


def _switch_weapon(board: Board, seat: int, verb: str, weapon: int) -> None:
    raid = board.raid()
    assert raid is not None
    if verb == "hold_back":
        raid.held_back += (weapon,)
    else:
        raid.brought_in += (weapon,)
    event = events.HeldBack if verb == "hold_back" else events.BroughtIn
    for group in board.players[seat].groups:
        for member in group.members:
            if member.gear is not None and member.gear.id == weapon:
                board.tell(event(seat, member.gear.card, [weapon, member.id]))
