"""Routes moves to the rules, and runs pending work until somebody must decide."""

from collections.abc import Callable
from typing import Any

from remiza.core.errors import IllegalMove
from remiza.core.protocol import Move, OpenWindow
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.state import Announcement, Raid, SetAside, Trigger, Turn, Window
from remiza.games.sim_wiocha.rules import deeds, playing, turn, windows
from remiza.games.sim_wiocha.rules.ending import leave_game
from remiza.games.sim_wiocha.rules.invariants import check_invariants
from remiza.games.sim_wiocha.rules.raid import stages
from remiza.games.sim_wiocha.rules.refusals import refusal
from remiza.games.sim_wiocha.views.build import SimWiochaView, build_view

# Each does what it can of its record, and returns False when it needs a decision.
_RUNNERS: dict[type, Callable[[Board, Any], bool]] = {
    Turn: turn.run_turn,
    Raid: stages.run_raid,
    Announcement: windows.run_announcement,
    Trigger: playing.run_trigger,
}
_ACTIONS: dict[str, Callable[..., None]] = {
    "organise": deeds.organise,
    "give": deeds.give,
    "move": deeds.move_property,
    "join": deeds.join,
    "split": deeds.split,
    "hire": deeds.hire,
    "recall": deeds.recall,
    "collect": deeds.collect,
    "play": playing.play,
    "use": playing.use_ability,
}


class SimWiochaEngine(Board):
    __slots__ = ()

    def start(self) -> None:
        turn.start_game(self)
        self._run()

    def waiting(self) -> tuple[int, ...]:
        if not self.state.pending:
            return ()
        top = self.state.pending[-1]
        if type(top) is Window:
            return top.waiting
        return (stages.decider(self, top) if type(top) is Raid else self.state.active,)

    def moves(self, seat: int) -> tuple[Move, ...]:
        if not self.state.pending:
            return ()
        top = self.state.pending[-1]
        if type(top) is Window:
            return tuple(windows.window_moves(self, top, seat))
        if type(top) is Turn:
            if seat == self.state.active:
                return tuple(deeds.deed_moves(self, top, seat))
            cut_ins = playing.event_moves(self, seat)
            return (*cut_ins, *playing.ability_moves(self, seat, in_own_step=False))
        if seat not in self.waiting():
            return ()
        if type(top) is Raid:
            return tuple(stages.raid_moves(self, top))
        assert type(top) is SetAside
        return tuple(turn.set_aside_moves(self, top, seat))

    def play(self, seat: int, move: Any) -> None:
        top, verb = self.state.pending[-1], move[0]
        if type(top) is Window:
            self._answer(top, seat, move)
        elif type(top) is Raid:
            stages.play_raid(self, top, seat, move)
        elif type(top) is SetAside:
            turn.play_set_aside(self, top, seat, move)
        else:
            assert type(top) is Turn
            if verb == "end_turn":
                turn.end_deeds(self, top, seat)
            elif verb == "raid":
                stages.declare(self, top, move[1])
            else:
                top.rearrangements += verb in deeds.REARRANGEMENTS
                _ACTIONS[verb](self, seat, *move[1:])
        self._run()

    def _answer(self, window: Window, seat: int, move: Any) -> None:
        if move[0] == "pass":
            windows.pass_window(self, window, seat)
            return
        self.state.pending.pop()  # its subject opens a new one when this answer is dealt with
        if move[0] in _ACTIONS:
            _ACTIONS[move[0]](self, seat, *move[1:])
        else:
            windows.switch_weapon(self, seat, *move)

    def _run(self) -> None:
        pending = self.state.pending
        while pending:
            runner = _RUNNERS.get(type(pending[-1]))
            if runner is None or not runner(self, pending[-1]):
                return

    def resign(self, seat: int) -> None:
        self.tell("resign", seat)
        leave_game(self, [seat])
        self._run()

    def is_out(self, seat: int) -> bool:
        return bool(self.players[seat].out_in_week)

    def view(self, seat: int | None, moves: tuple[Move, ...]) -> SimWiochaView:
        return build_view(self, seat, moves)

    def window(self) -> OpenWindow | None:
        return windows.describe_window(self)

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        return refusal(self, seat, move, self.moves(seat))

    def check(self) -> None:
        check_invariants(self)

    def copy(self) -> "SimWiochaEngine":
        twin = SimWiochaEngine(self.setup, self.state.copy(), self.chance.copy())
        twin.events = self.events[:]
        twin._holdings = self._holdings.copy()
        twin.yard_views = self.yard_views
        return twin
