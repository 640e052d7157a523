"""A whole card's sentences: its kind, its numbers, its bonuses and its abilities."""

from collections.abc import Iterator
from typing import get_args

import msgspec

from remiza.core.text import Language, translate
from remiza.games.sim_wiocha.abilities.checks import TYPES_WITH
from remiza.games.sim_wiocha.model.abilities import Ability, Bonus, Stat
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import AnyCardType, CardType, Org, YardKind
from remiza.games.sim_wiocha.packs.form.abilities import ability_line, filter_slots
from remiza.games.sim_wiocha.packs.form.mending import PLAYED, ability_fits, new_effect
from remiza.games.sim_wiocha.packs.form.slots import FormChoice, FormLine, FormSlot, Slots, longest

_MAIN = ("strength", "resistance", "income", "jobs", "from_week")
_FURTHER = ("attack", "defence", "upkeep")
_LIMITS = ("BO", "1", "1/5", "1/10", "1/15", "1/20", "1/x")
_BONUS_TYPES = {"discount": get_args(CardType), "resistance": ()}  # the rest are for groups


def form_of(card: Card, language: Language) -> list[FormLine]:
    """Of a card that has been mended."""
    slots = Slots(language, Card, msgspec.to_builtins(card), ())
    has = {name for name, types in TYPES_WITH.items() if card.type in types}
    kind = slots.pick("type", get_args(AnyCardType), "card-type")
    numbers = []
    if card.type != "news":
        kind += slots.pick("org", ("", *get_args(Org)), "card-org")
        kind += slots.pick("yard", ("", *get_args(YardKind)), "workshop-yard", extra=True)
        kind += _limit_slots(card, slots)
        numbers += slots.number("cost")
    for name in (*_MAIN, *_FURTHER):
        numbers += slots.number(name, extra=name in _FURTHER) if name in has else []
    if "trade" in has:
        numbers += [*slots.tag("trade"), *slots.tag("works_at", "anywhere")]
    if "one_use" in has:
        numbers += slots.flag("one_use", extra=False)
    bonuses = _bonus_lines(card, slots) if "bonuses" in has else ()
    traits = [FormLine("kind", kind), FormLine("numbers", numbers)]
    return [*traits, *bonuses, *_ability_lines(card, slots)]


def _limit_slots(card: Card, slots: Slots) -> list[FormSlot]:
    def choice(limit: str) -> FormChoice:
        values = {
            "limit": "single" if limit == "1" else limit.replace("1/", "per-"),
            "others": limit[2:],
        }
        patch = {"limit": limit, "limit_per": "farm" if limit == "1/x" else None}
        return FormChoice(limit, translate(slots.language, "editor-copies", values), patch)

    choices = [choice(limit) for limit in dict.fromkeys((*_LIMITS, card.limit))]
    slot = slots.slot("pick", "limit", card.limit, choices=choices, is_extra=card.limit == "BO")
    return [slot, *(slots.tag("limit_per", required=True) if card.limit == "1/x" else ())]


def _bonus_lines(card: Card, owner: Slots) -> Iterator[FormLine]:
    for index, bonus in enumerate(card.bonuses):
        slots = Slots(owner.language, Bonus, msgspec.to_builtins(bonus), ("bonuses", index))
        parts = slots.pick("scope", ("own", "rivals", "region"), "editor-scope")
        parts += [*slots.pick("stat", get_args(Stat), "editor-stat"), *slots.number("amount")]
        if bonus.stat != "hand" or not bonus.is_open:
            parts += filter_slots(slots, _BONUS_TYPES.get(bonus.stat, ("crowd", "person")))
        yield FormLine("bonus", parts, removes=slots.path)
    if (count := len(card.bonuses)) < longest(Card, "bonuses"):
        yield owner.adder("bonus", ("bonuses", count), {"stat": "strength", "amount": 1})


def _ability_lines(card: Card, owner: Slots) -> Iterator[FormLine]:
    is_played, fits = card.type in PLAYED, ability_fits(card.type)
    for index, ability in enumerate(owner.record.get("abilities", ())):
        slots = Slots(owner.language, Ability, ability, ("abilities", index), fits)
        yield msgspec.structs.replace(ability_line(slots), removes=() if is_played else slots.path)
    if not is_played and (count := len(card.abilities)) < longest(Card, "abilities"):
        fresh = {"timing": "turn", "effects": [new_effect("gain")]}
        yield owner.adder("ability", ("abilities", count), fresh)
