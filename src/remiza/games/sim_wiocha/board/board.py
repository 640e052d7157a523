"""What every rule works on: the state, the cards, the luck and the events of this move."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from remiza.core.chance import Chance
from remiza.core.events import Event
from remiza.games.sim_wiocha.model.abilities import Bonus
from remiza.games.sim_wiocha.model.state import Player, Raid, State
from remiza.games.sim_wiocha.setup import SimWiochaSetup


class Holdings(NamedTuple):
    """What follows from which cards a yard has. Kept because every list of moves needs it."""

    cards: frozenset[str]
    orgs: int
    bonuses: tuple[Bonus, ...]
    has_abilities: bool


def cards_in_play(player: Player) -> Iterator[str]:
    for place in player.places:
        yield place.card
    for group in player.groups:
        for member in group.members:
            yield member.card
            if member.gear is not None:
                yield member.gear.card


class Board:
    __slots__ = (
        "_holdings",
        "cards",
        "chance",
        "events",
        "players",
        "setup",
        "state",
        "yard_views",
    )

    def __init__(self, setup: SimWiochaSetup, state: State, chance: Chance) -> None:
        self.setup = setup
        self.cards = setup.cards
        self.state = state
        self.players = state.players
        self.chance = chance
        self.events: list[Event] = []
        self._holdings: dict[int, Holdings] = {}
        self.yard_views: dict[int, Any] = {}  # each with what it was built from; see view.py

    def tell(self, kind: str, seat: int | None, **data: Any) -> None:
        self.events.append(Event(kind, seat, data))

    def whisper(self, kind: str, seat: int, **data: Any) -> None:
        self.events.append(Event(kind, seat, data, seat))

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def raid(self) -> Raid | None:
        pending = self.state.pending
        if len(pending) > 1 and type(record := pending[1]) is Raid:
            return record
        return None

    def seats_in(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.out_in_week]

    def holdings(self, seat: int) -> Holdings:
        holdings = self._holdings.get(seat)
        if holdings is None:
            ids = list(cards_in_play(self.players[seat]))
            orgs, bonuses, has_abilities = 0, tuple[Bonus, ...](), False
            for card in map(self.cards.__getitem__, ids):
                orgs |= card.orgs
                bonuses += card.bonuses
                has_abilities = has_abilities or bool(card.activated)
            holdings = self._holdings[seat] = Holdings(frozenset(ids), orgs, bonuses, has_abilities)
        return holdings

    def yard_changed(self, seat: int) -> None:
        self._holdings.pop(seat, None)
