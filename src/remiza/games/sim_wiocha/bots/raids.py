"""Planning a raid: whom to pair with whom, and what the winners should do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from remiza.games.sim_wiocha.board import queries, strengths, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.model.pending import Order, Raid
from remiza.games.sim_wiocha.model.state import Group
from remiza.games.sim_wiocha.rules.raid.outcomes import sieges

# By the margin of a duel, the chance that a card from the defender's hand turns it round.
UPSET_CHANCE = (0.25, 0.15, 0.06)


class Fighter(NamedTuple):
    strength: int
    loss: float  # to its owner, if it is kicked
    gear_loss: float  # to its owner, if it is beaten
    id: int
    orgs: int
    protection: int
    foiled: bool
    idle_gain: float  # what it would earn by staying at home


class Winner(NamedTuple):
    effect: int
    kick: float
    id: int
    orgs: int


class Building(NamedTuple):
    id: int
    needed: int
    loss: float
    orgs: int
    protection: int


Pairing = list[tuple[Fighter, Fighter | None]]


class Losses(NamedTuple):
    victim: float
    raider: float


def fighter(board: Board, seat: int, group: Group, stance: strengths.Stance) -> Fighter:
    player = board.players[seat]
    return Fighter(
        strengths.strength(board, seat, group, stance),
        values.group_loss(board, player, group),
        values.gear_loss(board, player, group),
        group.id,
        queries.orgs_of(board, group),
        queries.protection(board, seat, group),
        queries.has_mark(group.marks, "foiled"),
        work.own_income(board, group),
    )


class RaidPlanner:
    """Judges raids by one player on another."""

    def __init__(self, board: Board, raider: int, victim: int, extra_demolition: int = 0) -> None:
        self.board = board
        self.raider = raider
        self.victim = victim
        self.yard = board.players[victim]
        self.defenders = [
            fighter(board, victim, g, "defence") for g in queries.defenders(self.yard)
        ]
        self.defenders.sort(reverse=True)
        self.extra_demolition = extra_demolition
        self._buildings: list[Building] | None = None

    def buildings(self) -> list[Building]:
        if self._buildings is None:
            board, player, self._buildings = self.board, self.yard, []
            for place in player.places:
                loss = values.place_loss(board, self.victim, place)
                for worker in queries.workers(player, place):
                    loss += values.group_loss(board, player, worker)
                    loss += values.gear_loss(board, player, worker)
                needed = strengths.effect_to_demolish(board, self.victim, place)
                needed -= queries.mark_total(place.marks, "demolition")
                orgs = board.cards[place.card].orgs
                self._buildings.append(
                    Building(
                        place.id, needed, loss, orgs, queries.protection(board, self.victim, place)
                    )
                )
        return self._buildings

    # Pairing

    def ready_attackers(self) -> list[Fighter]:
        groups = queries.raiders(self.board.players[self.raider])
        return [fighter(self.board, self.raider, group, "attack") for group in groups]

    def pairing_of(self, raid: Raid) -> Pairing:
        player, by_id = self.board.players[self.raider], {d.id: d for d in self.defenders}
        return [
            (
                fighter(
                    self.board, self.raider, queries.find_group(player, duel.attacker), "attack"
                ),
                by_id.get(duel.defender),
            )
            for duel in raid.duels
        ]

    def best_pairing(
        self, fixed: Pairing, attackers: list[Fighter], weight: float, must_pair: bool = False
    ) -> tuple[float, Pairing]:
        """The pairs to add to those already fixed, and the worth of the whole raid."""
        taken = [defender for _, defender in fixed]
        free = [defender for defender in self.defenders if defender not in taken]
        best: tuple[float, Pairing] = (-1e9, [])
        tried: list[Pairing] = []
        for added in _pairings(sorted(attackers), free, must_pair):
            if (fixed or added) and added not in tried:
                tried.append(added)
                losses = self.losses(fixed + added)
                value = weight * losses.victim - losses.raider - self._risk(fixed + added)
                if value > best[0]:
                    best = (value, added)
        return best

    def _risk(self, pairing: Pairing) -> float:
        risk = 0.0
        for attacker, defender in pairing:
            risk += attacker.idle_gain
            if (
                defender
                and self.yard.hand
                and queries.may_attack(attacker.orgs, defender.protection)
            ):
                margin = attacker.strength - defender.strength
                if 0 <= margin < len(UPSET_CHANCE):
                    risk += UPSET_CHANCE[margin] * (attacker.loss + attacker.gear_loss)
        return risk

    def losses(self, pairing: Pairing) -> Losses:
        """What each side stands to lose if these duels are fought now."""
        to_victim = to_raider = 0.0
        winners: list[Winner] = []
        paired = feuds = 0
        for attacker, defender in pairing:
            if defender is None:
                if not attacker.foiled:
                    winners.append(Winner(attacker.strength, 0.0, attacker.id, attacker.orgs))
                continue
            paired += 1
            margin = attacker.strength - defender.strength
            if not queries.may_attack(attacker.orgs, defender.protection):
                continue
            if margin < 0:
                to_raider += attacker.loss + attacker.gear_loss
            elif margin > 0 and not attacker.foiled:
                to_victim += defender.gear_loss + 0.4 * defender.strength
                feuds += queries.is_feud(attacker.orgs, defender.orgs)
                winners.append(Winner(margin, defender.loss, attacker.id, attacker.orgs))
        if winners:
            to_victim += self.best_orders(winners, paired == len(self.defenders), anger=feuds)[0]
        return Losses(to_victim, to_raider)

    # Outcomes

    def best_orders(
        self,
        winners: list[Winner],
        all_paired: bool,
        damage: int = 0,
        anger: int = 0,
        pooled: dict[int, int] | None = None,
    ) -> tuple[float, list[Order]]:
        """Orders for these winners, on top of the damage, anger and demolition already ordered."""
        best = self._without_demolition(winners, all_paired, damage, anger)
        if not all_paired:
            return best
        for building in self.buildings():
            missing = building.needed - self.extra_demolition - (pooled or {}).get(building.id, 0)
            if pooled and building.id in pooled and missing <= 0:
                continue
            crew = _demolition_crew(winners, building, missing)
            if not crew:
                continue
            feud = any(queries.is_feud(winner.orgs, building.orgs) for winner in crew)
            rest = [winner for winner in winners if winner not in crew]
            value, orders = self._without_demolition(rest, True, damage, anger + feud)
            if value + building.loss > best[0]:
                wreckers = [Order(winner.id, "demolish", building.id) for winner in crew]
                best = (value + building.loss, wreckers + orders)
        return best

    def _without_demolition(
        self, winners: list[Winner], may_riot: bool, damage: int, anger: int
    ) -> tuple[float, list[Order]]:
        """Starts with everybody smashing, and moves each to a riot or a kick if that hurts more."""
        cap = self.board.setup.options.riot_cap
        riots_left = len(winners) if cap is None else cap
        damage += sum([winner.effect for winner in winners])
        harm, kicks = values.payment_loss(self.yard, damage, anger), 0.0
        orders = []
        for winner in sorted(winners):
            rest = damage - winner.effect
            riot = kick = -1.0
            if may_riot and riots_left and winner.effect >= RIOT_EFFECT:
                riot = values.payment_loss(self.yard, rest, anger + 1)
            if winner.kick:
                kick = values.payment_loss(self.yard, rest, anger) + winner.kick
            if riot >= max(harm, kick):
                harm, damage, anger, riots_left = riot, rest, anger + 1, riots_left - 1
                orders.append(Order(winner.id, "riot"))
            elif kick > harm:
                harm, damage, kicks = kick - winner.kick, rest, kicks + winner.kick
                orders.append(Order(winner.id, "kick"))
            else:
                orders.append(Order(winner.id, "smash"))
        return harm + kicks, orders

    def next_order(self, raid: Raid) -> Order:
        given = {order.group: order for order in raid.orders}
        winners, pooled = [], dict[int, int]()
        damage = anger = 0
        for duel, (attacker, defender) in zip(raid.duels, self.pairing_of(raid), strict=True):
            order = given.get(duel.attacker)
            if order is None and duel.winner == duel.attacker:
                kick = defender.loss if defender else 0.0
                winners.append(Winner(duel.effect, kick, attacker.id, attacker.orgs))
            elif order is not None:
                damage += duel.effect if order.outcome == "smash" else 0
                anger += order.outcome == "riot"
                pooled[order.place] = pooled.get(order.place, 0) + duel.effect
        return self.best_orders(winners, raid.all_paired, damage, anger, pooled)[1][0]


def _pairings(attackers: list[Fighter], free: list[Fighter], must_pair: bool) -> Iterator[Pairing]:
    """A few sensible plans. Attackers come weakest first, and defenders strongest first."""
    if not must_pair:
        yield []
        yield _assign(attackers, free, margin=1, cover=False)
        yield _assign(attackers, free, margin=3, cover=False)
    if must_pair or len(attackers) >= len(free):
        yield _assign(attackers, free, margin=0, cover=True)
        yield _assign(attackers, free, margin=1, cover=True)


def _assign(attackers: list[Fighter], free: list[Fighter], margin: int, cover: bool) -> Pairing:
    """Gives each defender the weakest attacker that leads it by the margin."""
    left, pairing = attackers[:], Pairing()
    uncovered = []
    for defender in free:
        for attacker in left:
            harmless = not queries.may_attack(attacker.orgs, defender.protection)
            if cover if harmless else attacker.strength >= defender.strength + margin:
                left.remove(attacker)
                pairing.append((attacker, defender))
                break
        else:
            uncovered.append(defender)
    if cover:
        while uncovered and left:
            defender = uncovered.pop()
            safe = [attacker for attacker in left if attacker.strength >= defender.strength]
            attacker = safe[0] if safe else min(left, key=lambda each: each.loss + each.gear_loss)
            left.remove(attacker)
            pairing.append((attacker, defender))
    return pairing if uncovered else pairing + [(attacker, None) for attacker in left]


def _demolition_crew(winners: Sequence[Winner], building: Building, missing: int) -> list[Winner]:
    """The smallest winner that can do it alone, or else the smallest ones together."""
    able = sorted(
        winner for winner in winners if queries.may_attack(winner.orgs, building.protection)
    )
    for winner in able:
        if winner.effect >= missing:
            return [winner]
    if sum(winner.effect for winner in able) < missing:
        return []
    for winner in reversed(able[:]):
        if sum(other.effect for other in able) - winner.effect >= missing:
            able.remove(winner)
    return able


def standing_losses(board: Board) -> Losses:
    """What each side loses if everybody passes from here on."""
    raid = board.raid()
    if raid is None:
        return Losses(0.0, 0.0)
    planner = RaidPlanner(board, board.state.active, raid.victim)
    pairing = planner.pairing_of(raid)
    if (
        raid.stage == "outcomes" and not raid.orders
    ):  # a trigger acts between the duels and the orders
        return planner.losses(pairing)
    if raid.stage == "fight":
        fixed = [pair for pair in pairing if pair[1] is not None]
        loose = [attacker for attacker, defender in pairing if defender is None]
        return planner.losses(fixed + planner.best_pairing(fixed, loose, 1.0, must_pair=True)[1])
    falling = [siege.place.id for siege in sieges(board, raid) if siege.attack >= siege.needed]
    loss = sum(building.loss for building in planner.buildings() if building.id in falling)
    damage = anger = 0
    outcomes = {order.group: order.outcome for order in raid.orders}
    for duel, (attacker, defender) in zip(raid.duels, pairing, strict=True):
        outcome = None if attacker.foiled else outcomes.get(attacker.id)
        damage += duel.effect if outcome == "smash" else 0
        anger += outcome == "riot"
        loss += defender.loss if defender and outcome == "kick" else 0.0
    return Losses(loss + values.payment_loss(planner.yard, damage, anger), 0.0)
