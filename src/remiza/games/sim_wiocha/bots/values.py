"""What things are worth, in jabol. A card is judged by its numbers and abilities alone."""

from msgspec import Struct

from remiza.games.sim_wiocha.abilities.effects import PLAYER_VERBS
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.bots.weights import Character, Weights
from remiza.games.sim_wiocha.model.abilities import ACTIVATED, BLOCKS, Ability, Effect, Target
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import FATAL_ANGER

DIE_FACES = 6

# What one point of an effect usually does for the player that it hits, or for the card's owner.
USUAL_WORTH = {
    "gain": 1.0,
    "pay": -1.3,
    "steal": -1.6,
    "swap": -5.0,
    "anger": -8.0,
    "calm": 6.0,
    "draw": 0.5,
    "discard": -0.4,
    "cut_income": -0.8,
    "divert_income": -1.4,
    "expose": -3.0,
    "strength": 1.2,
    "resistance": 0.5,
    "income": 1.0,
    "demolition": -0.8,
    "foil": -3.5,
    "send_away": -3.5,
    "halt": -2.5,
    "exhaust": -0.5,
    "refresh": 2.5,
    "disarm": -3.0,
    "dismiss": -2.5,
    "remove": -6.0,
    "transfer": -8.0,
    "cancel": -3.5,
}
# How many times an ability with that timing acts while its card is in play.
USUAL_USES = {
    "turn": 2.0,
    "any": 1.8,
    "enter": 1.0,
    "spare": 0.0,  # it is paid for, and judged, apart
    "week": 4.0,
    "end_turn": 4.0,
    "removed": 0.4,
    "angered": 1.5,
    "rival_card": 4.0,
    "raided": 2.0,
    "raiding": 2.5,
    "others_raid": 2.0,
    "victory": 1.5,
    "repel": 0.5,
    "defeat": 0.7,
}
USUAL_BONUS = {
    "strength": 3.5,
    "attack": 2.5,
    "defence": 2.5,
    "resistance": 1.0,
    "wage": 4.0,
    "discount": 2.5,
    "hand": 1.2,
}
USUAL_COUNT = {"cards": 2.0, "anger": 1.5, "jabol": 5.0, "hand": 3.0, "effect": 2.0}
FOR_GOOD_WORTH = {"strength": 1.5, "resistance": 0.8, "income": 4.0}  # times that of a passing one
EVERYBODY = 0.3  # what is left of an effect that befalls its user too
SOMETIMES = 0.3  # what is left of a drawback that its owner can avoid, or that lasts one raid
LATER_MARKS = 0.5  # of those for good that a card makes again and again, the later have less time
MANY_TARGETS, FEW_TARGETS = 1.5, 0.7
_SHARE_OF_BONUS = {"own": 1.0, "rivals": -1.0, "region": EVERYBODY}


class Facts(Struct, frozen=True, order=True, cache_hash=True, gc=False):
    """A few numbers that sort by the first. They are made, hashed and compared at C's speed."""


class Purse(Facts, frozen=True):
    """The numbers by which a payment or a point of anger is felt."""

    jabol: int
    anger: int
    debt: int


class CardWorth(Facts, frozen=True):
    """What a card is worth in play, workers aside, and once more as it enters."""

    staying: float
    entering: float

    @property
    def bought(self) -> float:
        """What there is to gain by putting it into play."""
        return self.staying + self.entering


class Values:
    """One bot's prices. It keeps each card's worth, as cards never change."""

    def __init__(self, weights: Weights, character: Character) -> None:
        self.weights, self.character = weights, character
        costs, step = [0.0], weights.first_anger
        for _ in range(FATAL_ANGER - 1):
            costs.append(costs[-1] + step)
            step *= weights.anger_growth
        self.anger_costs = (*costs, costs[-1] + weights.last_anger)
        self._cards: dict[str, CardWorth] = {}
        self._uses: dict[tuple[str, int], float] = {}

    def anger_loss(self, purse: Purse, anger: int, debt: int = 0) -> float:
        """What more anger and more debt would cost, counting the debt that is already due."""
        before = purse.anger + anger_from(purse.debt) if purse.debt else purse.anger
        after = purse.anger + anger + anger_from(purse.debt + debt) if debt else before + anger
        after = FATAL_ANGER if after > FATAL_ANGER else after if after > 0 else 0
        return self.anger_costs[after] - self.anger_costs[min(before, FATAL_ANGER)]

    def jabol_price(self, jabol: int) -> float:
        """What one jabol is worth to a player who has so many."""
        weights = self.weights
        if jabol <= weights.plenty:
            return 1.0
        return max(float((weights.plenty / jabol) ** weights.glut), weights.least_jabol_price)

    def payment_loss(self, purse: Purse, amount: int, anger: int = 0) -> float:
        """What a payment costs, with any debt that it leaves, and that much anger besides."""
        jabol = purse.jabol
        price = 1.0 if jabol <= self.weights.plenty else self.jabol_price(jabol)
        if amount <= jabol:
            return amount * price + self.anger_loss(purse, anger) if anger else amount * price
        debt = amount - jabol
        return jabol * price + self.weights.debt * debt + self.anger_loss(purse, anger, debt)

    def usual_use(self, card: Card, index: int) -> float:
        """One use of an ability, less its cost, before any target is known."""
        if (use := self._uses.get((card.id, index))) is None:
            ability = card.abilities[index]
            use = _usual_effects(ability.effects, ability, ability.target, 1.0) - ability.cost
            self._uses[card.id, index] = use
        return use

    def card(self, card: Card) -> CardWorth:
        """It is below 0 for a card that is a burden."""
        if (worth := self._cards.get(card.id)) is None:
            worth = self._cards[card.id] = self._card(card)
        return worth

    def _card(self, card: Card) -> CardWorth:
        weights = self.weights
        staying = weights.strength * (card.strength + (card.attack + card.defence) / 2)
        staying += weights.body if card.type in ("crowd", "person") else 0.0
        staying += weights.trait if card.org or card.trade or card.works_at else 0.0
        staying -= card.upkeep * weights.upkeep_weeks
        for bonus in card.bonuses:
            share = _SHARE_OF_BONUS[bonus.scope] * (FEW_TARGETS if bonus.tag or bonus.org else 1.0)
            staying += USUAL_BONUS[bonus.stat] * bonus.amount * share * weights.bonus
        entering, deeds = 0.0, [0.0 if card.jobs else card.income * weights.weeks_ahead]
        for index, ability in enumerate(card.abilities):
            uses = 1.0 if card.one_use else USUAL_USES.get(ability.timing, 1.0)
            worth = self.usual_use(card, index) * uses * weights.ability
            if ability.timing == "enter" and _hands_itself_on(ability):
                entering -= 2 * staying  # my burden becomes a rival's
            elif ability.timing in ACTIVATED:
                deeds.append(max(worth, 0.0))
            elif ability.timing == "enter":
                entering += worth
            else:
                staying += worth
        best = max(deeds)
        return CardWorth(staying + best + weights.second_deed * (sum(deeds) - best), entering)


