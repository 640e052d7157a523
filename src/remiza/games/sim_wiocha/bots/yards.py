"""A yard boiled down to the numbers that raids are planned with.

They are read off the yard's view, where the engine has worked out every strength. They are plain
tuples, so that a plan can be looked up by them and need not be made twice.
"""

from collections.abc import Mapping
from typing import NamedTuple

from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.bots.values import Purse, Values
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import Member
from remiza.games.sim_wiocha.model.views import GroupView, YardView

MOST_KEPT = 2000  # entries in any one of a bot's tables of what it has worked out


class Fighter(NamedTuple):
    """A group on one side of a duel."""

    strength: int
    loss: float  # to its owner, if it is kicked
    gear_loss: float  # to its owner, if it is beaten
    id: int
    orgs: int
    foiled: bool
    idle_gain: int  # what it would earn by staying at home


class Building(NamedTuple):
    """A place as a raider sees it."""

    loss: float  # with its workers
    needed: int
    id: int
    orgs: int


class _Cards(NamedTuple):
    """What losing some cards costs, before the anger of the church."""

    loss: float
    church: int


class Members(NamedTuple):
    """What follows from a group's cards alone."""

    own: _Cards
    gear: _Cards
    orgs: int
    has_ability: bool


class Yard:
    """One yard's fighters and buildings. It serves for as long as `fits` says."""

    __slots__ = (
        "_basis",
        "_buildings",
        "_judge",
        "_purse",
        "gang",
        "groups",
        "guard_strengths",
        "guards",
        "places",
        "raiders",
    )

    def __init__(self, judge: "YardJudge", view: YardView) -> None:
        self._judge, self._purse = judge, Purse(0, view.anger, view.debt)
        self._basis = (view.groups, view.places, view.anger + view.anger_due)
        self._buildings: tuple[Building, ...] | None = None
        self.places = view.places
        self.groups = {group.id: group for group in view.groups}
        guards, raiders, gang = [], [], []
        for group in view.groups:
            if group.job or (group.marks and queries.has_mark(group.marks, "away")):
                continue
            guard = self.fighter(group, group.defence)
            guards.append(guard)
            gang.append(group.attack)
            if not group.exhausted and not queries.has_mark(group.marks, "beaten"):
                raiders.append(Fighter(group.attack, *guard[1:]))
        self.guards = tuple(sorted(guards, reverse=True))
        self.raiders = tuple(sorted(raiders))
        self.gang = tuple(sorted(gang))  # what it could raid with in its next turn
        self.guard_strengths = {guard.id: guard.strength for guard in guards}

    def fits(self, view: YardView) -> bool:
        """Whether nothing that it was worked out from has changed."""
        return self._basis == (view.groups, view.places, view.anger + view.anger_due)

    def _loss(self, cards: _Cards) -> float:
        if not cards.church:
            return cards.loss
        return cards.loss + self._judge.values.anger_loss(self._purse, cards.church)

    def fighter(self, group: GroupView, strength: int) -> Fighter:
        """Any of its groups, at that strength."""
        own, gear, orgs, _ = self._judge.members(group.members)
        foiled = bool(group.marks) and queries.has_mark(group.marks, "foiled")
        loss, gear_loss = self._loss(own), self._loss(gear)
        return Fighter(strength, loss, gear_loss, group.id, orgs, foiled, group.income)

    def place_loss(self, number: int) -> float:
        """For a place and its workers' wages, but not the workers themselves."""
        judge = self._judge
        place, weights = next(p for p in self.places if p.id == number), judge.values.weights
        card = judge.cards[place.card]
        wages = max(place.income - (0 if card.jobs else card.income), 0)
        loss = self._loss(judge.losing([place.card])) + wages * weights.wage_weeks
        return loss + weights.empty_jobs if card.jobs else loss

    def buildings(self) -> tuple[Building, ...]:
        """The greatest loss first."""
        if self._buildings is None:
            crews = dict.fromkeys([place.id for place in self.places], 0.0)
            for group in self.groups.values():
                if group.job:
                    worker = self.fighter(group, 0)
                    crews[group.job] += worker.loss + worker.gear_loss
            found = [
                Building(
                    self.place_loss(place.id) + crews[place.id],
                    place.to_demolish - queries.mark_total(place.marks, "demolition"),
                    place.id,
                    self._judge.cards[place.card].orgs,
                )
                for place in self.places
            ]
            self._buildings = tuple(sorted(found, reverse=True))
        return self._buildings


class YardJudge:
    """Makes `Yard`s, and keeps each seat's until it no longer fits."""

    def __init__(self, cards: Mapping[str, Card], values: Values) -> None:
        self.cards, self.values = cards, values
        self._yards: dict[int, Yard] = {}
        self._members: dict[tuple[Member, ...], Members] = {}

    def yard(self, seat: int, view: YardView) -> Yard:
        """The last one made for that seat, if it still fits."""
        kept = self._yards.get(seat)
        if kept is None or not kept.fits(view):
            kept = self._yards[seat] = Yard(self, view)
        return kept

    def losing(self, ids: list[str]) -> _Cards:
        """What it costs to have these cards removed."""
        cards, least = [self.cards[card] for card in ids], self.values.weights.least_loss
        loss = sum([max(self.values.card(card).staying, least) for card in cards])
        return _Cards(loss, sum([card.org == "church" for card in cards]))

    def members(self, members: tuple[Member, ...]) -> Members:
        """Worked out once for each line-up."""
        if (found := self._members.get(members)) is None:
            if len(self._members) > MOST_KEPT:
                self._members.clear()
            first, last = self.cards[members[0].card], self.cards[members[-1].card]
            found = self._members[members] = Members(
                self.losing([member.card for member in members]),
                self.losing([member.gear.card for member in members if member.gear]),
                first.orgs | last.orgs,
                bool(first.activated or last.activated),
            )
        return found
