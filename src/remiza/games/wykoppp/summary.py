"""What the lab counts in a game of Wykoppp!."""

from collections import Counter
from collections.abc import Sequence

from remiza.core.events import Event
from remiza.core.protocol import Summary
from remiza.games.wykoppp.rules import ACTIONS
from remiza.games.wykoppp.view import WykopppView


def summarise(end: WykopppView, events: Sequence[Event]) -> Summary:
    actions = Counter(event.kind for event in events if event.kind in (*ACTIONS, "admin", "pass"))
    return Summary(length=end.round, first=0, actions=actions)
