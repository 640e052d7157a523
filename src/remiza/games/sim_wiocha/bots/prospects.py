"""How the raid at hand, or the next one, would go, with or without what a card would change."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.bots.raids import Ordered, Pairing, Plan, Victim, Winner
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.values import Facts
from remiza.games.sim_wiocha.bots.yards import Building, Fighter, Troop
from remiza.games.sim_wiocha.model.pending import NOBODY, Raid, Turn
from remiza.games.sim_wiocha.model.records import CHURCH, STATE

# Who gains how much. A loss is a negative gain.
Gains = list[tuple[int, float]]
PAIRS_PER_WORK = 16  # pairing compares each attacker with each guard, which is cheap


class Tip(Facts, frozen=True):
    """What an effect changes in a raid, about one piece of the owner's or their whole yard."""

    owner: int
    piece: int = 0
    strength: int = 0  # for a place, what it takes to demolish
    is_gone: bool = False
    is_foiled: bool = False
    is_ready: bool | None = None
    comes_home: bool = False  # from work
    lifted: int = 0  # organisations that stop protecting


class Tricks(Facts, frozen=True):
    """The most that one card in my hand could add to my raid, and what that card is worth."""

    strength: int = 0
    demolition: int = 0
    lifted: int = 0
    price: float = 0.0


def _tipped(fighter: Fighter, tips: Sequence[Tip]) -> Fighter | None:
    for tip in tips:
        if tip.piece == fighter.id:
            if tip.is_gone:
                return None
            strength, foiled = fighter.strength + tip.strength, fighter.foiled or tip.is_foiled
            fighter = replace(fighter, strength=strength if strength > 0 else 0, foiled=foiled)
    return fighter


def _all_tipped(fighters: Iterable[Fighter], tips: Sequence[Tip]) -> list[Fighter]:
    named = {tip.piece for tip in tips}
    found = [_tipped(each, tips) if each.id in named else each for each in fighters]
    return [each for each in found if each is not None]


def _returning(seat: int, tips: Sequence[Tip]) -> list[int]:
    return list(dict.fromkeys([tip.piece for tip in tips if tip.comes_home and tip.owner == seat]))


def victim_of(survey: Survey, seat: int, tips: Sequence[Tip] = ()) -> Victim:
    """That seat's yard as a raider would find it."""
    yard, player = survey.yard(seat), survey.board.players[seat]
    guards, buildings, protecting = yard.guards, yard.buildings(), CHURCH | STATE
    for mark in player.marks:
        protecting &= ~queries.EXPOSURES.get(mark.kind, 0)
    at_home, returning = [], _returning(seat, tips)
    guards += tuple([yard.troops[each].guard for each in returning])
    for tip in tips:
        if tip.owner == seat:
            protecting &= ~tip.lifted
            troop = yard.troops.get(tip.piece)
            if troop is None:
                buildings = _harder(buildings, tip.piece, None if tip.is_gone else tip.strength)
            elif (job := troop.seen.job) and tip.piece not in returning:
                change = -troop.guard.strength if tip.is_gone else tip.strength
                buildings = _harder(buildings, job, change)
            else:
                at_home.append(tip)
    if at_home:
        guards = tuple(sorted(_all_tipped(guards, at_home), reverse=True))
    swings = survey.mind.counter.swings(survey.board, seat)
    return Victim(guards, buildings, survey.purse(seat), swings, protecting)


def _harder(
    buildings: tuple[Building, ...], number: int, change: int | None
) -> tuple[Building, ...]:
    """With that one harder to demolish by so much, or with `None` gone."""
    if change is None:
        return tuple([each for each in buildings if each.id != number])
    return tuple([replace(b, needed=b.needed + change) if b.id == number else b for b in buildings])


def _raiders(survey: Survey, seat: int, tips: Sequence[Tip]) -> tuple[Fighter, ...]:
    yard = survey.yard(seat)
    if not tips or not (tips := [tip for tip in tips if tip.owner == seat]):
        return yard.raiders
    ready, returning = {each.id: each for each in yard.raiders}, _returning(seat, tips)
    for tip in tips:
        troop = yard.troops.get(tip.piece)
        if tip.is_ready is False:
            ready.pop(tip.piece, None)
        elif tip.is_ready and troop and _could_raid(troop, tip.piece in returning):
            ready[tip.piece] = troop.attacker
    return tuple(sorted(_all_tipped(ready.values(), tips)))


def _could_raid(troop: Troop, is_returning: bool) -> bool:
    return (troop.is_home or is_returning) and not queries.has_mark(troop.seen.marks, "beaten")


