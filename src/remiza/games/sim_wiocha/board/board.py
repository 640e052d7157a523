"""What every rule works on: the state, the cards, the luck and the events of this move."""

from typing import Any

from msgspec import Struct

from remiza.core.chance import Chance
from remiza.core.events import GameEvent
from remiza.games.sim_wiocha.model.abilities import Bonus
from remiza.games.sim_wiocha.model.pending import Raid
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.state import Player, State

Strengths = tuple[int, int, int]  # outside a raid, in attack and in defence


class Holdings(Struct, frozen=True):
    """What follows from which cards a yard has. Kept because every list of moves needs it."""

    cards: frozenset[str]
    orgs: int
    bonuses: tuple[Bonus, ...]  # all that reach this yard, wherever they come from
    discounts: tuple[Bonus, ...]  # those of them that change a cost
    timings: frozenset[str]  # of all its cards' abilities
    has_deeds: bool  # any that could be used while nothing is pending
    strengths: dict[tuple[str, str], Strengths]  # of its groups, filled in by strengths.py


def cards_in_play(player: Player) -> list[str]:
    """The ids of a yard's places, crowds, persons and property."""
    cards = [place.card for place in player.places]
    for group in player.groups:
        for member in group.members:
            cards.append(member.card)
            if member.gear is not None:
                cards.append(member.gear.card)
    return cards


class Board:
    """One game in progress. Whoever adds a card to a yard or takes one calls `yard_changed`."""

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
        self.events: list[GameEvent] = []
        self._holdings: dict[int, Holdings] = {}
        self.yard_views: dict[int, Any] = {}  # each with what it was built from; see views/yards.py

    def tell(self, event: GameEvent) -> None:
        """Records what has just happened. Cards that listen for it hear of it after this step."""
        self.events.append(event)

    def new_id(self) -> int:
        """A number for a card, an announcement or a window."""
        self.state.last_id += 1
        return self.state.last_id

    def raid(self) -> Raid | None:
        """The raid in progress, whatever lies on top of it."""
        pending = self.state.pending
        if len(pending) > 1 and type(record := pending[1]) is Raid:
            return record
        return None

    def seats_in(self) -> list[int]:
        """Those who are not out, in the order of seats."""
        return [seat for seat, player in enumerate(self.players) if not player.out_in_week]

    def rivals(self, seat: int) -> list[int]:
        """Those who are in, and are neither that seat nor its allies."""
        side = self.setup.sides[seat]
        return [s for s, p in enumerate(self.players) if not p.out_in_week and s not in side]

    def in_turn_order(self, seats: list[int], first: int) -> list[int]:
        """The seats as they come round the table, starting from `first`."""
        return sorted(seats, key=lambda seat: (seat - first) % len(self.players))

    def region_cards(self) -> tuple[str, ...]:
        """Cards that nobody owns, whose bonuses and triggers work as if every yard had them."""
        news, twist = self.state.news, self.setup.twist.cards
        return (*twist, news.now) if news and news.now else twist

    def holdings(self, seat: int) -> Holdings:
        """The summary of a yard's cards, worked out once for each change to them."""
        holdings = self._holdings.get(seat)
        if holdings is None:
            holdings = self._holdings[seat] = self._sum_up(seat)
        return holdings

    def _sum_up(self, seat: int) -> Holdings:
        ids = cards_in_play(self.players[seat])
        orgs, bonuses, timings = 0, list[Bonus](), frozenset[str]()
        has_deeds = False
        for card in map(self.cards.__getitem__, (*ids, *self.region_cards())):
            orgs |= card.orgs
            if card.bonuses:
                bonuses += [bonus for bonus in card.bonuses if bonus.scope != "rivals"]
            if card.abilities:
                timings |= card.timings
                has_deeds = has_deeds or card.has_quiet_deed
        if self.setup.bonuses_cross_yards:
            bonuses += self._bonuses_from_others(seat)
        discounts = tuple([bonus for bonus in bonuses if bonus.stat == "discount"])
        return Holdings(frozenset(ids), orgs, tuple(bonuses), discounts, timings, has_deeds, {})

    def _bonuses_from_others(self, seat: int) -> list[Bonus]:
        side = self.setup.sides[seat]
        return [
            bonus
            for other, player in enumerate(self.players)
            if other != seat
            for card in cards_in_play(player)
            for bonus in self.cards[card].bonuses
            if bonus.scope == "region" or (bonus.scope == "rivals" and other not in side)
        ]

    def yard_changed(self, seat: int) -> None:
        """Forgets what was worked out from that yard's cards."""
        if self.setup.bonuses_cross_yards:
            self._holdings.clear()
        else:
            self._holdings.pop(seat, None)

    def region_changed(self) -> None:
        """Forgets what was worked out from any cards."""
        self._holdings.clear()
