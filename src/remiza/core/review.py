"""What a game gives for the review of a finished match, from one seat's side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from remiza.core.events import Event
from remiza.core.protocol import Engine, SetupT, StateT, ViewT


class Witnessed(NamedTuple):
    """One change to a table, as one seat saw it. It holds no secret of any other seat."""

    events: Sequence[Event]
    view: bytes | None  # a spectator's, as JSON, after a change that everybody saw
    hand: Sequence[str]
    is_by_hand: bool  # a person sent it, perhaps this seat's. The events tell whose move it was
    is_own_pass: bool  # this seat's person passed, and neither a clock nor a bot did it for them


class Instalment(NamedTuple):
    """A review as far as it has got."""

    report: bytes  # as JSON, for the page
    rest: bytes | None  # the work that is left, if any


@dataclass(frozen=True)
class Reviewer(Generic[SetupT, StateT, ViewT]):
    """Each call is a short job. They count work and not time, so a review always repeats."""

    begin: Callable[[SetupT, int, Iterable[Witnessed]], Instalment]
    go_on: Callable[[SetupT, bytes], Instalment]
    # A moment that the report names, with the hidden cards and the luck dealt afresh.
    deal_again: Callable[[SetupT, int, Iterable[Witnessed], str], Engine[SetupT, StateT, ViewT]]