def _best_plan(
    survey: Survey,
    victim: Victim,
    fixed: Pairing,
    attackers: tuple[Fighter, ...],
    stake: float,
    must_pair: bool = False,
) -> tuple[float, Plan | None]:
    mine, theirs = len(fixed) + len(attackers), len(victim.guards)
    survey.spend(mine + theirs + len(victim.buildings) + mine * theirs // PAIRS_PER_WORK)
    return survey.mind.raids.best_plan(victim, fixed, attackers, stake, must_pair)


def tricks_in_hand(survey: Survey) -> list[Tricks]:
    """The best of each kind of help that my events could give to a raid of mine."""
    board, best = survey.board, dict[str, Tricks]()
    player, orgs = board.players[survey.me], board.holdings(survey.me).orgs
    for card in map(board.cards.__getitem__, player.hand):
        if card.type == "event" and card.cost <= player.jabol and not card.orgs & ~orgs:
            ability = card.abilities[0]
            target, effect = ability.target, ability.effects[0]
            if not ability.is_answer or target is None or not target.is_open or effect.per:
                continue
            price = card.cost * survey.price(survey.me) + survey.weights.card_spent
            if effect.do == "demolition":
                found = Tricks(demolition=effect.amount, price=price)
            elif effect.do == "expose":
                found = Tricks(lifted=queries.lifted_by(effect.org), price=price)
            elif effect.do == "strength" and target.side != "rival" and target.role != "defender":
                found = Tricks(strength=max(effect.amount, 0), price=price)
            else:
                continue
            best[effect.do] = max(best.get(effect.do, found), found)
    return list(best.values())


def _with_help(victim: Victim, tricks: Tricks) -> Victim:
    easier = [replace(each, needed=each.needed - tricks.demolition) for each in victim.buildings]
    return replace(victim, buildings=tuple(easier), protecting=victim.protecting & ~tricks.lifted)


def _my_best_plan(
    survey: Survey,
    seat: int,
    fixed: Pairing,
    attackers: tuple[Fighter, ...],
    tips: Sequence[Tip],
    in_hand: Sequence[Tricks],
) -> tuple[float, Plan | None]:
    victim, stake = victim_of(survey, seat, tips), -survey.stakes()[seat]
    best = _best_plan(survey, victim, fixed, attackers, stake)
    can_cover = len(fixed) + len(attackers) >= len(victim.guards)
    for tricks in in_hand:
        helped, pairs, ready = victim, fixed, attackers
        if tricks.strength:  # the strongest gets it
            champion = max([*attackers, *(attacker for attacker, _ in fixed)])
            stronger = replace(champion, strength=champion.strength + tricks.strength)
            pairs = tuple([(stronger if a is champion else a, guard) for a, guard in fixed])
            ready = tuple([stronger if each is champion else each for each in attackers])
        elif tricks.lifted or can_cover:
            helped = _with_help(victim, tricks)
        else:
            continue
        worth, plan = _best_plan(survey, helped, pairs, ready, stake)
        if plan is not None and worth - tricks.price > best[0]:
            best = (worth - tricks.price, plan)
    return best


def _next_pairs(survey: Survey, raid: Raid) -> Pairing:
    """The rest of the plan that began the raid or, if the raid has left that, a new one."""
    yard, in_hand = survey.yard(survey.me), tricks_in_hand(survey)
    made = {(duel.attacker, duel.defender) for duel in raid.duels}
    sent = [yard.troops[attacker].attacker for attacker, _ in made]
    first = _my_best_plan(
        survey, raid.victim, (), tuple(sorted([*yard.raiders, *sent])), (), in_hand
    )
    if (plan := first[1]) is not None:
        left = tuple([(a, g) for a, g in plan.added if (a.id, g.id if g else 0) not in made])
        if len(left) + len(made) == len(plan.added):
            return left
    duels = _duels(survey, raid, survey.yard(raid.victim).guards, ())
    plan = _my_best_plan(survey, raid.victim, duels, yard.raiders, (), in_hand)[1]
    return plan.added if plan else ()


def open_victims(survey: Survey) -> list[int]:
    """Those whom the active player may still raid, round the table so that ties spread evenly."""
    board = survey.board
    turn, raider = board.state.pending[0], board.state.active
    assert isinstance(turn, Turn)
    return board.in_turn_order([s for s in board.rivals(raider) if s not in turn.raided], raider)


def best_raid(
    survey: Survey, victims: Sequence[int], tips: Sequence[Tip] = (), in_hand: Sequence[Tricks] = ()
) -> tuple[float, int]:
    """The worth of the best raid that I could start on any of these, and its victim."""
    best = (0.0, NOBODY)
    if attackers := _raiders(survey, survey.me, tips):
        reach = attackers[-1].strength + max([0, *(tricks.strength for tricks in in_hand)])
        for seat in victims:
            guards = survey.yard(seat).guards
            if not tips and len(guards) >= len(attackers) and guards[-1].strength >= reach:
                continue  # nobody could win
            worth = _my_best_plan(survey, seat, (), attackers, tips, in_hand)[0]
            best = (worth, seat) if worth > best[0] else best
            if not survey.spend(0):
                break
    return best


def _duels(survey: Survey, raid: Raid, guards: tuple[Fighter, ...], tips: Sequence[Tip]) -> Pairing:
    troops, by_id = survey.yard(survey.board.state.active).troops, {g.id: g for g in guards}
    pairs = []
    for duel in raid.duels:
        attacker = troops[duel.attacker].attacker
        if tipped := _tipped(attacker, tips) if tips else attacker:
            pairs.append((tipped, by_id.get(duel.defender)))
    return tuple(pairs)


def _repaired(survey: Survey, victim: Victim, duels: Pairing, stake: float) -> Plan | None:
    fixed = tuple([pair for pair in duels if pair[1] is not None])
    loose = tuple(sorted([attacker for attacker, guard in duels if guard is None]))
    return _best_plan(survey, victim, fixed, loose, stake, must_pair=True)[1]


def _winners(raid: Raid, duels: Pairing) -> tuple[list[Winner], Ordered, float]:
    """The winners who have no order yet, what the others will do, and the worth of their kicks."""
    orders, fighters = (
        {order.group: order for order in raid.orders},
        {a.id: (a, g) for a, g in duels},
    )
    winners, pooled = [], dict[int, int]()
    damage, anger, kicks = 0, 0, 0.0
    for duel in raid.duels:
        if duel.winner != duel.attacker or duel.attacker not in fighters:
            continue
        attacker, guard = fighters[duel.attacker]
        kick, order = guard.loss if guard else 0.0, orders.get(attacker.id)
        if order is None:
            winners.append(Winner(duel.effect, kick, attacker.id, attacker.orgs))
        elif not attacker.foiled:
            damage += duel.effect if order.outcome == "smash" else 0
            anger += order.outcome == "riot"
            kicks += kick if order.outcome == "kick" else 0.0
            pooled[order.place] = pooled.get(order.place, 0) + duel.effect
    return winners, Ordered(damage, anger, tuple(pooled.items())), kicks


def raid_move(survey: Survey, raid: Raid, moves: Sequence[Move]) -> Move:
    """The raider's next pairing or order."""
    if raid.stage == "pairing":
        added = _next_pairs(survey, raid)
    else:
        victim = victim_of(survey, raid.victim)
        duels = _duels(survey, raid, victim.guards, ())
        if raid.stage == "outcomes":
            return _next_order(survey, raid, victim, duels)
        plan = _repaired(survey, victim, duels, -survey.stakes()[raid.victim])
        added = plan.added if plan else ()
    if not added:
        return DONE if moves[-1] == DONE else moves[0]
    attacker, guard = added[0]
    return ("attack", attacker.id, guard.id) if guard else ("attack", attacker.id)


def _next_order(survey: Survey, raid: Raid, victim: Victim, duels: Pairing) -> Move:
    for tricks in tricks_in_hand(survey) if raid.all_paired else ():
        victim = _with_help(victim, tricks) if tricks.demolition else victim
    winners, ordered, _ = _winners(raid, duels)
    order = survey.mind.raids.best_orders(victim, winners, raid.all_paired, ordered)[1][0]
    return (order.outcome, order.group, order.place)[: 3 if order.place else 2]


def concerns(survey: Survey, raid: Raid, tip: Tip) -> bool:
    """Whether a change could matter to the raid. Most guards are in no duel, and never will be."""
    if tip.owner == survey.board.state.active:
        return any(duel.attacker == tip.piece for duel in raid.duels)
    if tip.owner != raid.victim:
        return False
    troop = survey.yard(tip.owner).troops.get(tip.piece)
    if troop is None or not troop.is_home or tip.is_gone:
        return True
    return any(duel.defender == tip.piece for duel in raid.duels)


def standing_raid(survey: Survey, raid: Raid, tips: Sequence[Tip]) -> Gains:
    """What each side loses if everybody passes from here on."""
    victim = victim_of(survey, raid.victim, tips)
    duels = _duels(survey, raid, victim.guards, tips)
    if raid.stage == "fight":
        plan = _repaired(survey, victim, duels, 1.0)
        if plan is None:
            return []
        return [(raid.victim, -plan.victim), (survey.board.state.active, -plan.raider)]
    survey.spend(len(duels) + len(victim.buildings))
    winners, ordered, loss = _winners(raid, duels)
    winners = winners if raid.stage == "outcomes" else []
    loss += survey.mind.raids.best_orders(victim, winners, raid.all_paired, ordered)[0]
    pooled = dict(ordered.pooled)
    loss += sum(b.loss for b in victim.buildings if b.id in pooled and pooled[b.id] >= b.needed)
    return [(raid.victim, -loss)]


def feared_raid(survey: Survey, tips: Sequence[Tip]) -> float:
    """What I would lose if the active rival raided me now."""
    attackers = _raiders(survey, survey.board.state.active, tips)
    if not attackers or survey.me not in open_victims(survey):
        return 0.0
    worth, plan = _best_plan(survey, victim_of(survey, survey.me, tips), (), attackers, 1.0)
    return plan.victim if plan is not None and worth > 0 else 0.0
