"""How a kind of pending record behaves. The engine knows records only through their handlers."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.pending import Pending
from remiza.games.sim_wiocha.model.views import Situation

R = TypeVar("R", bound=Pending)
H = TypeVar("H", bound="Handler[Any]")


class Handler(Generic[R]):
    """One kind of record's step, moves and view. The defaults suit one that only waits."""

    # Whether what it does belongs to a chain of triggers, or starts a new one.
    continues_chain = False
    # Whether `show` depends on the viewer. `seat_view` in views/build.py takes what it adds.
    shows_secrets = False

    def step(self, board: Board, record: R) -> bool:
        """Does a little of the record's work, or returns False if it needs a decision."""
        return False

    def waiting(self, board: Board, record: R) -> tuple[int, ...]:
        """Who must decide, when the record is on top."""
        return (board.state.active,)

    def moves(self, board: Board, record: R, seat: int) -> Sequence[Move]:
        """What that seat may do, when the record is on top."""
        return ()

    def play(self, board: Board, record: R, seat: int, move: Any) -> None:
        """Makes one of those moves."""
        raise NotImplementedError

    def survives(self, board: Board, record: R, leavers: Sequence[int]) -> bool:
        """Whether the record stays when these players leave.

        A question need not: the record beneath it asks again, of those who are left.
        """
        return False

    def show(self, board: Board, record: R, viewer: int | None, seen: Situation) -> None:
        """Adds the record to a view. Records are shown from the bottom, so the top one prompts."""
        raise NotImplementedError

    def is_sound(self, board: Board, record: R, beneath: Sequence[Pending]) -> bool:
        """Whether play could have left this record on those. A save where not is damaged."""
        raise NotImplementedError


HANDLERS: dict[type, Handler[Any]] = {}


def handles(record: type[Pending]) -> Callable[[type[H]], type[H]]:
    """Makes a class the handler of one kind of record."""

    def register(handler: type[H]) -> type[H]:
        HANDLERS[record] = handler()
        return handler

    return register
