"""What an engine is, and the plain data that passes between it and the rest of Remiza."""

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar

from msgspec import Struct

from remiza.core.chance import Chance
from remiza.core.errors import IllegalMove
from remiza.core.events import GameEvent

Move = tuple[str | int, ...]
Source = str | PathLike[str]
PASS: Move = ("pass",)
DONE: Move = ("done",)


class Mutable(Struct, gc=False):
    """Plain data that changes. It never links back to what holds it, so it needs no collector."""

    if TYPE_CHECKING:  # msgspec has this fast shallow copy, but its stubs leave it out

        def __copy__(self) -> Self: ...


class Result(Struct, frozen=True):
    """How a game ended. Several `winners` share a tie."""

    winners: tuple[int, ...]
    reason: str


class OpenWindow(Struct, frozen=True):
    """The public facts of a reaction window, by which a server paces it."""

    id: int
    concerned: tuple[int, ...]
    card: str | None


class Setup(Struct, frozen=True, dict=True, weakref=True):
    """A match's public facts. Each game adds its `options`, and its cards if it has any."""

    game: str
    players: int


class State(Protocol):
    """All of a game that changes, secrets included, as data that msgspec can store."""

    @property
    def result(self) -> Result | None:
        """None until the game is over."""


class View(Protocol):
    """What one seat may see. It is all that a bot or a client gets."""

    @property
    def seat(self) -> int | None:
        """None for a spectator."""

    @property
    def active(self) -> int:
        """Whose turn it is, which need not be whose decision."""

    @property
    def players(self) -> Sequence[object]:
        """One for each seat, with at least `out`."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The viewer's own."""

    @property
    def result(self) -> Result | None:
        """None until the game is over."""


SetupT = TypeVar("SetupT", bound=Setup)
StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT", bound=View)
_SetupT_co = TypeVar("_SetupT_co", bound=Setup, covariant=True)
_StateT_co = TypeVar("_StateT_co", bound=State, covariant=True)
_ViewT_co = TypeVar("_ViewT_co", bound=View, covariant=True)


class Engine(Protocol[_SetupT_co, _StateT_co, _ViewT_co]):
    """One game in progress. It trusts its caller: `Match` checks moves against `moves`."""

    chance: Chance
    events: list[GameEvent]  # of the last move; `Match` empties it before the next

    @property
    def setup(self) -> _SetupT_co:
        """It never changes, so copies share it."""

    @property
    def state(self) -> _StateT_co:
        """With the setup and the luck, it is all that a save needs."""

    def start(self) -> None:
        """Sets up a new state, and runs to the first decision."""

    def waiting(self) -> tuple[int, ...]:
        """The seats without which the game cannot go on; none once it is over."""

    def moves(self, seat: int) -> tuple[Move, ...]:
        """In a stable order, with the one that declines last."""

    def play(self, seat: int, move: Move) -> None:
        """Makes a move that is on offer, and runs to the next decision."""

    def view(self, seat: int | None, moves: tuple[Move, ...]) -> _ViewT_co:
        """It is given the seat's moves, which `Match` has already."""

    def view_from(self, public: Any, seat: int, moves: tuple[Move, ...]) -> _ViewT_co:
        """The same as `view`, sharing what it can with a spectator's view of this position."""

    def is_out(self, seat: int) -> bool:
        """Whether the seat has resigned or been knocked out."""

    def resign(self, seat: int) -> None:
        """Takes out a seat that is still in, whatever is pending."""

    def window(self) -> OpenWindow | None:
        """The reaction window that the game waits in, if it does."""

    def copy(self) -> Self:
        """One that shares nothing that can change."""

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Why a move is not on offer, where the game knows better than "not now"."""

    def check(self) -> None:
        """Raises ValueError if the state breaks an invariant, as a damaged save would."""
