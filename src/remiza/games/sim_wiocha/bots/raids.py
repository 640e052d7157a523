"""Planning a raid: whom to pair with whom, and what the winners should do."""

from collections.abc import Iterator, Sequence

from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT, judge
from remiza.games.sim_wiocha.board.queries import is_feud, may_attack
from remiza.games.sim_wiocha.bots.surprises import GREATEST_SWING, Swings
from remiza.games.sim_wiocha.bots.values import Facts, Purse, Values
from remiza.games.sim_wiocha.bots.yards import MOST_KEPT, Building, Fighter
from remiza.games.sim_wiocha.model.pending import Order

MOST_BUILDINGS_TRIED = 3

Pairing = tuple[tuple[Fighter, Fighter | None], ...]


class Victim(Facts, frozen=True):
    """A yard under attack."""

    guards: tuple[Fighter, ...]  # strongest first
    buildings: tuple[Building, ...]
    purse: Purse
    swings: Swings
    protecting: int  # the organisations whose protection holds


class Winner(Facts, frozen=True):
    """An attacker that has won, and what its kick would cost the victim."""

    effect: int
    kick: float
    id: int
    orgs: int


class Ordered(Facts, frozen=True):
    """What other winners have been told to do already."""

    damage: int = 0
    anger: int = 0
    pooled: tuple[tuple[int, int], ...] = ()  # a place, and the effect against it


class Plan(Facts, frozen=True):
    """The pairs to add to a raid, and what each side stands to lose by the whole of it."""

    added: Pairing
    victim: float
    raider: float
    risk: float  # what the raider may lose to a card, and gives up by leaving home


class RaidPlanner:
    """Tries a few sensible plans, and keeps them, as the same raid is weighed again and again."""

    def __init__(self, values: Values, riot_cap: int | None) -> None:
        self.values, self.riot_cap = values, riot_cap
        self._plans: dict[object, list[Plan]] = {}

    def best_plan(
        self,
        victim: Victim,
        fixed: Pairing,
        attackers: tuple[Fighter, ...],
        stake: float,
        must_pair: bool = False,
    ) -> tuple[float, Plan | None]:
        """For a raider who cares that much for each jabol of harm. Attackers come weakest first."""
        key = (victim, fixed, attackers, must_pair)
        if (plans := self._plans.get(key)) is None:
            if len(self._plans) > MOST_KEPT:
                self._plans.clear()
            plans = self._plans[key] = self._plans_for(victim, fixed, attackers, must_pair)
        best: tuple[float, Plan | None] = (0.0, None)
        daring, swagger = self.values.character.daring, self.values.character.swagger
        for plan in plans:
            worth = stake * plan.victim - (plan.raider + plan.risk) / daring
            worth += swagger * len(plan.added)
            if best[1] is None or worth > best[0]:
                best = (worth, plan)
        return best

    def _plans_for(
        self, victim: Victim, fixed: Pairing, attackers: tuple[Fighter, ...], must_pair: bool
    ) -> list[Plan]:
        if not attackers:
            return [self._plan(victim, fixed, ())] if fixed else []
        taken = {defender.id for _, defender in fixed if defender}
        free = [guard for guard in victim.guards if guard.id not in taken]
        tried = dict.fromkeys(_pairings(attackers, free, victim.protecting, must_pair))
        return [self._plan(victim, fixed, added) for added in tried if fixed or added]

    def _plan(self, victim: Victim, fixed: Pairing, added: Pairing) -> Plan:
        weights, winners = self.values.weights, []
        to_victim = to_raider = idle = upsets = worst = 0.0
        paired = feuds = 0
        for attacker, guard in fixed + added:
            idle += attacker.idle_gain
            if guard is None:
                if judge(attacker.strength, None, attacker.foiled, False) == "won":
                    winners.append(Winner(attacker.strength, 0.0, attacker.id, attacker.orgs))
                continue
            paired += 1
            lead, stake = attacker.strength - guard.strength, attacker.loss + attacker.gear_loss
            void = bool(guard.orgs) and not may_attack(
                attacker.orgs, guard.orgs & victim.protecting
            )
            verdict = judge(attacker.strength, guard.strength, attacker.foiled, void)
            if verdict == "lost":
                to_raider += stake
            elif verdict != "void" and lead < GREATEST_SWING:
                upset = weights.upset * victim.swings[lead + 1] * stake
                if verdict == "won":
                    upset += weights.spoiled * victim.swings[lead] * guard.loss
                upsets, worst = upsets + upset, max(worst, upset)
            if verdict == "won":
                to_victim += guard.gear_loss + weights.beaten_strength * guard.strength
                feuds += is_feud(attacker.orgs, guard.orgs)
                winners.append(Winner(lead, guard.loss, attacker.id, attacker.orgs))
        if winners:
            all_paired = paired == len(victim.guards)
            to_victim += self.best_orders(victim, winners, all_paired, Ordered(0, feuds))[0]
        risk = idle + worst + weights.second_upset * (upsets - worst)
        return Plan(added, to_victim, to_raider, risk)

    def best_orders(
        self, victim: Victim, winners: list[Winner], all_paired: bool, ordered: Ordered
    ) -> tuple[float, list[Order]]:
        """The greatest harm that these winners can do, and their orders."""
        winners.sort()
        damage, anger, pooled = ordered.damage, ordered.anger, ordered.pooled
        best = self._without_demolition(victim.purse, winners, all_paired, damage, anger)
        if not all_paired:
            return best
        force, tries, begun = sum([each.effect for each in winners]), 0, dict(pooled)
        for building in victim.buildings:
            missing = building.needed - begun.get(building.id, 0)
            if missing > force or (missing <= 0 and building.id in begun):
                continue
            if crew := _demolition_crew(winners, building.orgs & victim.protecting, missing):
                feud = any(is_feud(winner.orgs, building.orgs) for winner in crew)
                busy = {winner.id for winner in crew}
                rest = [winner for winner in winners if winner.id not in busy]
                harm, orders = self._without_demolition(
                    victim.purse, rest, True, damage, anger + feud
                )
                if harm + building.loss > best[0]:
                    wreckers = [Order(winner.id, "demolish", building.id) for winner in crew]
                    best = (harm + building.loss, wreckers + orders)
                if (tries := tries + 1) == MOST_BUILDINGS_TRIED:
                    break
        return best

    def _without_demolition(
        self, purse: Purse, winners: list[Winner], may_riot: bool, damage: int, anger: int
    ) -> tuple[float, list[Order]]:
        """Starts with everybody smashing, and moves each to a riot or a kick if that hurts more."""
        payment_loss = self.values.payment_loss
        riots_left = (len(winners) if self.riot_cap is None else self.riot_cap) * may_riot
        for winner in winners:
            damage += winner.effect
        harm, kicks = payment_loss(purse, damage, anger), 0.0
        orders = []
        for winner in winners:
            effect, kicked, group = winner.effect, winner.kick, winner.id
            rest = damage - effect
            can_riot = riots_left and effect >= RIOT_EFFECT
            riot = payment_loss(purse, rest, anger + 1) if can_riot else -1.0
            kick = payment_loss(purse, rest, anger) + kicked if kicked else -1.0
            if riot >= harm and riot >= kick:
                harm, damage, anger, riots_left = riot, rest, anger + 1, riots_left - 1
                orders.append(Order(group, "riot"))
            elif kick > harm:
                harm, damage, kicks = kick - kicked, rest, kicks + kicked
                orders.append(Order(group, "kick"))
            else:
                orders.append(Order(group, "smash"))
        return harm + kicks, orders