def is_answer(card: Card) -> bool:
    """Whether it is an event that must wait for a raid or for another card."""
    return card.type == "event" and card.abilities[0].is_answer


def _hands_itself_on(ability: Ability) -> bool:
    return any(each.do == "transfer" and each.who != "you" for each in ability.tree.values())


def _share_that_happens(effect: Effect, ability: Ability) -> float:
    target, timing = ability.target, ability.timing
    share = LATER_MARKS if effect.until == "game" and USUAL_USES.get(timing, 1) > 2 else 1.0
    if target is None or target.kind != "self" or timing in ACTIVATED:
        return share
    is_drawback = target.role == "ready" or (effect.do, effect.until) == ("send_away", "raid")
    return share * SOMETIMES if is_drawback else share


def _usual_effects(
    effects: tuple[Effect, ...], ability: Ability, target: Target | None, them: float
) -> float:
    return sum(_usual_effect(effect, ability, target, them) for effect in effects)


def _side(target: Target | None, worth: float) -> float:
    """1 if what befalls the target befalls its user, and -1 if a rival."""
    if target is None or target.kind == "self" or target.side == "own":
        return 1.0
    if target.side == "rival":
        return -1.0
    return (EVERYBODY if target.every else 1.0) * (1.0 if worth > 0 else -1.0)


def _usual_effect(effect: Effect, ability: Ability, target: Target | None, them: float) -> float:
    """`them` is the side of the player that an enclosing block names."""
    worth = USUAL_WORTH.get(effect.do, -1.0) * (effect.amount or 1)
    worth *= FOR_GOOD_WORTH[effect.do] if effect.until == "game" else 1.0
    worth *= _share_that_happens(effect, ability)
    whose = {
        "you": 1.0,
        "target": _side(ability.target, worth),
        "everybody": EVERYBODY * (1.0 if worth > 0 else -1.0),
        "them": them,
    }.get(effect.who, -1.0)
    if effect.do in BLOCKS:
        return _usual_block(effect, ability, target, them if effect.who == "you" else whose)
    if per := effect.per:
        worth *= min(USUAL_COUNT[per.count] / per.step, per.up_to or USUAL_COUNT[per.count])
    if effect.do in PLAYER_VERBS:
        return worth * whose
    assert target is not None
    if effect.do == "dismiss" and target.side == "own":  # its owner could recall it for nothing
        return 0.0
    if effect.who != "you":  # it is handed on, which its user does only with a burden
        return 0.0
    is_narrow = target.at_most is not None or target.at_least is not None
    reach = (MANY_TARGETS if target.every else 1.0) * (FEW_TARGETS if is_narrow else 1.0)
    return worth * _side(target, worth) * reach


def _usual_block(block: Effect, ability: Ability, target: Target | None, them: float) -> float:
    inside = block.target or target
    branches = [_usual_effects(branch, ability, inside, them) for branch in block.branches]
    is_mine = block.who == "you"
    if block.faces:
        return sum(len(f.on) / DIE_FACES * b for f, b in zip(block.faces, branches, strict=True))
    if block.options:
        costs = [-option.cost if is_mine else option.cost for option in block.options]
        worths = [branch + cost for branch, cost in zip(branches, costs, strict=True)]
        return max(worths) if is_mine else min(worths)
    if block.target is not None:  # its side is as the picker sees it
        return branches[0] if is_mine or block.target.kind == "self" else branches[0] * them
    return sum(branches) / len(branches)
