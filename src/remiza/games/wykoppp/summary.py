"""What the lab counts in a game of Wykoppp!."""

from collections import Counter
from collections.abc import Sequence

from remiza.core.events import Event
from remiza.core.summary import Summary
from remiza.games.wykoppp.rules import ACTIONS
from remiza.games.wykoppp.view import WykopppView


def summarise(end: WykopppView, events: Sequence[Event]) -> Summary:
    """The length is in rounds, and seat 0 always begins."""
    actions = Counter(event.kind for event in events if event.kind in (*ACTIONS, "admin", "pass"))
    return Summary(length=end.round, first=0, actions=actions)
