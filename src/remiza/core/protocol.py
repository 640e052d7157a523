"""What a game gives to the rest of Remiza."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from os import PathLike
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self

import msgspec
from msgspec import Struct

from remiza.core.chance import Chance
from remiza.core.errors import IllegalMove
from remiza.core.events import Event
from remiza.core.workshop import PrintOrder, Workshop

if TYPE_CHECKING:
    from remiza.core.narration import Narrator

Move = tuple[str | int, ...]
Source = str | PathLike[str]
PASS: Move = ("pass",)
DONE: Move = ("done",)


class Mutable(Struct, gc=False):
    """Plain data that changes. It never links back to what holds it, so it needs no collector."""

    if TYPE_CHECKING:  # msgspec has this fast shallow copy, but its stubs leave it out

        def __copy__(self) -> Self: ...


class Result(Struct, frozen=True):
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


class View(Protocol):
    @property
    def seat(self) -> int | None: ...
    @property
    def active(self) -> int: ...
    @property
    def players(self) -> Sequence[Any]:
        """One for each seat, with at least `out`."""

    @property
    def moves(self) -> tuple[Move, ...]: ...
    @property
    def result(self) -> Result | None: ...


class Engine(Protocol):
    """One game in progress. It trusts its caller: `Match` checks moves against `moves`."""

    setup: Any
    state: Any  # with at least `players` and `result`
    chance: Chance
    events: list[Any]  # of the move that is being made, or was made last

    def start(self) -> None: ...
    def waiting(self) -> tuple[int, ...]: ...
    def moves(self, seat: int) -> tuple[Move, ...]: ...
    def play(self, seat: int, move: Any) -> None: ...
    def view(self, seat: int | None, moves: tuple[Move, ...]) -> Any: ...
    def is_out(self, seat: int) -> bool: ...
    def resign(self, seat: int) -> None: ...
    def window(self) -> OpenWindow | None: ...
    def copy(self) -> Self: ...

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Why a move is not on offer, where the game knows better than "not now"."""

    def check(self) -> None:
        """Raises ValueError if the state breaks an invariant, as a damaged save would."""


class Search(Protocol):
    """One decision, as a problem for `bots/search.py`."""

    @property
    def candidates(self) -> Sequence[Move]:
        """The moves worth trying, with the heuristic's own choice first."""

    def sample(self, luck: Random) -> Any:
        """A world that fits the view."""

    def try_move(self, world: Any, move: Move) -> tuple[float, int]:
        """The chance of winning after that move in a copy of the world, and the moves it took."""


class Summary(Struct):
    """What the lab counts in one finished game."""

    length: int  # in weeks or rounds
    first: int
    actions: Counter[str]
    first_out: int | None = None  # when the first player went out
    anger: Counter[str] = msgspec.field(default_factory=Counter)
    drawn: Sequence[set[str]] = ()  # by seat
    played: Sequence[set[str]] = ()


class LessonStep(NamedTuple):
    seat: int
    wish: Move  # a move, as `Lesson.name` writes it
    says: str = ""  # the learner reads the message `<game>-guide-<says>`


class Lesson(NamedTuple):
    """A guided game: the real engine, in an arranged position, led through a script."""

    start: Callable[[], Engine]
    steps: Sequence[LessonStep]
    name: Callable[[Any, Move], Move] = lambda view, move: move
    then: Mapping[str, object] = {}  # the options of the real game that follows it


# Chooses one of the view's moves, of which there are at least two.
Policy = Callable[[Any, Any, Random], Move]


@dataclass(frozen=True)
class Game:
    id: str
    min_players: int
    max_players: int
    options_type: type[Struct]
    setup_type: type[Setup]
    state_type: type[Struct]
    view_type: type[Struct]
    make_setup: Callable[[int, Any, Sequence[Source] | None, Sequence[Source] | None], Setup]
    new_state: Callable[[Any], Struct]
    engine: Callable[[Any, Any, Chance], Engine]
    # At least `easy`, which is the lesson's rival, and `normal`, which gives hints and stands in.
    policies: Mapping[str, Policy]
    # For the terminal: a view as lines of text, and one of its moves in words.
    describe_view: Callable[[Any, "Narrator"], Iterable[str]]
    describe_move: Callable[[Any, Any, "Narrator"], str]
    # Events by which somebody learns something: no undo crosses one, and no list of moves either.
    revealing_events: frozenset[str]
    # The event that starts a turn, and with it the turn clock.
    turn_event: str
    summarise: Callable[[Any, Sequence[Event]], Summary]
    lesson: Lesson
    # Typst source that follows press/common.typ.
    print_template: Traversable
    # Its data, from a shelf and the decks to print (none is all cards). `icons` names those used.
    print_data: Callable[[PrintOrder, Any, Sequence[Any]], dict[str, Any]]
    workshop: Workshop | None = None
    # If the game has one, it is the `hard` bot.
    search: Callable[[Any, Any], Search] | None = None
    # One-track players, which the lab measures the bots and the rules against.
    scripts: Mapping[str, Policy] = field(default_factory=dict)
    # A move that even a random bot makes as soon as it can.
    chore: Move | None = None
    # Ready-made decks, with those of some packs. A game that has any keeps each seat's in
    # `setup.decks`.
    decks: Callable[[Sequence[Source]], Sequence[Any]] = field(default=lambda packs: ())
    # A setup's cards as people read them.
    faces: Callable[[Any], Sequence[Any]] = field(default=lambda setup: ())
    face_type: type[Struct] = Struct
    # Each seat's secret cards in a state, for the replay.
    hands: Callable[[Any], list[list[str]]] = field(default=lambda state: [])
    # Values that every sentence about a seat may use.
    seat_words: Callable[[Any, int], Mapping[str, str]] = field(default=lambda setup, seat: {})
