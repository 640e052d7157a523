"""A yard boiled down to the numbers that raids are planned with.

They are read off the yard's view, where the engine has worked out every strength. They are frozen,
so that a plan can be looked up by them and need not be made twice.
"""

from collections.abc import Mapping

from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.bots.values import Facts, Purse, Values
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import Member
from remiza.games.sim_wiocha.model.views import GroupView, PlaceView, YardView

MOST_KEPT = 2000  # entries in any one of a bot's tables of what it has worked out


class Fighter(Facts, frozen=True):
    """A group on one side of a duel."""

    strength: int
    loss: float  # to its owner, if it is kicked
    gear_loss: float  # to its owner, if it is beaten
    id: int
    orgs: int
    foiled: bool
    idle_gain: int  # what it would earn by staying at home


class Building(Facts, frozen=True):
    """A place as a raider sees it."""

    loss: float  # with its workers
    needed: int
    id: int
    orgs: int


class Troop(Facts, frozen=True):
    """One group on either side of a duel, and the view that it was read from."""

    seen: GroupView
    attacker: Fighter
    guard: Fighter
    is_home: bool  # neither at work nor away
    is_ready: bool
    has_ability: bool


class Yard:
    """One yard's fighters and buildings. It serves for as long as `fits` says."""

    __slots__ = ("_buildings", "_judge", "anger", "gang", "guards", "raiders", "troops", "view")

    def __init__(self, judge: "YardJudge", view: YardView, last: "Yard | None") -> None:
        self._judge, self.view, self.anger = judge, view, view.anger + view.anger_due
        known = last.troops if last is not None and last.anger == self.anger else {}
        self._buildings: tuple[Building, ...] | None = None
        self.troops: dict[int, Troop] = {}
        guards, raiders, gang = [], [], []
        for group in view.groups:
            troop = known.get(group.id)
            if troop is None or troop.seen != group:
                troop = judge.troop(group, self.anger)
            self.troops[group.id] = troop
            if troop.is_home:
                guards.append(troop.guard)
                gang.append(group.attack)
                if troop.is_ready:
                    raiders.append(troop.attacker)
        self.guards = tuple(sorted(guards, reverse=True))
        self.raiders = tuple(sorted(raiders))
        self.gang = tuple(sorted(gang))  # what it could raid with in its next turn

    def fits(self, view: YardView) -> bool:
        """Whether nothing that it was worked out from has changed."""
        mine = self.view
        return view is mine or (
            view.groups == mine.groups
            and view.places == mine.places
            and view.anger + view.anger_due == self.anger
        )

    def place_loss(self, place: PlaceView) -> float:
        """For a place and its workers' wages, but not the workers themselves."""
        judge = self._judge
        card, weights = judge.cards[place.card], judge.values.weights
        loss = judge.losing((place.card,), self.anger)
        if card.jobs:
            return loss + weights.empty_jobs + place.income * weights.wage_weeks
        guests = place.income - card.income
        return loss + guests * weights.wage_weeks if guests > 0 else loss

    def buildings(self) -> tuple[Building, ...]:
        """The greatest loss first."""
        if self._buildings is None:
            crews: dict[int, float] = {}
            for troop in self.troops.values():
                if job := troop.seen.job:
                    crews[job] = crews.get(job, 0.0) + troop.guard.loss + troop.guard.gear_loss
            found = []
            for place in self.view.places:
                loss, needed = self.place_loss(place) + crews.get(place.id, 0.0), place.to_demolish
                if place.marks:
                    needed -= queries.mark_total(place.marks, "demolition")
                found.append(Building(loss, needed, place.id, self._judge.cards[place.card].orgs))
            self._buildings = tuple(sorted(found, reverse=True))
        return self._buildings


class YardJudge:
    """Makes `Yard`s, and keeps each seat's until it no longer fits."""

    def __init__(self, cards: Mapping[str, Card], values: Values, prize: str | None) -> None:
        self.cards, self.values = cards, values
        self._prize = prize  # the place that a scenario's goal is to demolish
        self._yards: dict[int, Yard] = {}
        self._losses: dict[tuple[tuple[str, ...], int], float] = {}
        self._members: dict[tuple[tuple[Member, ...], int], tuple[float, float, int, bool]] = {}

    def yard(self, seat: int, view: YardView) -> Yard:
        """The last one made for that seat, if it still fits."""
        kept = self._yards.get(seat)
        if kept is None or not kept.fits(view):
            kept = self._yards[seat] = Yard(self, view, kept)
        return kept

    def losing(self, ids: tuple[str, ...], anger: int) -> float:
        """What it costs a player with that much anger to have these cards removed."""
        if (loss := self._losses.get((ids, anger))) is None:
            values, loss, church = self.values, 0.0, 0
            for card in map(self.cards.__getitem__, ids):
                loss += max(values.card(card).staying, values.weights.least_loss)
                loss += values.weights.last_anger * (card.id == self._prize)
                church += card.org == "church"
            loss += values.anger_loss(Purse(0, anger, 0), church) if church else 0.0
            self._losses[ids, anger] = loss
        return loss

    def troop(self, group: GroupView, anger: int) -> Troop:
        """For a group whose owner has that much anger, with what their debt will bring."""
        members, marks = group.members, group.marks
        if (found := self._members.get((members, anger))) is None:
            if len(self._members) > MOST_KEPT:
                self._members.clear()
                self._losses.clear()
            first, last = self.cards[members[0].card], self.cards[members[-1].card]
            found = self._members[members, anger] = (
                self.losing(tuple([member.card for member in members]), anger),
                self.losing(tuple([member.gear.card for member in members if member.gear]), anger),
                first.orgs | last.orgs,
                bool(first.activated or last.activated),
            )
        loss, gear_loss, orgs, has_ability = found
        kinds = [mark.kind for mark in marks] if marks else ()
        foiled = "foiled" in kinds
        return Troop(
            group,
            Fighter(group.attack, loss, gear_loss, group.id, orgs, foiled, group.income),
            Fighter(group.defence, loss, gear_loss, group.id, orgs, foiled, group.income),
            not group.job and "away" not in kinds,
            not group.exhausted and "beaten" not in kinds,
            has_ability,
        )
