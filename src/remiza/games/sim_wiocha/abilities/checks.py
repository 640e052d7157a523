"""What makes a card or a deck valid, beyond the types of its fields."""

from collections.abc import Iterator, Mapping
from typing import get_args

from remiza.core.errors import RemizaError
from remiza.games.sim_wiocha.model.abilities import (
    RAID_ROLES,
    TRIGGERED,
    Ability,
    Effect,
    PlayerVerb,
)
from remiza.games.sim_wiocha.model.cards import Card, Deck

SMALLEST_DECK, LARGEST_DECK = 40, 120
PLAYER_VERBS = frozenset(get_args(PlayerVerb))
SIGNED_VERBS = frozenset({"strength", "resistance"})
COUNTED_VERBS = PLAYER_VERBS | SIGNED_VERBS | {"demolition"}  # those that take an amount
LASTING_VERBS = frozenset({"strength", "resistance", "send_away"})

VERBS_FOR = {
    "group": {"strength", "foil", "send_away", "halt", "exhaust", "refresh"}
    | {"disarm", "dismiss", "remove"},
    "place": {"resistance", "demolition", "halt", "exhaust", "refresh", "remove"},
    "announced": {"cancel"},
}
ROLES_FOR = {
    "group": {None, "attacker", "defender", "fighter", "worker", "armed", "exhausted", "beaten"},
    "place": {None, "besieged", "exhausted"},
}
_ROLE_NEEDED = {"foil": "attacker", "demolition": "besieged", "dismiss": "worker"}
_GROUPS = ("crowd", "person")
TYPES_WITH = {
    "strength": (*_GROUPS, "property"),
    "attack": (*_GROUPS, "property"),
    "defence": (*_GROUPS, "property"),
    "resistance": ("place",),
    "income": (*_GROUPS, "place"),
    "upkeep": (*_GROUPS, "place", "property"),
    "jobs": ("place",),
    "trade": _GROUPS,
    "works_at": _GROUPS,
    "one_use": ("property",),
    "bonuses": (*_GROUPS, "place"),
}


def card_faults(card: Card) -> Iterator[RemizaError]:
    if not card.name.pl:
        yield RemizaError("card-unnamed")
    for field, types in TYPES_WITH.items():
        if getattr(card, field) and card.type not in types:
            yield RemizaError("card-field", field=field, type=card.type)
    if (card.limit == "1/x") != (card.limit_per is not None):
        yield RemizaError("card-limit")
    played = [ability.timing == "play" for ability in card.abilities]
    if played != [True] if card.type in ("event", "special") else any(played):
        yield RemizaError("card-timing")
    for ability in card.abilities:
        yield from _ability_faults(card, ability)


def target_kind(card: Card, ability: Ability) -> str | None:
    """What the ability acts on, with "self" spelled out."""
    if ability.target is None:
        return None
    if ability.target.kind != "self":
        return ability.target.kind
    return "place" if card.type == "place" else "group"


def _ability_faults(card: Card, ability: Ability) -> Iterator[RemizaError]:
    target, kind = ability.target, target_kind(card, ability)
    if target is not None:
        no_self = target.kind == "self" and ability.timing in ("play", "removed")
        if no_self or target.role not in ROLES_FOR.get(str(kind), {None}):
            yield RemizaError("card-target")
    if ability.hostile and (target is None or target.side != "rival" or target.kind == "self"):
        yield RemizaError("card-hostile")
    if ability.timing in TRIGGERED:
        own = target is None or target.kind == "self" or (target.every and target.side == "own")
        if not own or ability.cost or ability.reaches_all_rivals:
            yield RemizaError("card-trigger")
    for effect in ability.effects:
        # Two cards that refresh each other would never stop.
        if effect.do == "refresh" and ability.timing != "play":
            yield RemizaError("card-loop")
        if not _fits(effect, ability, kind):
            yield RemizaError("card-effect", effect=effect.do)


def _fits(effect: Effect, ability: Ability, kind: str | None) -> bool:
    role = ability.target.role if ability.target else None
    if effect.until == "raid" and not (role in RAID_ROLES and effect.do in LASTING_VERBS):
        return False
    if effect.per and effect.per.lead and not (ability.target and ability.target.is_chosen):
        return False
    if effect.do in PLAYER_VERBS:
        return effect.amount > 0 and (effect.who != "target" or kind is not None)
    if effect.do in SIGNED_VERBS:
        amount_fits = effect.amount != 0
    else:
        amount_fits = effect.amount > 0 if effect.do in COUNTED_VERBS else effect.amount == 0
    return (
        amount_fits
        and effect.who == "you"
        and effect.do in VERBS_FOR.get(str(kind), ())
        and _ROLE_NEEDED.get(effect.do, role) == role
    )


def copies_allowed(card: Card, deck: Deck, cards: Mapping[str, Card]) -> int:
    size = sum(deck.cards.values())
    if card.limit == "BO":
        return size
    if card.limit == "1":
        return 1
    if card.limit == "1/x":
        return sum(
            count
            for other, count in deck.cards.items()
            if other != card.id and other in cards and card.limit_per in cards[other].labels
        )
    return size // (int(card.limit[2:]) + 1)  # one for so many *other* cards


def deck_faults(deck: Deck, cards: Mapping[str, Card]) -> Iterator[RemizaError]:
    size = sum(deck.cards.values())
    if not SMALLEST_DECK <= size <= LARGEST_DECK:
        yield RemizaError("deck-size", size=size, least=SMALLEST_DECK, most=LARGEST_DECK)
    for card_id, count in deck.cards.items():
        card = cards.get(card_id)
        if card is None:
            yield RemizaError("deck-unknown-card", card=card_id)
        elif card.yard not in (None, deck.yard):
            yield RemizaError("deck-yard", card=card.name.pl, yard=deck.yard)
        elif count > (allowed := copies_allowed(card, deck, cards)):
            yield RemizaError(
                "deck-copies", card=card.name.pl, count=count, allowed=allowed, limit=card.limit
            )
