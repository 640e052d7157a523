"""What things are worth, in jabol. A card is judged by its numbers and abilities alone."""

from math import exp

from remiza.games.sim_wiocha.board import queries, strengths, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.model.abilities import BLOCKS, Ability, Effect
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import FATAL_ANGER, Group, Place, Player

# What it costs to stand at each level of anger. Each step hurts more than the last.
ANGER_COST = (0.0, 7.0, 15.0, 25.0, 38.0, 80.0)
WEEKS_AHEAD = 4.0  # how many weeks of income a card is expected to live to give
STRENGTH = 1.5
DECISIVE_LEAD = 12.0  # a lead in standing that makes a rival e times as likely to win
SPITE = 0.3  # 0 would share one jabol of concern among all rivals, and 1 give one to each
BODY = 1.5  # any group ties up an attacker

# A rough worth for one use of an effect, before its target is known.
_HELPS_PLAYER = {"gain": 1.0, "calm": 6.0, "draw": 0.5}
_HARMS_PLAYER = {"pay": 1.3, "anger": 8.0, "discard": 0.4, "cut_income": 0.8}
TYPICAL_WORTH = {
    **_HELPS_PLAYER,
    **_HARMS_PLAYER,
    "steal": 1.6,
    "divert_income": 1.4,
    "strength": 1.2,
    "resistance": 0.5,
    "demolition": 0.8,
    "foil": 3.5,
    "send_away": 3.5,
    "halt": 2.5,
    "exhaust": 0.5,
    "refresh": 2.5,
    "disarm": 3.0,
    "dismiss": 2.5,
    "remove": 6.0,
    "cancel": 3.5,
    "transfer": 8.0,
    "expose": 3.0,
}
_USES = {
    "turn": 2.0,
    "any": 1.8,
    "week": WEEKS_AHEAD,
    "victory": 1.5,
    "enter": 1.0,
    "removed": 0.4,
    "end_turn": WEEKS_AHEAD,
    "angered": 1.5,
    "rival_card": 3.0,
    "raided": 2.0,
    "raiding": 2.0,
    "others_raid": 2.0,
    "repel": 0.6,
    "defeat": 0.7,
}
_SCOPE = {"own": 1.0, "rivals": -1.0, "region": 0.3}
_BONUS = {
    "strength": 3.5,
    "attack": 2.5,
    "defence": 2.5,
    "resistance": 1.0,
    "wage": 4.0,
    "discount": 2.5,
    "hand": 1.2,
}


def anger_loss(player: Player, anger: int, debt: int = 0) -> float:
    """What more anger and more debt would cost, counting the debt that is already due."""
    before = player.anger + anger_from(player.debt)
    after = player.anger + anger + anger_from(player.debt + debt)
    return ANGER_COST[max(min(after, FATAL_ANGER), 0)] - ANGER_COST[min(before, FATAL_ANGER)]


def jabol_price(player: Player) -> float:
    """Jabol that cannot be spent is worth less."""
    return 1.0 if player.jabol <= 10 else max(10 / player.jabol, 0.3)


def payment_loss(player: Player, amount: int, anger: int = 0) -> float:
    paid = min(amount, player.jabol)
    loss = paid * jabol_price(player) + 0.3 * (amount - paid)
    return loss + anger_loss(player, anger, amount - paid) if anger or amount > paid else loss


def _typical_effect(effect: Effect) -> float:
    if effect.do in BLOCKS:
        branches = [sum(map(_typical_effect, branch)) for branch in effect.branches]
        if effect.faces:
            return sum(len(f.on) / 6 * v for f, v in zip(effect.faces, branches, strict=True))
        if effect.options:
            worths = [
                v - o.cost * (1 if effect.who == "you" else -1)
                for o, v in zip(effect.options, branches, strict=True)
            ]
            return max(worths) if effect.who == "you" else min(worths)
        return sum(branches) / len(branches)
    value = TYPICAL_WORTH[effect.do] * max(abs(effect.amount), 1) * (2 if effect.per else 1)
    if effect.do in _HARMS_PLAYER and effect.who == "you":
        return -value
    if effect.who == "everybody":
        return 0.3 * value
    helps_rival = effect.do in _HELPS_PLAYER and effect.who != "you"
    return -0.7 * value if helps_rival else value


