"""A match: one game in progress, behind the checks that every game shares."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from remiza.core.chance import Chance
from remiza.core.errors import IllegalMove, RemizaError, quote
from remiza.core.events import Event, to_wire
from remiza.core.game import AnyGame
from remiza.core.migrations import SAVE_FORMAT
from remiza.core.party import Party, Stage
from remiza.core.protocol import Engine, Move, OpenWindow, Result, Setup, State, View
from remiza.core.summary import Observer


class Match:
    """Made by `remiza.new_match` or `remiza.loads`."""

    __slots__ = ("_engine", "_game", "_offered", "_told", "_views")

    def __init__(
        self, game: AnyGame, engine: Engine[Setup, State, View], told: Sequence[Event] | None = None
    ) -> None:
        self._game = game
        self._engine = engine
        self._offered: dict[int, tuple[Move, ...]] = {}
        # The last move's events in their public form: made when first asked for, or from a save.
        self._told = told
        self._views: dict[int | None, View] | None = None  # see `share_views`

    @property
    def setup(self) -> Any:
        """Game, options, cards and deck lists: public facts only."""
        return self._engine.setup

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that the game waits for; empty once it is over."""
        return self._engine.waiting()

    @property
    def result(self) -> Result | None:
        """Who has won and why, or None while the game goes on."""
        return self._engine.state.result

    def moves(self, seat: int) -> tuple[Move, ...]:
        """The seat's legal moves, in a stable order. A seat that is not awaited may have some."""
        if type(seat) is not int or not 0 <= seat < self._engine.setup.players:
            raise self._no_such(seat)
        moves = self._offered.get(seat)
        if moves is None:
            moves = self._offered[seat] = self._engine.moves(seat)
        return moves

    def play(self, seat: int, move: Sequence[str | int]) -> None:
        """Makes one of `moves(seat)`, or raises `IllegalMove` and changes nothing."""
        if type(move) is not tuple:
            if not isinstance(move, list | tuple):
                raise IllegalMove("malformed-move", move=quote(move))
            move = tuple(move)
        for part in move:  # True and 1.0 equal 1, so membership alone would let them in
            if type(part) is not str and type(part) is not int:
                raise IllegalMove("malformed-move", move=quote(move))
        if move not in self.moves(seat):
            raise self._refusal(seat, move)
        self._offered = {}
        self._told = self._views = None
        engine = self._engine
        engine.events = []
        engine.play(seat, move)

    def resign(self, seat: int) -> None:
        """That seat leaves, whatever is pending."""
        self.moves(seat)
        if self.result is not None:
            raise IllegalMove("game-over")
        if self._engine.is_out(seat):
            raise IllegalMove("seat-out")
        self._offered = {}
        self._told = self._views = None
        self._engine.events = []
        self._engine.resign(seat)

    def view(self, seat: int | None) -> Any:
        """What that seat may see, with its moves. `None` is a spectator."""
        moves, views = () if seat is None else self.moves(seat), self._views
        if views is None:
            return self._engine.view(seat, moves)
        if seat is not None and seat not in views:
            views[seat] = self._engine.view_from(views[None], seat, moves)
        return views[seat]

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """What happened in the last move, or the set-up, as that seat saw it."""
        if seat is not None:
            self.moves(seat)
        return tuple(event for event in all_events(self) if event.only in (None, seat))

    def copy(self) -> "Match":
        """An independent match that goes on with the same luck."""
        return Match(self._game, self._engine.copy(), self._told)

    def dumps(self) -> str:
        """The match as JSON text for `remiza.loads`. It holds every secret."""
        parts = {"setup": self.setup, **progress_of(self), "events": all_events(self)}
        return msgspec.json.encode(parts).decode()

    def _no_such(self, seat: object) -> RemizaError:
        return IllegalMove("no-such-seat", seat=quote(seat), last=self._engine.setup.players - 1)

    def _refusal(self, seat: int, move: Move) -> IllegalMove:
        if not move or type(move[0]) is not str:
            return IllegalMove("malformed-move", move=quote(move))
        if self.result is not None:
            return IllegalMove("game-over")
        if self._engine.is_out(seat):
            return IllegalMove("seat-out")
        if reason := self._engine.refusal(seat, move):
            return reason
        verbs = dict.fromkeys(str(offered[0]) for offered in self.moves(seat))
        if move[0] in verbs:
            return IllegalMove("bad-target", move=quote(move))
        if seat not in self.waiting:
            return IllegalMove("not-your-move")
        return IllegalMove("not-now", move=quote(move), verbs=", ".join(verbs))


# What follows serves the rest of Remiza. As functions, they stay off the public class.


def progress_of(match: Match) -> dict[str, object]:
    """The part of a save that changes with play."""
    return {"format": SAVE_FORMAT, "state": match._engine.state, "chance": match._engine.chance}


def share_views(match: Match) -> None:
    """Until the next move, each view is built only once, and all share their public parts."""
    match._views = {None: match.view(None)}


def all_events(match: Match) -> Sequence[Event]:
    """The last move's events for every audience, private ones included."""
    if match._told is None:
        events = match._engine.events
        match._told = [to_wire(event) for event in events if event.audience != "rules"]
    return match._told


def event_kinds(match: Match) -> list[str]:
    """Those of `all_events`, at a fraction of the cost."""
    return [event.kind for event in match._engine.events]


def engine_of(match: Match) -> Engine[Any, Any, Any]:
    """With all its secrets."""
    return match._engine


def observer_of(match: Match) -> Observer:
    """The lab's counter for a match that has only just started."""
    return match._game.observer(match._engine)


def open_window(match: Match) -> OpenWindow | None:
    """The reaction window that the game waits in, if it does."""
    return match._engine.window()


def party_of(match: Match) -> Party | None:
    """None unless everybody moves at once in this game."""
    return match._game.party


def secrets_of(match: Match) -> State:
    """The state, for the game's own `Party` to read."""
    return match._engine.state


def stage_of(match: Match) -> Stage:
    """The phase that a party is in."""
    assert match._game.party is not None
    return match._game.party.stage(match._engine.state)


class Checkpoint(NamedTuple):
    """Taken before a move, to tell afterwards whether it was final."""

    luck: Chance
    waiting: tuple[int, ...]
    in_window: bool


def checkpoint(match: Match) -> Checkpoint:
    """For `was_final`."""
    return Checkpoint(match._engine.chance.copy(), match.waiting, open_window(match) is not None)


def was_final(match: Match, seat: int, before: Checkpoint) -> bool:
    """Whether taking back the seat's last move could use what it has taught anybody.

    It asks what has changed rather than what has happened, so no new card or event can slip by.
    """
    return (
        match._engine.chance != before.luck
        or any(event.shows_secret for event in match._engine.events)
        or before.in_window
        or open_window(match) is not None
        or match.waiting not in (before.waiting, (seat,))
    )


def starts_a_turn(match: Match, events: Sequence[Event]) -> bool:
    """Whether a turn begins among those events."""
    return any(event.kind == match._game.turn_event for event in events)


def open_hands(match: Match) -> list[list[str]]:
    """Everybody's secret cards, for a replay."""
    cards = match._game.cards
    return cards.hands(match._engine.state) if cards else []


def is_out(match: Match, seat: int) -> bool:
    """Whether the seat has resigned or been knocked out."""
    return match._engine.is_out(seat)
