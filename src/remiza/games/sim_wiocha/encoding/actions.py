"""Moves as actions. A target is a second action, or there would be one for every pair of cards."""

from collections.abc import Mapping
from itertools import product
from typing import Any, get_args, get_type_hints

from remiza.core.encoding import Action
from remiza.core.protocol import DONE, PASS
from remiza.games.sim_wiocha.encoding.slots import Slots
from remiza.games.sim_wiocha.model.abilities import Effect
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import Outcome
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules.deeds import END_TURN, REARRANGEMENTS

_HAND_VERBS = ("organise", "give", "play", "set_aside")
# Each names one of the mover's own cards in play first.
_YARD_VERBS = (
    *("collect", "hire", "recall", *REARRANGEMENTS),
    *("attack", "hold_back", "bring_in", *get_args(Outcome)),
)


def _longest(record: type, field: str) -> int:
    """The most items that any pack may put in that field."""
    length: int = get_args(get_type_hints(record, include_extras=True)[field])[1].max_length
    return length


MOST_OPTIONS = _longest(Effect, "options")
_MOST_ABILITIES = _longest(Card, "abilities")


def all_actions(players: int, sizes: Mapping[str, int]) -> list[Action]:
    """In the order of their numbers."""
    seats, yard = range(players), range(sizes["yard"])
    return [
        END_TURN,
        DONE,
        PASS,
        *product(_HAND_VERBS, range(sizes["hand"])),
        *product(_YARD_VERBS, yard),
        *product(["use"], yard, range(_MOST_ABILITIES)),
        *product(["choose"], range(MOST_OPTIONS)),
        *product(["raid"], seats[1:]),
        *product(["target"], ["player"], seats),
        *product(["target"], ["card"], seats, yard),
        *product(["target"], ["announced"], range(sizes["announced"])),
    ]


def spell(view: SimWiochaView, slots: Slots, move: Any) -> tuple[Action, ...]:
    """The one or two actions that make a legal move."""
    verb, *parts = move
    if verb == "choose" and view.choice and view.choice.targets:
        return (_target(slots, view.choice.targets[parts[0]]),)
    if verb == "raid":
        return ((verb, slots.seats[parts[0]]),)
    first: Action
    if verb in _HAND_VERBS:
        first, targets = (verb, slots.hand[parts[0]]), parts[1:]
    elif verb in _YARD_VERBS:
        first, targets = (verb, slots.in_play[parts[0]][1]), parts[1:]
    elif verb == "use":
        first, targets = (verb, slots.in_play[parts[0]][1], parts[1]), parts[2:]
    else:
        return (move,)
    return (first, *(_target(slots, target) for target in targets))


def _target(slots: Slots, number: int) -> Action:
    if number in slots.seats:
        return "target", "player", slots.seats[number]
    if number in slots.announced:
        return "target", "announced", slots.announced[number]
    return "target", "card", *slots.in_play[number]
