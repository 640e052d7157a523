"""An ability's sentences: when it acts, at what it is aimed, and its tree of effects."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

import msgspec

from remiza.games.sim_wiocha.abilities.effects import EFFECTS
from remiza.games.sim_wiocha.model import abilities as model
from remiza.games.sim_wiocha.model.records import CardType, Org
from remiza.games.sim_wiocha.packs.form import mending
from remiza.games.sim_wiocha.packs.form.mending import Data, Fits, Path, patched
from remiza.games.sim_wiocha.packs.form.slots import FormChoice, FormLine, FormSlot, Slots, longest

IN_PLAY = ("place", "crowd", "person", "property")
_VERBS = (*get_args(model.PlayerVerb), *get_args(model.CardVerb), *get_args(model.BlockVerb))
_KINDS = ("player", "group", "place", "announced", "self")
_COUNTS = ("cards", "anger", "jabol", "hand", "effect")
_TYPES_OF = {"group": ("crowd", "person"), "place": (), "announced": get_args(CardType)}
_DIE = range(1, 7)


def filter_slots(slots: Slots, types: tuple[str, ...]) -> list[FormSlot]:
    """Which cards count."""
    return [
        *slots.pick("type", ("", *types), "card-type", extra=True, words="of-type"),
        *slots.pick("org", ("", *get_args(Org)), "card-org", extra=True, words="of-org"),
        *slots.tag("tag"),
    ]


def _target_slots(owner: Slots, kinds: tuple[str, ...], words: str) -> list[FormSlot]:
    kind = owner.record.get("target", {}).get("kind", "")
    patches: dict[str, Data] = {}
    for each in kinds:
        side = "rival" if each == "player" else "any"
        usual = {"target": {"kind": each, "side": side} if each else None}
        patches[each] = usual if owner.allows(usual) else {"target": {"kind": each, "every": True}}
    slots = owner.choose("kind", kind, patches, "editor-kind", words=words)
    if not kind:
        return slots
    target = owner.part("target", model.Target)
    role = target.pick("role", ("", *get_args(model.Role)), "card-role", extra=True)
    if kind == "self":
        return slots + role
    slots += [*target.pick("side", ("any", "own", "rival"), "editor-side"), *role]
    if kind != "player":
        slots += filter_slots(target, _TYPES_OF[kind])
        slots += target.number("at_least", True, f"least-{kind}")
        slots += target.number("at_most", True, f"most-{kind}")
        slots += target.flag("printed") if kind != "announced" else []
    for name in ("most", "least"):
        slots += target.pick(name, ("", *get_args(model.Measure)), "editor-measure", extra=True)
    return slots + target.flag("every")


def _count_slots(owner: Slots, name: str, kind: type[model.Count]) -> list[FormSlot]:
    """For a `per`, which an effect may lack, or for a `test`."""
    old, is_per = owner.record.get(name), kind is model.Per
    bounds = {key: old[key] for key in ("at_least", "at_most") if old and key in old}
    patches: dict[str, Data] = {"": {name: None}} if is_per else {}
    patches |= {word: {name: bounds | {"count": word}} for word in _COUNTS}
    value = "" if old is None else old.get("count", "cards")
    slots = owner.choose(name, value, patches, "editor-count", is_extra=old is None)
    if old is None:
        return slots
    count = owner.part(name, kind)
    slots += count.pick("of", ("", *get_args(model.Who)), "editor-who", extra=True)
    slots += [*filter_slots(count, IN_PLAY), *count.flag("lead")]
    if is_per:
        return [*slots, *count.number("step", extra=True), *count.number("up_to", extra=True)]
    return [*slots, *count.number("at_least"), *count.number("at_most", extra=True)]


def _size(effect: Data) -> int:
    return 1 + sum(_size(each) for branch in mending.branches(effect).values() for each in branch)


def _verb_slot(slots: Slots, fits: Fits, room: int) -> list[FormSlot]:
    effect, patches = slots.record, dict[str, Data]()
    for verb in _VERBS:
        fresh = mending.new_effect(verb)
        if verb in EFFECTS and EFFECTS[verb].on == ("player",) and effect["do"] in EFFECTS:
            fresh = patched(fresh, {"who": effect.get("who")})
        if fresh.get("amount") and effect.get("amount", 0) > 0:
            fresh["amount"] = effect["amount"]
        if verb == effect["do"]:
            patches[verb] = {}
        elif _size(fresh) - _size(effect) <= room and (new := mending.fitted_effect(fresh, fits)):
            patches[verb] = dict.fromkeys(effect) | new
    return slots.unchecked().choose("do", effect["do"], patches, "editor-do")


def _effect_line(slots: Slots, room: int) -> FormLine:
    effect, fits, verb = slots.record, slots.fits, EFFECTS.get(slots.record["do"])
    slots = replace(slots, fits=lambda each: fits(mending.shell_of(each)))
    does, whos = _verb_slot(slots, fits, room), get_args(model.Who)
    if verb is not None and verb.on != ("player",):
        subject = slots.say("that-card")
        parts = [msgspec.structs.replace(each, before=subject) for each in does]
        parts += slots.pick("who", whos, "editor-who", words="receiver")
    else:
        parts = [*slots.pick("who", whos, "editor-who", always=True), *does]
    if verb is None:
        if effect["do"] == "if":
            parts += _count_slots(slots, "test", model.Condition)
        elif effect["do"] == "pick":
            parts += _target_slots(slots, _KINDS, "picked")
        return FormLine("block", parts, list(_branch_lines(slots, fits, room)))
    if verb.amount != "none":
        parts += [*slots.number("amount"), *_count_slots(slots, "per", model.Per)]
    parts += slots.pick("org", ("", *get_args(Org)), "card-org", words="exposed")
    if verb.lasts:
        parts += slots.pick("until", ("week", "raid", "game"), "card-until", always=True)
    return FormLine("effect", parts)


def _effect_lines(
    owner: Slots, field: Path, effects: list[Data], fits: Fits, room: int, may_remove: bool
) -> list[FormLine]:
    lines = []
    for index, effect in enumerate(effects):
        path = (*owner.path, *field, index)
        line = _effect_line(Slots(owner.language, model.Effect, effect, path, fits), room)
        lines.append(msgspec.structs.replace(line, removes=path if may_remove else ()))
    if room > 0 and len(effects) < longest(model.Ability, "effects"):
        lines.append(owner.adder("effect", (*field, len(effects)), mending.new_effect("gain")))
    return lines


def _dice_slot(face: Slots, free: list[int]) -> FormSlot:
    """Each number that may be put on the face, or taken off it."""
    on = set(face.record["on"])
    choices = [
        FormChoice(str(number), str(number), {"on": sorted(on ^ {number})})
        for number in _DIE
        if number in free or (number in on and len(on) > 1)
    ]
    return face.slot("dice", "on", " ".join(map(str, sorted(on))), choices=choices, numbers=[*_DIE])


def _branch_lines(slots: Slots, fits: Fits, room: int) -> Iterator[FormLine]:
    block = slots.record
    inside, branches = mending.fits_in_block(block, fits), mending.branches(block)
    held = sum(map(len, branches.values()))
    free = [n for n in _DIE if all(n not in face["on"] for face in block.get("faces", ()))]
    for field, effects in branches.items():
        lines = _effect_lines(slots, field, effects, inside, room, may_remove=held > 1)
        if len(field) == 1:
            words = "then" if field == ("effects",) else "otherwise"
            yield FormLine("branch", [slots.slot("pick", words, None)], lines)
            continue
        name, index = str(field[0]), int(field[1])
        path, items = (*slots.path, name, index), list(block[name])
        others = items[:index] + items[index + 1 :]
        if name == "faces":
            head = [_dice_slot(Slots(slots.language, model.DieFace, items[index], path), free)]
        else:
            head = [slots.slot("pick", "option", None)]
            if any(not each.get("cost") for each in others):
                option = Slots(slots.language, model.Option, items[index], path)
                head += option.number("cost", extra=True, words="price")
        may_go = held > len(effects) and slots.allows({name: others})
        yield FormLine("branch", head, lines, path if may_go else ())
    fresh = {"effects": [mending.new_effect("gain")] * (room > 0)}
    if block["do"] == "roll" and free:
        yield slots.adder("face", ("faces", len(branches)), fresh | {"on": free})
    elif block["do"] == "choose" and len(branches) < longest(model.Effect, "options"):
        yield slots.adder("option", ("options", len(branches)), fresh)


def ability_line(whole: Slots) -> FormLine:
    """A change to its head is offered even if its effects must then be mended."""
    ability, fits = whole.record, whole.fits
    head = replace(whole, fits=lambda each: fits(mending.head_of(each)))
    timings = [
        timing
        for timing in get_args(model.Timing)
        if mending.fitted_head(ability | {"timing": timing}, fits)
    ]
    when = head.unchecked().pick("timing", timings, "editor-timing", always=True)
    if head.value("timing") in model.ACTIVATED or head.value("cost"):
        when += head.number("cost", words="price")
    when += filter_slots(head.part("card", model.Filter), get_args(CardType))
    aim = [*_target_slots(head, ("", *_KINDS), "kind"), *whole.flag("hostile", extra=False)]
    effects, inside = ability["effects"], mending.fits_in_ability(ability, fits)
    room = model.MOST_EFFECTS - sum(map(_size, effects))
    lines = _effect_lines(whole, ("effects",), effects, inside, room, len(effects) > 1)
    return FormLine("ability", when, [FormLine("target", aim), *lines])