def _pairings(
    attackers: tuple[Fighter, ...], free: list[Fighter], protecting: int, must_pair: bool
) -> Iterator[Pairing]:
    if not must_pair:
        yield ()
    if not free:
        yield tuple([(attacker, None) for attacker in attackers])
        return
    best_lead = attackers[-1].strength - free[-1].strength
    if not must_pair and best_lead > 0:
        yield _assign(attackers, free, protecting, lead=1, cover=False)
        if best_lead > 1:  # a lead that few cards can overturn, and if it can be, enough to riot
            safe = min(best_lead, RIOT_EFFECT)
            yield _assign(attackers, free, protecting, lead=safe, cover=False)
    if must_pair or len(attackers) >= len(free):
        yield _assign(attackers, free, protecting, lead=0, cover=True)
        if 1 < len(attackers) >= len(free):  # the others tie up guards, to free the champion
            *others, champion = attackers
            weakest = free[-1] if len(attackers) == len(free) else None
            rest = free[:-1] if weakest else free
            yield (*_assign(others, rest, protecting, lead=1, cover=True), (champion, weakest))


def _assign(
    attackers: Sequence[Fighter], free: list[Fighter], protecting: int, lead: int, cover: bool
) -> Pairing:
    """Gives each guard the weakest attacker with that lead. To `cover` is to pair them all."""
    left, uncovered = list(attackers), []
    pairing: list[tuple[Fighter, Fighter | None]] = []
    for guard in free:
        needed, protection = guard.strength + lead, guard.orgs & protecting
        for index, attacker in enumerate(left):
            harmless = protection and not may_attack(attacker.orgs, protection)
            if cover if harmless else attacker.strength >= needed:
                pairing.append((left.pop(index), guard))
                break
        else:
            uncovered.append(guard)
    while cover and uncovered and left:
        guard = uncovered.pop()
        stakes = [0.0 if a.strength >= guard.strength else a.loss + a.gear_loss for a in left]
        pairing.append((left.pop(stakes.index(min(stakes))), guard))
    return tuple(pairing if uncovered else pairing + [(attacker, None) for attacker in left])


def _demolition_crew(winners: list[Winner], protection: int, missing: int) -> list[Winner]:
    """The smallest winner that can do it alone, or else the smallest ones together."""
    able = [w for w in winners if may_attack(w.orgs, protection)] if protection else winners
    spare = -missing
    for winner in able:
        if winner.effect >= missing:
            return [winner]
        spare += winner.effect
    if spare < 0:
        return []
    crew = []
    for winner in reversed(able):
        if winner.effect <= spare:
            spare -= winner.effect
        else:
            crew.append(winner)
    return crew
