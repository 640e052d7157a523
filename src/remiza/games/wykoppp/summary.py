"""What the lab counts in a game of Wykoppp!."""

from collections import Counter

from remiza.core.protocol import Engine, Move, Setup
from remiza.core.summary import Summary
from remiza.games.wykoppp.rules import ACTIONS
from remiza.games.wykoppp.state import State
from remiza.games.wykoppp.view import WykopppView


class WykopppObserver:
    """Counts the actions that players take."""

    def __init__(self, engine: Engine[Setup, State, WykopppView]) -> None:
        self._engine = engine
        self._kinds = Counter(event.kind for event in engine.events)

    def hear(self, seat: int, move: Move, is_cut_in: bool) -> None:
        """An action is known by its event."""
        for event in self._engine.events:
            self._kinds[event.kind] += 1

    def summary(self) -> Summary:
        """The length is in rounds, and seat 0 always begins."""
        actions = Counter({kind: self._kinds[kind] for kind in (*ACTIONS, "admin", "pass")})
        return Summary(length=self._engine.view(None, ()).round, first=0, actions=+actions)
