"""The numbers that bonuses, weapons and marks change: strength, resistance, cost and hand limit."""

from typing import Literal

from remiza.games.sim_wiocha.board.board import Board, Strengths, cards_in_play
from remiza.games.sim_wiocha.board.queries import mark_total, piece_matches, suits, workers
from remiza.games.sim_wiocha.model.abilities import Bonus, Stat
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.state import Gear, Group, Piece, Place, Player

Stance = Literal["attack", "defence"] | None
STANCES: tuple[Stance, ...] = (None, "attack", "defence")
HAND_LIMIT = 7  # with no anger, under the usual rules


def bonus_for(board: Board, seat: int, piece: Piece, stat: Stat) -> int:
    """What all the bonuses that reach a piece add to that stat."""
    total = 0
    for bonus in board.holdings(seat).bonuses:
        if bonus.stat == stat and piece_matches(board, bonus, piece):
            total += bonus.amount
    return total


def card_strength(card: Card, stance: Stance) -> int:
    """What is printed on one card, for that side of a duel."""
    if stance is None:
        return card.strength
    return card.strength + (card.attack if stance == "attack" else card.defence)


def ready_weapons(board: Board, group: Group, stance: Stance) -> list[Gear]:
    """The group's property that could add to its strength, held back or not."""
    weapons = []
    for member in group.members:
        if (gear := member.gear) is not None and not gear.exhausted:
            card = board.cards[gear.card]
            if card_strength(card, stance) > 0 and suits(board, card, group):
                weapons.append(gear)
    return weapons


def counting_weapons(board: Board, group: Group, stance: Stance) -> list[Gear]:
    """Its ready weapons, less those that are held back."""
    weapons = ready_weapons(board, group, stance)
    if weapons and (raid := board.raid()) and raid.held_back:
        return [w for w in weapons if w.id not in raid.held_back or w.id in raid.brought_in]
    return weapons


def _unarmed(board: Board, seat: int, group: Group) -> Strengths:
    """What its own cards and the bonuses give. That is kept until the yard's cards change."""
    known, key = board.holdings(seat).strengths, (group.members[0].card, group.members[-1].card)
    if (found := known.get(key)) is None:
        cards = [board.cards[member.card] for member in group.members]
        plain = bonus_for(board, seat, group, "strength") + sum([card.strength for card in cards])
        attack = bonus_for(board, seat, group, "attack") + sum([card.attack for card in cards])
        defence = bonus_for(board, seat, group, "defence") + sum([card.defence for card in cards])
        found = known[key] = (plain, plain + attack, plain + defence)
    return found


def weapon_strength(board: Board, group: Group, stance: Stance) -> int:
    """What the weapons that count add."""
    weapons = counting_weapons(board, group, stance)
    return sum([card_strength(board.cards[weapon.card], stance) for weapon in weapons])


def in_each_stance(board: Board, seat: int, group: Group) -> Strengths:
    """A group's strength outside a raid, in attack and in defence, with all that changes it."""
    plain, attack, defence = _unarmed(board, seat, group)
    if group.marks:
        marked = mark_total(group.marks, "strength")
        plain, attack, defence = plain + marked, attack + marked, defence + marked
    if group.members[0].gear is not None or group.members[-1].gear is not None:
        plain += weapon_strength(board, group, None)
        attack += weapon_strength(board, group, "attack")
        defence += weapon_strength(board, group, "defence")
    return plain if plain > 0 else 0, attack if attack > 0 else 0, defence if defence > 0 else 0


def strength(board: Board, seat: int, group: Group, stance: Stance) -> int:
    """With bonuses, marks, and the weapons that count."""
    return in_each_stance(board, seat, group)[STANCES.index(stance)]


def stance_of(board: Board, seat: int, group: Group) -> Stance:
    """The side that a group is on in the raid, if there is one."""
    raid = board.raid()
    if raid is None:
        return None
    if seat == raid.victim:
        return "defence"
    return "attack" if any(duel.attacker == group.id for duel in raid.duels) else None


def resistance(board: Board, seat: int, place: Place) -> int:
    """The place's own, without its workers."""
    own = board.cards[place.card].resistance + bonus_for(board, seat, place, "resistance")
    return max(own + mark_total(place.marks, "resistance"), 0)


def effect_to_demolish(board: Board, seat: int, place: Place) -> int:
    """An empty place falls to its resistance. With workers, the attack must exceed their sum."""
    crew = workers(board.players[seat], place)
    guard = sum(strength(board, seat, group, "defence") for group in crew)
    return resistance(board, seat, place) + (guard + 1 if crew else 0)


def cost_of(board: Board, seat: int, card: Card) -> int:
    """What that seat would pay for a card from its hand."""
    return discounted(card, board.holdings(seat).discounts)


def discounted(card: Card, discounts: tuple[Bonus, ...]) -> int:
    """A card's cost with those bonuses."""
    cost = card.cost
    for bonus in discounts:
        if bonus.matches(card):
            cost -= bonus.amount
    return cost if cost > 0 else 0


def hand_limit(board: Board, seat: int) -> int:
    """How many cards the seat draws up to. It falls as anger rises."""
    anger = board.players[seat].anger
    limit = 10 - anger if board.setup.options.fast else HAND_LIMIT - max(anger - 1, 0)
    extra = sum([bonus.amount for bonus in board.holdings(seat).bonuses if bonus.stat == "hand"])
    return max(limit + extra, 0)


def worth(board: Board, player: Player) -> int:
    """Jabol and the printed cost of cards in play, which break a tie in anger."""
    return player.jabol + sum([board.cards[card].cost for card in cards_in_play(player)])
