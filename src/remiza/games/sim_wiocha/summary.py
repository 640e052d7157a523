"""What the lab counts in a game of Sim Wiocha."""

from collections import Counter
from collections.abc import Sequence

from remiza.core.events import Event
from remiza.core.summary import Summary
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules.refusals import HAND_VERBS

_ACTIONS = frozenset({*HAND_VERBS, "use", "join", "split", "move", "hire", "recall", "raid"})


def summarise(end: SimWiochaView, events: Sequence[Event]) -> Summary:
    """Deeds, outcomes, anger by its cause, and which cards each seat drew and played."""
    actions, anger = Counter[str](), Counter[str]()
    drawn = [set[str]() for _ in end.players]
    played = [set[str]() for _ in end.players]
    for event in events:
        if event.seat is None:
            continue
        if event.kind in _ACTIONS:
            actions[event.kind] += 1
        if event.kind in HAND_VERBS:
            played[event.seat].add(event.data["card"])
        elif event.kind == "drawn":
            drawn[event.seat].update(event.data["cards"])
        elif event.kind == "order":
            actions[event.data["outcome"]] += 1
        elif event.kind == "anger":
            anger[event.data["cause"]] += event.data["amount"]
    first_out = min((yard.out_in_week for yard in end.players if yard.out), default=None)
    outs = {} if first_out is None else {first_out: 1}
    return Summary(end.week, end.first, actions, {"first_out": outs, "anger": anger}, drawn, played)
