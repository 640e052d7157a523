"""Choosing among the deeds of one's own turn."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board import queries, strengths, work
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.bots.appraiser import Appraiser, best_raid
from remiza.games.sim_wiocha.bots.threats import Threats
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import NO_TARGET, Announcement, Turn
from remiza.games.sim_wiocha.model.state import Group
from remiza.games.sim_wiocha.rules.deeds import END_TURN
from remiza.games.sim_wiocha.rules.playing import ready_sources

Scored = tuple[float, Move]

CAUTION = 0.6  # the weight of a feared loss against a sure gain
RAID_THRESHOLD = 0.8
# Hiring needs less than recalling does, so that a worker does not go back and forth.
HIRE_WEEKS, RECALL_WEEKS = 2.5, 4.0


def trick_gain(appraiser: Appraiser, move: Any) -> float:
    """What a `play` or `use` move is worth, less all that it costs."""
    board, seat = appraiser.board, appraiser.me
    price = values.jabol_price(board.players[seat])
    if move[0] == "play":
        card = board.cards[move[1]]
        use = Announcement(0, seat, card.id, 0, 0, card.orgs, move[2] if move[2:] else NO_TARGET)
        # A card that could do much more is worth keeping for its moment.
        patience = 0.3 * max(values.typical_use(card.abilities[0]) - card.cost, 0)
        return (
            appraiser.worth(appraiser.announced(use))
            - strengths.cost_of(board, seat, card) * price
            - 0.2
            - patience
        )
    source = next(each for each in ready_sources(board, seat) if each.id == move[1])
    piece, orgs = source.piece, queries.orgs_of(board, source.piece)
    target = move[3] if move[3:] else NO_TARGET
    use = Announcement(0, seat, source.card.id, move[2], piece.id, orgs, target)
    value = appraiser.worth(appraiser.announced(use))
    value -= source.card.abilities[int(move[2])].cost * price + 0.1
    if source.card.one_use:
        return value - 0.5 * values.card_value(source.card)
    in_own_turn = seat == board.state.active and source.holder is None
    return value - work.own_income(board, piece) if in_own_turn else value


class TurnPlanner:
    def __init__(
        self, board: SimWiochaEngine, seat: int, moves: Sequence[Any], caution: float = CAUTION
    ) -> None:
        self.caution = caution
        self.board = board
        self.seat = seat
        self.player = board.players[seat]
        self.price = values.jabol_price(self.player)
        self.offered: defaultdict[str, list[Any]] = defaultdict(list)
        for move in moves:
            self.offered[move[0]].append(move)

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.board, self.seat)

    @cached_property
    def appraiser(self) -> Appraiser:
        return Appraiser(self.board, self.seat)

    def stages(self) -> tuple[Callable[[], Iterator[Scored]], ...]:
        """In the order that makes the most of a turn. A score above 0 means "do it"."""
        return (self.tricks, self.building, self.arranging, self.raiding, self.work, self.income)

    def choose(self) -> Move:
        for stage in self.stages():
            score, move = max(stage(), key=lambda scored: scored[0], default=(0.0, END_TURN))
            if score > 0:
                return move
        return END_TURN

    def _group(self, group_id: int) -> Group:
        return queries.find_group(self.player, group_id)

    def _holder(self, member_id: int) -> Group:
        return next(g for g in self.player.groups if member_id in (g.id, g.members[-1].id))

    def _strength(self, group: Group) -> int:
        return strengths.strength(self.board, self.seat, group, "defence")

    def tricks(self) -> Iterator[Scored]:
        for move in self.offered["play"] + self.offered["use"]:
            yield trick_gain(self.appraiser, move), move

    def building(self) -> Iterator[Scored]:
        for move in self.offered["organise"]:
            card = self.board.cards[move[1]]
            added = () if card.type == "place" else (strengths.card_strength(card, "defence"),)
            yield self._bargain(card, self.value_in_yard(card), (), added), move
        for move in self.offered["give"]:
            card, group = self.board.cards[move[1]], self._holder(move[2])
            value = values.card_value(card) * (0.4 if group.job and card.is_weapon else 1.0)
            before, bonus = self._strength(group), strengths.card_strength(card, "attack")
            if not group.job:
                value += 0.05 * before + (1.0 if queries.can_act(group) else 0.0)
                value += 1.5 if before < RIOT_EFFECT <= before + bonus else 0.0
            guard = () if group.job else (before + strengths.card_strength(card, "defence"),)
            yield self._bargain(card, value, (group.id,), guard), move

    def _bargain(
        self, card: Card, value: float, without: tuple[int, ...], added: tuple[int, ...]
    ) -> float:
        """The gain for each jabol spent, since jabol is what runs out."""
        cost = strengths.cost_of(self.board, self.seat, card)
        value += self.caution * self.threats.relief(without, added, cost)
        return (value - 0.7 * cost * self.price) / (cost + 1)

    def value_in_yard(self, card: Card) -> float:
        board, seat, player = self.board, self.seat, self.player
        value = values.card_value(card)
        income = work.weekly_income(board, seat) - work.upkeep(board, seat)
        if card.upkeep and card.upkeep > income + card.income:
            value -= values.anger_loss(player, 1)  # it would be paid for with debt
        hunger = max(1.35 - 0.09 * income, 0.4) * self.price  # for more income
        if card.jobs:
            idle = sum(not group.job for group in player.groups) - self._free_jobs()
            idle += sum(board.cards[each].type == "crowd" for each in player.hand) // 2
            hands = min(card.jobs, max(idle - 1, 0) * 0.6 + (0.8 if idle >= 0 else 0.3))
            value += hands * (card.income + 0.4) * (values.WEEKS_AHEAD - 1) * hunger
        elif card.income:
            value += card.income * values.WEEKS_AHEAD * (hunger - 1)
        if card.type == "crowd" and self._free_jobs() > 0:
            value += hunger * (2.5 if card.trade or card.works_at else 1.2)
        if card.orgs & ~board.holdings(seat).orgs:
            value += 1.5  # it lets its organisation's events be played
        return value

    def _free_jobs(self) -> int:
        jobs = sum(self.board.cards[place.card].jobs for place in self.player.places)
        return jobs - sum(bool(group.job) for group in self.player.groups)

    def arranging(self) -> Iterator[Scored]:
        for move in self.offered["join"]:
            person, crowd = self._group(move[1]), self._group(move[2])
            if person.exhausted == crowd.exhausted:
                yield self._merit_of_leading(person, crowd), move
        turn = self.board.state.pending[0]
        # Only as the first rearrangement, so that no join is ever undone in the same turn.
        if isinstance(turn, Turn) and not turn.rearrangements:
            for move in self.offered["split"]:
                group = self._group(move[1])
                parts = [Group(m.id, (m,), group.exhausted) for m in group.members]
                apart = tuple(map(self._strength, parts))
                if all(m.gear is None for m in group.members):
                    yield self.caution * self.threats.relief((group.id,), apart) - 6.0, move
        for move in self.offered["move"]:
            yield self._merit_of_handover(move[1], move[2]), move

    def _merit_of_leading(self, person: Group, crowd: Group) -> float:
        board = self.board
        leader, mob = self._strength(person), self._strength(crowd)
        merit = self.caution * self.threats.relief((person.id, crowd.id), (leader + mob,))
        merit += 0.5 * min(leader, mob) - 0.3
        merit += 2.0 if max(leader, mob) < RIOT_EFFECT <= leader + mob else 0.0
        merit += 1.0 if queries.orgs_of(board, person) & ~queries.orgs_of(board, crowd) else 0.0
        # A leader who has a deed of its own would keep the crowd at home.
        return merit - (
            2.0 if work.own_income(board, person) or queries.has_ability(board, person) else 0
        )

    def _merit_of_handover(self, gear_id: int, member_id: int) -> float:
        """Property only ever goes from a worker to a fighter with empty hands."""
        receiver = self._holder(member_id)
        if receiver.job or any(m.id == member_id and m.gear for m in receiver.members):
            return -1.0
        for group in self.player.groups:
            if group.job and any(m.gear and m.gear.id == gear_id for m in group.members):
                return 1.0 + self._strength(receiver)
        return -1.0

    def raiding(self) -> Iterator[Scored]:
        if self.offered["raid"]:
            value, victim = best_raid(self.board, self.seat, self.appraiser.stakes)
            if victim != self.seat:
                yield value - RAID_THRESHOLD, ("raid", victim)

    def work(self) -> Iterator[Scored]:
        board, seat = self.board, self.seat
        for move in self.offered["hire"]:
            group = self._group(move[1])
            wage = work.wage(board, seat, queries.find_place(self.player, move[2]), group)
            gain = (wage - work.own_income(board, group)) * HIRE_WEEKS * self.price
            gain -= 0.7 * self._strength(group) + 3.0 * queries.has_ability(board, group)
            yield gain + self.caution * min(self.threats.relief(without=(group.id,)), 0.0), move
        for move in self.offered["recall"]:
            group = self._group(move[1])
            wage = work.wage(board, seat, queries.find_place(self.player, group.job), group)
            gain = self.caution * self.threats.relief(added=(self._strength(group),))
            yield gain + 0.5 * self._strength(group) - wage * RECALL_WEEKS * self.price, move

    def income(self) -> Iterator[Scored]:
        """Takes a card's income, unless its ability may be needed against a raid."""
        for move in self.offered["collect"]:
            sources = [s for s in ready_sources(self.board, self.seat) if s.piece.id == move[1]]
            answers = any(a.timing == "any" for s in sources for _, a in s.card.activated)
            yield (2.0 - self.threats.now if answers else 1.0), move
