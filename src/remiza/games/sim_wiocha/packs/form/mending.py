"""Asking the checks whether a part of a card fits, and repairing one that no longer does."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import Any, get_args

import msgspec

from remiza.games.sim_wiocha.abilities.checks import TYPES_WITH, card_faults
from remiza.games.sim_wiocha.abilities.effects import EFFECTS
from remiza.games.sim_wiocha.model.abilities import BLOCKS, Ability, CardVerb, PlayerVerb, Timing
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import AnyCardType, Text

Data = dict[str, Any]
Path = tuple[str | int, ...]
Fits = Callable[[Data], bool]

PLAYED = ("event", "special")
_ANYWHERE = {"do": "gain", "amount": 1, "who": "everybody"}  # an effect that any ability may have
# A pack may have the owner take from the owner, which does nothing. The editor never offers it.
_BETWEEN_TWO = ("steal", "swap", "divert_income")
_PICKS = ({"kind": "group"}, {"kind": "group", "every": True})
_TEST = {"count": "jabol", "at_least": 5}


def patched(record: Data, patch: Data) -> Data:
    """None takes a field back to its default."""
    return {name: value for name, value in (record | patch).items() if value is not None}


def ability_fits(card_type: AnyCardType) -> Fits:
    """Whether a card of that type may have an ability."""

    def fits(ability: Data) -> bool:
        read = msgspec.convert(ability, Ability)
        is_idle = any(each.do in _BETWEEN_TWO and each.who == "you" for each in read.tree.values())
        card = Card("x", card_type, Text("x", "x"), abilities=(read,))
        return not is_idle and not any(card_faults(card))

    return fits


def head_of(ability: Data) -> Data:
    """Its timing, cost and target alone. Whether it may be hostile depends on its effects too."""
    return patched(ability, {"effects": [_ANYWHERE], "hostile": None})


def branches(block: Data) -> dict[Path, list[Data]]:
    """The lists of effects in a block, by their paths from it."""
    names = {"if": ("effects", "otherwise"), "pick": ("effects",)}.get(block["do"], ())
    found: dict[Path, list[Data]] = {(name,): block.get(name, []) for name in names}
    for name in ("options", "faces"):
        for index, each in enumerate(block.get(name, ())):
            found[name, index, "effects"] = each.get("effects", [])
    return found


def _put(record: Any, path: Path, value: object) -> Any:
    if not path:
        return value
    copy = record.copy() if isinstance(record, dict) else list(record)
    step: Any = path[0]
    copy[step] = _put(record[step], path[1:], value) if path[1:] else value
    return copy


def shell_of(effect: Data) -> Data:
    """A block with its contents left out of the question. Any other effect is its own shell."""
    for path in branches(effect):
        effect = _put(effect, path, [_ANYWHERE])
    return effect


def fits_in_ability(ability: Data, fits: Fits) -> Fits:
    """Whether an effect may be one of that ability's."""
    return lambda effect: fits(head_of(ability) | {"effects": [effect]})


def fits_in_block(block: Data, fits: Fits) -> Fits:
    """Whether an effect may be inside that block."""
    shell, path = shell_of(block), next(iter(branches(block)))
    return lambda effect: fits(_put(shell, path, [effect]))


def _variants(record: Data, patches: Iterable[Data]) -> Iterator[Data]:
    """The record with as few of the patches as can be, and then with more."""
    changing = [patch for patch in patches if patched(record, patch) != record]
    for count in range(len(changing) + 1):
        for some in combinations(changing, count):
            yield patched(record, {name: value for patch in some for name, value in patch.items()})


def fitted_head(ability: Data, fits: Fits) -> Data | None:
    """The ability with the same timing, less whatever does not go with that."""
    target = ability.get("target")
    aims = [{"target": patched(target, {"role": None})}] if target else []
    patches: list[Data] = [{"cost": None}, {"card": None}, *aims, {"target": None}]
    return next((each for each in _variants(ability, patches) if fits(head_of(each))), None)


def fitted_effect(effect: Data, fits: Fits) -> Data | None:
    """The effect with the same verb, changed as little as will make it fit."""
    patches: list[Data] = [{"until": None}, {"per": None}, {"who": None}]
    patches += [{"who": who} for who in ("target", "rivals") if effect["do"] in _BETWEEN_TWO]
    patches += [{"who": "everybody"}]
    patches += [{"test": _TEST}] * ("test" in effect)
    patches += [{"target": pick} for pick in _PICKS if "target" in effect]
    found = next((each for each in _variants(effect, patches) if fits(shell_of(each))), None)
    if found is not None and found["do"] in BLOCKS:
        inside = fits_in_block(found, fits)
        for path, effects in branches(found).items():
            found = _put(found, path, [_mended_effect(each, inside) for each in effects])
    return found


def new_effect(verb: str) -> Data:
    """A block starts as a small example of its kind."""

    def does(name: str, amount: int) -> Data:
        return {"effects": [{"do": name, "amount": amount}]}

    examples: dict[str, Data] = {
        "choose": {"options": [does("gain", 2), does("draw", 1)]},
        "roll": {"faces": [{"on": [1, 2]} | does("pay", 2), {"on": [5, 6]} | does("gain", 5)]},
        "if": {"test": _TEST} | does("draw", 1),
        "pick": {"target": _PICKS[0]} | does("strength", 1),
    }
    if verb in examples:
        return {"do": verb} | examples[verb]
    return {"do": verb, "amount": int(EFFECTS[verb].amount != "none")}


def _mended_effect(effect: Data, fits: Fits) -> Data:
    verbs = get_args(CardVerb) * (effect["do"] in get_args(CardVerb)) + get_args(PlayerVerb)
    tries = (fitted_effect(each, fits) for each in (effect, *map(new_effect, verbs)))
    return next(filter(None, tries))


def _mended_ability(ability: Data, fits: Fits) -> Data:
    if fits(ability):
        return ability
    timings = (ability.get("timing", "play"), *get_args(Timing))
    head = next(filter(None, (fitted_head(ability | {"timing": each}, fits) for each in timings)))
    inside = fits_in_ability(head, fits)
    whole = head | {"effects": [_mended_effect(each, inside) for each in head["effects"]]}
    return whole if fits(whole) else whole | {"hostile": False}


def mended(card: Card) -> Card:
    """Without what its type cannot have, and with each ability's parts made to agree."""
    fields: Data = msgspec.to_builtins(card)
    fields = patched(fields, {name: None for name, on in TYPES_WITH.items() if card.type not in on})
    if card.limit != "1/x":
        fields.pop("limit_per", None)
    abilities = list(fields.get("abilities", ()))
    if card.type in PLAYED:
        abilities = abilities[:1] or [{"effects": [new_effect("gain")]}]
    fields["abilities"] = [_mended_ability(each, ability_fits(card.type)) for each in abilities]
    return msgspec.convert(fields, Card)
