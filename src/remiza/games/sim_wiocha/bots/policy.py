"""The heuristic player. It reads only its own hand and public facts, so search can use it too."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from remiza.core.protocol import DONE, PASS, Move
from remiza.games.sim_wiocha.board import queries, strengths, work
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.bots.appraiser import Appraiser
from remiza.games.sim_wiocha.bots.deeds import Scored, TurnPlanner, trick_gain
from remiza.games.sim_wiocha.bots.raids import RaidPlanner
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import Announcement, Choice, Raid, SetAside, Turn

WORTH_KEEPING = 1.0
MOST_CARDS_KEPT = 3


def choose(board: SimWiochaEngine, seat: int, moves: Sequence[Move]) -> Move:
    top = board.state.pending[-1]
    if isinstance(top, Turn) and seat == board.state.active:
        return TurnPlanner(board, seat, moves).choose()
    if isinstance(top, Raid):
        return _in_raid(board, top, seat, moves)
    if isinstance(top, SetAside):
        return _set_aside(board, top, seat, moves)
    if isinstance(top, Choice):
        appraiser = Appraiser(board, seat)
        worths = [appraiser.worth(gains) for gains in appraiser.answers(top)]
        return moves[worths.index(max(worths))]
    score, move = max(answers(board, seat, moves), key=lambda s: s[0], default=(0.0, PASS))
    return move if score > 0 or PASS not in moves else PASS


def answers(board: SimWiochaEngine, seat: int, moves: Sequence[Any]) -> list[Scored]:
    tricks = [move for move in moves if move[0] in ("play", "use")]
    pending = board.state.pending
    if len(pending) > 1 and isinstance(pending[-2], Announcement):
        # Anything but a counter can wait until the card has resolved.
        announced = [record.id for record in pending if isinstance(record, Announcement)]
        tricks = [move for move in tricks if move[-1] in announced and _counters(board, move)]
    if not tricks:
        return []
    appraiser = Appraiser(board, seat)
    return [(trick_gain(appraiser, move), move) for move in tricks]


def _counters(board: SimWiochaEngine, move: Any) -> bool:
    if move[0] == "use":
        return len(move) > 3
    return board.cards[move[1]].abilities[0].effects[0].do == "cancel"


def _in_raid(board: SimWiochaEngine, raid: Raid, seat: int, moves: Sequence[Move]) -> Move:
    if raid.stage == "revenge":
        return moves[0]
    planner = RaidPlanner(board, seat, raid.victim, _demolition_in_hand(board, seat))
    if raid.stage == "outcomes":
        order = planner.next_order(raid)
        return (order.outcome, order.group, order.place)[: 3 if order.place else 2]
    pairing = planner.pairing_of(raid)
    weight = -values.stakes(board, seat)[raid.victim]
    if raid.stage == "pairing":
        added = planner.best_pairing(pairing, planner.ready_attackers(), weight)[1]
    else:
        loose = [attacker for attacker, defender in pairing if defender is None]
        fixed = [pair for pair in pairing if pair[1] is not None]
        added = planner.best_pairing(fixed, loose, weight, must_pair=True)[1]
    if not added:
        return DONE if DONE in moves else moves[0]
    attacker, defender = added[0]
    return ("attack", attacker.id, defender.id) if defender else ("attack", attacker.id)


def _demolition_in_hand(board: SimWiochaEngine, seat: int) -> int:
    """The most that one of my events could add to an attack on any place."""
    player, best = board.players[seat], 0
    for card in map(board.cards.__getitem__, player.hand):
        if card.type == "event" and card.cost <= player.jabol and not card.orgs:
            effects = card.abilities[0].effects
            best = max(best, sum(effect.amount for effect in effects if effect.do == "demolition"))
    return best


def _set_aside(
    board: SimWiochaEngine, selection: SetAside, seat: int, moves: Sequence[Move]
) -> Move:
    kept = Counter(board.players[seat].hand) - Counter(selection.picks)
    planner = TurnPlanner(board, seat, ())
    appeal = {
        card: _appeal(planner, board.cards[card]) - 1.2 * (copies - 1)
        for card, copies in kept.items()
    }
    worst = min(appeal, key=appeal.__getitem__)
    crowded = kept.total() > min(MOST_CARDS_KEPT, strengths.hand_limit(board, seat) - 1)
    if DONE in moves and appeal[worst] >= WORTH_KEEPING and not crowded:
        return DONE
    return ("set_aside", worst)


def _appeal(planner: TurnPlanner, card: Card) -> float:
    """How much better it is to keep a card than to draw another."""
    board, seat, player = planner.board, planner.seat, planner.player
    holdings = board.holdings(seat)
    if card.type in ("place", "person") and card.id in holdings.cards:
        return -5.0
    budget = player.jabol + work.weekly_income(board, seat) - work.upkeep(board, seat)
    shortfall = max(card.cost - budget, 0)
    if card.type in ("place", "crowd", "person"):
        return planner.value_in_yard(card) - 0.7 * card.cost - 2.5 * shortfall
    if card.orgs & ~holdings.orgs:
        return -2.0
    if card.type == "property":
        room = any(
            m.gear is None and queries.suits(board, card, g)
            for g in player.groups
            for m in g.members
        )
        return values.card_value(card) - 0.7 * card.cost - 2.5 * shortfall if room else -1.0
    ability = card.abilities[0]
    if ability.is_answer and card.cost <= player.jabol:
        return values.typical_use(ability) - 0.5 * card.cost
    # It was not worth playing this turn, so only a card that I could not pay for is kept.
    return (
        values.typical_use(ability) - card.cost - 2.5 * shortfall
        if card.cost > player.jabol
        else 0.0
    )
