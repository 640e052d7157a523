"""What a game is to the rest of Remiza: its rules, and the parts that go with them."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Protocol

from msgspec import Struct

from remiza.core.cards import Cards, Face
from remiza.core.chance import Chance
from remiza.core.encoding import Encoding
from remiza.core.errors import RemizaError, quote
from remiza.core.migrations import Steps
from remiza.core.narration import Words
from remiza.core.party import Party
from remiza.core.policies import Bots
from remiza.core.printing import Printing
from remiza.core.protocol import Engine, SetupT, Source, StateT, ViewT
from remiza.core.review import Reviewer
from remiza.core.scenarios import Scenarios
from remiza.core.summary import Observer
from remiza.core.workshop import Workshop


class Game(Protocol[SetupT, StateT, ViewT]):
    """A game subclasses this, and so inherits the absence of the parts that it lacks."""

    id: str
    min_players: int
    max_players: int
    options_type: type[Struct]
    setup_type: type[SetupT]
    state_type: type[StateT]
    view_type: type[ViewT]
    turn_event: str  # the kind that starts a turn, and with it the turn clock
    # By kind, about how long the page takes to play an event out. A table waits for that.
    show_seconds: Mapping[str, float] = MappingProxyType({})
    migrations: Steps = MappingProxyType({})  # of its state

    bots: Bots[SetupT, ViewT]
    words: Words[SetupT, ViewT]
    scenarios: Scenarios[Any, SetupT, StateT, ViewT] | None = None  # the lesson among them
    cards: Cards[SetupT, StateT] | None = None
    workshop: Workshop[SetupT] | None = None
    printing: Printing[SetupT] | None = None
    reviewer: Reviewer[SetupT, StateT, ViewT] | None = None
    # For `remiza.rl`. It takes a setup, and the sizes that a user gave.
    encoding: Callable[[SetupT, object], Encoding[ViewT]] | None = None
    party: Party | None = None  # if everybody moves at once, and writes
    # By the option `rules`, the presets that have an engine, views and bots of their own.
    variants: Mapping[str, "Game[Any, Any, Any]"] = MappingProxyType({})

    def variant(self, options: object) -> "Game[Any, Any, Any]":
        """The game that is played with these options, be they a struct or its plain data."""
        if not self.variants:
            return self
        rules = options.get("rules") if isinstance(options, dict) else getattr(options, "rules", "")
        return self.variants.get(str(rules), self)

    def make_setup(
        self,
        players: int,
        options: Any,  # of its `options_type`
        decks: Sequence[Source] | None,
        packs: Sequence[Source] | None,
    ) -> SetupT:
        """Reads the files, and pins all that a match will need of them."""

    def new_state(self, setup: SetupT) -> StateT:
        """Before any shuffle or roll, which is left to the engine's `start`."""

    def engine(self, setup: SetupT, state: StateT, chance: Chance) -> Engine[SetupT, StateT, ViewT]:
        """For a new state or a saved one. It changes nothing until it is asked to."""

    def observer(self, engine: Engine[SetupT, StateT, ViewT]) -> Observer:
        """What counts a game for the lab, given an engine that has only just started."""

    def faces(self, setup: SetupT) -> Sequence[Face]:
        """As `Cards.faces`, and none if the game has no cards."""
        return self.cards.faces(setup) if self.cards else ()


AnyGame = Game[Any, Any, Any]  # whichever the registry gives


def workshop_of(game: AnyGame) -> Workshop[Any]:
    """Refuses a game that has none."""
    if game.workshop is None:
        raise RemizaError("no-cards", game=game.id)
    return game.workshop


def check_player_count(game: AnyGame, players: object) -> None:
    """Refuses a number that the game cannot seat, and anything that is no number."""
    if type(players) is not int or not game.min_players <= players <= game.max_players:
        raise RemizaError(
            "player-count",
            game=game.id,
            least=game.min_players,
            most=game.max_players,
            given=quote(players),
        )