def typical_use(ability: Ability) -> float:
    value = sum(map(_typical_effect, ability.effects))
    if ability.target is not None:
        value *= 1.5 if ability.target.every else 1.0
        value *= 0.7 if ability.target.at_most is not None else 1.0
    return value - ability.cost


def card_value(card: Card) -> float:
    """What a card is worth in play, workers aside."""
    value: float | None = card.__dict__.get("_bot_value")
    if value is None:
        value = card.__dict__["_bot_value"] = _card_value(card)  # cards are frozen, so it holds
    return value


def _card_value(card: Card) -> float:
    value = STRENGTH * (card.strength + (card.attack + card.defence) / 2)
    value += BODY if card.type in ("crowd", "person") else 0.0
    value += 0.5 if card.org or card.trade or card.works_at else 0.0
    value += sum(
        _BONUS[b.stat] * b.amount * _SCOPE[b.scope] * (0.8 if b.tag or b.org else 1)
        for b in card.bonuses
    )
    deeds = [0.0 if card.jobs else card.income * WEEKS_AHEAD]  # it does only one a week
    for ability in card.abilities:
        use = typical_use(ability) * (1.0 if card.one_use else _USES.get(ability.timing, 1.0))
        if ability.timing in ("turn", "any"):
            deeds.append(max(use, 0.0))
        else:
            value += use
    return value + 0.7 * max(deeds) + 0.3 * sum(deeds) - card.upkeep * WEEKS_AHEAD * 0.7


def _removal_loss(board: Board, player: Player, cards: list[str]) -> float:
    loss, church = 0.0, 0
    for card in map(board.cards.__getitem__, cards):
        loss += max(card_value(card), 0.5)
        church += card.org == "church"
    return loss + anger_loss(player, church) if church else loss


def gear_loss(board: Board, player: Player, group: Group) -> float:
    gear = [member.gear.card for member in group.members if member.gear]
    return _removal_loss(board, player, gear) if gear else 0.0


def group_loss(board: Board, player: Player, group: Group) -> float:
    """For its members, without their property."""
    return _removal_loss(board, player, [member.card for member in group.members])


def place_loss(board: Board, seat: int, place: Place) -> float:
    """For the place and its workers' wages, but not the workers themselves."""
    player = board.players[seat]
    wages = sum(work.wage(board, seat, place, group) for group in queries.workers(player, place))
    empty_jobs = 2.0 if board.cards[place.card].jobs else 0.0
    return _removal_loss(board, player, [place.card]) + empty_jobs + wages * WEEKS_AHEAD * 0.7


def standing(board: Board, seat: int) -> float:
    """How well a player is doing, roughly."""
    player = board.players[seat]
    return strengths.worth(board, player) - ANGER_COST[min(player.anger, FATAL_ANGER)]


def stakes(board: Board, me: int) -> list[float]:
    """For each seat, what one jabol of its good fortune is worth to me.

    A rival matters as much as it is likely to be the one who beats me, so the leader matters most.
    """
    rivals = board.rivals(me)
    weights = [0.0] * len(board.players)
    for ally in board.setup.sides[me]:
        weights[ally] = 1.0
    if len(rivals) == 1:
        weights[rivals[0]] = -1.0
        return weights
    standings = [standing(board, seat) for seat in rivals]
    best = max(standings)
    odds = [exp((level - best) / DECISIVE_LEAD) for level in standings]
    scale = len(rivals) ** SPITE / sum(odds)
    for seat, share in zip(rivals, odds, strict=True):
        weights[seat] = -min(max(share * scale, 0.01), 1.0)
    return weights
