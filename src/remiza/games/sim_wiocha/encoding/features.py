"""What a card is and does, in columns that come from the vocabulary and so fit any pack."""

from collections import Counter
from typing import get_args, get_type_hints

from remiza.core.encoding import named
from remiza.games.sim_wiocha.model.abilities import (
    Ability,
    Bonus,
    Effect,
    Role,
    Stat,
    Target,
    Timing,
    Who,
    walk,
)
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import CardType, Org


def number_fields(record: type) -> list[str]:
    """The names of a struct's whole numbers and flags."""
    return [name for name, hint in get_type_hints(record).items() if hint in (int, bool)]


def _words(record: type, field: str) -> tuple[str, ...]:
    return get_args(get_type_hints(record)[field])


_PRINTED = number_fields(Card)
EFFECT_COLUMNS = [*named("do", _words(Effect, "do")), *named("who", get_args(Who)), "per"]
ABILITY_COLUMNS = [
    "ability_cost",
    "hostile",
    "every",
    *named("timing", get_args(Timing)),
    *named("aim", (*_words(Target, "kind"), *_words(Target, "side"), *get_args(Role))),
    *EFFECT_COLUMNS,
]
CARD_COLUMNS = [
    *named("type", get_args(CardType)),
    *named("org", get_args(Org)),
    *_PRINTED,
    "trade",
    "works_at",
    *named("bonus", get_args(Stat)),
    *named("scope", _words(Bonus, "scope")),
    *ABILITY_COLUMNS,
]


def effect_features(effects: tuple[Effect, ...]) -> Counter[str]:
    """Sums over every branch. An effect with no amount counts as 1."""
    values: Counter[str] = Counter()
    for _, effect in walk(effects):
        values[f"do_{effect.do}"] += effect.amount or 1
        values[f"who_{effect.who}"] += 1
        values["per"] += effect.per is not None
    return values


def ability_features(ability: Ability) -> Counter[str]:
    """Its price, timing, target and effects."""
    values = effect_features(ability.effects)
    values.update({f"timing_{ability.timing}": 1, "ability_cost": ability.cost})
    values["hostile"] += ability.hostile
    if target := ability.target:
        values.update(named("aim", filter(None, (target.kind, target.side, target.role))))
        values["every"] += target.every
    return values


def card_features(card: Card) -> dict[str, int]:
    """Its printed numbers, and the sums of its bonuses and abilities."""
    values = Counter({name: int(getattr(card, name)) for name in _PRINTED})
    values.update([f"type_{card.type}", *([f"org_{card.org}"] if card.org else [])])
    values.update(trade=card.trade is not None, works_at=card.works_at is not None)
    for bonus in card.bonuses:
        values.update({f"bonus_{bonus.stat}": bonus.amount, f"scope_{bonus.scope}": 1})
    for ability in card.abilities:
        values.update(ability_features(ability))
    return {name: value for name, value in values.items() if value}
