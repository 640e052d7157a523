"""The engine's loop: it runs the top pending record until somebody must decide."""

from typing import Any

from remiza.core.errors import IllegalMove
from remiza.core.protocol import Move, OpenWindow
from remiza.games.sim_wiocha.abilities.triggers import dispatch
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.handlers import HANDLERS, Handler
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules import ending, turn, windows
from remiza.games.sim_wiocha.rules.invariants import check_invariants
from remiza.games.sim_wiocha.rules.refusals import refusal
from remiza.games.sim_wiocha.views.build import build_view, seat_view


class SimWiochaEngine(Board):
    """A board that can be played on. It knows no kind of record, event or effect by name."""

    __slots__ = ()

    def start(self) -> None:
        """Deals, and plays up to the first decision."""
        turn.start_game(self)
        self.run()

    def waiting(self) -> tuple[int, ...]:
        """The seats that the top record waits for."""
        pending = self.state.pending
        return HANDLERS[type(pending[-1])].waiting(self, pending[-1]) if pending else ()

    def moves(self, seat: int) -> tuple[Move, ...]:
        """What the top record offers to that seat."""
        pending = self.state.pending
        return tuple(HANDLERS[type(pending[-1])].moves(self, pending[-1], seat)) if pending else ()

    def play(self, seat: int, move: Any) -> None:
        """Makes one of `moves(seat)`, and plays on to the next decision."""
        top, heard = self.state.pending[-1], len(self.events)
        handler = HANDLERS[type(top)]
        handler.play(self, top, seat, move)
        if len(self.events) > heard:
            self._after_step(handler, heard)
        self.run()

    def run(self) -> None:
        """Takes steps until somebody must decide, or the game is over."""
        pending, told = self.state.pending, self.events
        while pending:
            handler, heard = HANDLERS[type(pending[-1])], len(told)
            if not handler.step(self, pending[-1]):
                return
            if len(told) > heard:  # nothing that is not told can set off a card or end a game
                self._after_step(handler, heard)

    def _after_step(self, handler: Handler[Any], heard: int) -> None:
        state = self.state
        if state.result is None:
            if not handler.continues_chain:
                state.fired = ()
            dispatch(self, self.events[heard:])
            ending.check_endings(self)

    def resign(self, seat: int) -> None:
        """That seat leaves, whatever is pending."""
        self.tell(events.Resigned(seat))
        ending.leave_game(self, [seat])
        ending.check_endings(self)
        self.run()

    def is_out(self, seat: int) -> bool:
        """Whether the seat has been ousted or has resigned."""
        return bool(self.players[seat].out_in_week)

    def view(self, seat: int | None, moves: tuple[Move, ...]) -> SimWiochaView:
        """What that seat may see, with its moves."""
        return build_view(self, seat, moves)

    def view_from(self, public: SimWiochaView, seat: int, moves: tuple[Move, ...]) -> SimWiochaView:
        """A spectator's view, with what only that seat sees."""
        return seat_view(self, public, seat, moves)

    def window(self) -> OpenWindow | None:
        """The reaction window, if one is open."""
        return windows.describe_window(self)

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Why a move is not on offer."""
        return refusal(self, seat, move, self.moves(seat))

    def check(self) -> None:
        """Raises ValueError if the state breaks an invariant."""
        check_invariants(self)

    def copy(self) -> "SimWiochaEngine":
        """A twin that goes on with the same luck."""
        twin = SimWiochaEngine(self.setup, self.state.copy(), self.chance.copy())
        twin.events = self.events[:]
        twin._holdings = self._holdings.copy()
        twin.yard_views = self.yard_views
        return twin
