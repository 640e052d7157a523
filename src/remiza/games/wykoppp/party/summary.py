"""What the lab counts at a party."""

from collections import Counter

from remiza.core.protocol import Engine, Move, Setup
from remiza.core.summary import Summary
from remiza.games.wykoppp.party.rules import ACTIONS
from remiza.games.wykoppp.party.state import State
from remiza.games.wykoppp.party.view import PartyView


class PartyObserver:
    """Counts the actions that players pick."""

    def __init__(self, engine: Engine[Setup, State, PartyView]) -> None:
        self._engine = engine
        self._actions: Counter[str] = Counter()

    def hear(self, seat: int, move: Move, is_cut_in: bool) -> None:
        """An action is picked in secret, so it is known by its move."""
        if move[0] in ACTIONS:
            self._actions[str(move[0])] += 1

    def summary(self) -> Summary:
        """The length is in rounds. Nobody begins, so places count from seat 0."""
        return Summary(length=self._engine.state.round, first=0, actions=self._actions)
