"""What makes a card valid, beyond the types of its fields. Each fault names its mistake."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from remiza.core.errors import RemizaError
from remiza.games.sim_wiocha.abilities.effects import EFFECTS, PLAYER_VERBS
from remiza.games.sim_wiocha.model.abilities import (
    ACTIVATED,
    BLOCKS,
    DEEPEST_NESTING,
    DUEL_TIMINGS,
    FOE_TIMINGS,
    MOST_EFFECTS,
    RAID_ROLES,
    RAID_TIMINGS,
    SEVERAL,
    TRIGGERED,
    Ability,
    Count,
    Effect,
    Target,
    Who,
)
from remiza.games.sim_wiocha.model.cards import Card

Faults = Iterator[RemizaError]

ROLES_FOR = {
    "player": ("attacker", "defender"),
    "group": (
        "attacker",
        "defender",
        "fighter",
        "foe",
        "worker",
        "armed",
        "exhausted",
        "ready",
        "beaten",
    ),
    "place": ("besieged", "exhausted", "ready"),
    "announced": (),
}
MEASURES_FOR = {
    "player": ("anger", "jabol", "hand", "cards"),
    "group": ("strength", "cost", "income"),
    "place": ("resistance", "cost", "income"),
    "announced": ("cost",),
}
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
    "bonuses": (*_GROUPS, "place", "news"),
    "from_week": ("news",),
}
# The fields that each block must have, and those that it may have too.
_BLOCK_FIELDS = {
    "choose": (("options",), ()),
    "roll": (("faces",), ()),
    "if": (("test",), ("effects", "otherwise")),
    "pick": (("target", "effects"), ()),
}
_OPTIONAL_FIELDS = ("options", "faces", "test", "target", "effects", "otherwise", "org")


class _Around(NamedTuple):
    """What an effect can rely on, from its ability and the blocks that it is in."""

    card: Card
    ability: Ability
    target: Target | None  # what an effect on a card would act on
    in_raid: bool
    depth: int = 0
    has_them: bool = False
    is_repeated: bool = False


def card_faults(card: Card) -> Faults:
    """All that is wrong with a card whose fields have the right types."""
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
        if card.type == "news":
            yield from _headline_faults(ability)


def _headline_faults(ability: Ability) -> Faults:
    """A headline is in no yard, and as it comes out there is nobody for whom it acts."""
    effects = ability.tree.values()
    targets = [each for each in (ability.target, *(effect.target for effect in effects)) if each]
    if ability.timing in (*ACTIVATED, "removed") or any(each.kind == "self" for each in targets):
        yield RemizaError("card-news-timing")
    elif ability.timing == "enter":
        target = ability.target
        is_aimed = target is not None and (target.is_chosen or target.side != "any")
        for_players = [each for each in effects if each.do in PLAYER_VERBS or each.do in BLOCKS]
        if is_aimed or any(effect.who in ("you", "rivals") for effect in for_players):
            yield RemizaError("card-news-you")


def kind_of(card: Card, target: Target | None) -> str | None:
    """What a target of that card is, with "self" spelled out."""
    if target is None:
        return None
    if target.kind != "self":
        return target.kind
    return "place" if card.type == "place" else "group"


def _ability_faults(card: Card, ability: Ability) -> Faults:
    target, timing = ability.target, ability.timing
    if len(ability.tree) > MOST_EFFECTS:
        yield RemizaError("card-too-many-effects", most=MOST_EFFECTS)
        return
    if target is not None:
        yield from _target_faults(card, ability, target)
    aimed = [target, *(effect.target for effect in ability.tree.values())]
    if ability.hostile and not any(t and t.side == "rival" and t.kind != "self" for t in aimed):
        yield RemizaError("card-hostile")
    if timing in TRIGGERED and ability.cost:
        yield RemizaError("card-trigger")
    if timing in DUEL_TIMINGS - {"victory"} and card.type == "place":
        yield RemizaError("card-place-duel", timing=timing)
    if timing == "spare" and card.type not in ("place", "person"):
        yield RemizaError("card-spare")
    if ability.card is not None and timing != "rival_card":
        yield RemizaError("card-filter")
    in_raid = timing in RAID_TIMINGS or (target is not None and target.role in RAID_ROLES)
    for effect in ability.effects:
        yield from _effect_faults(effect, _Around(card, ability, target, in_raid))


def _target_faults(card: Card, ability: Ability, target: Target) -> Faults:
    kind = str(kind_of(card, target))
    no_self = target.kind == "self" and ability.timing in ("play", "removed")
    if no_self or (target.role is not None and target.role not in ROLES_FOR[kind]):
        yield RemizaError("card-target")
    elif target.role == "foe" and ability.timing not in DUEL_TIMINGS:
        yield RemizaError("card-foe-group")
    if target.most and target.least:
        yield RemizaError("card-most-and-least")
    elif (measure := target.most or target.least) and measure not in MEASURES_FOR[kind]:
        yield RemizaError("card-measure", measure=measure, allowed=", ".join(MEASURES_FOR[kind]))
    if kind == "player" and (target.at_least is not None or target.printed):
        yield RemizaError("card-player-size")
    if target.at_most is not None and (target.at_least or 0) > target.at_most:
        yield RemizaError("card-bounds")


def _who_faults(who: Who | None, around: _Around) -> Faults:
    if who == "target" and around.ability.target is None:
        yield RemizaError("card-who-target")
    elif who == "foe" and around.ability.timing not in FOE_TIMINGS:
        yield RemizaError("card-who-foe")
    elif who == "them" and not around.has_them:
        yield RemizaError("card-who-them")


def _is_several(who: Who, around: _Around) -> bool:
    target = around.ability.target
    return who in SEVERAL or (who == "target" and target is not None and target.every)


def _count_faults(count: Count, around: _Around) -> Faults:
    ability = around.ability
    yield from _who_faults(count.of, around)
    if count.count != "cards" and not count.is_open:
        yield RemizaError("card-count-filter", count=count.count)
    if count.lead and (count.of or not (ability.target and ability.target.is_chosen)):
        yield RemizaError("card-count-lead")
    on_group = kind_of(around.card, around.target) == "group"
    has_duel = ability.timing in DUEL_TIMINGS or (on_group and around.in_raid)
    if count.count == "effect" and (count.of or count.lead or not has_duel):
        yield RemizaError("card-count-effect")


def _effect_faults(effect: Effect, around: _Around) -> Faults:
    yield from _who_faults(effect.who, around)
    if effect.do in BLOCKS:
        needed, allowed = _BLOCK_FIELDS[effect.do]
    else:
        needed, allowed = (), ("org",) * EFFECTS[effect.do].takes_org
    for field in _OPTIONAL_FIELDS:
        if field in needed and not getattr(effect, field):
            yield RemizaError("card-effect-needs", effect=effect.do, field=field)
            return
        if field not in (*needed, *allowed) and getattr(effect, field):
            yield RemizaError("card-effect-field", effect=effect.do, field=field)
            return
    yield from (_block_faults if effect.do in BLOCKS else _verb_faults)(effect, around)


def _verb_faults(effect: Effect, around: _Around) -> Faults:
    verb, target = EFFECTS[effect.do], around.target
    if effect.per is not None:
        yield from _count_faults(effect.per, around)
    if verb.could_loop and around.ability.timing not in ("play", "enter"):
        yield RemizaError("card-loop", effect=effect.do)
    fits = {"none": effect.amount == 0, "positive": effect.amount > 0, "signed": effect.amount != 0}
    if not fits[verb.amount]:
        yield RemizaError("card-amount", effect=effect.do, needs=verb.amount)
    if effect.until != "week" and not verb.lasts:
        yield RemizaError("card-effect-field", effect=effect.do, field="until")
    elif effect.until == "game" and not verb.may_stay:
        yield RemizaError("card-until-game", effect=effect.do)
    elif effect.until == "raid" and not around.in_raid:
        yield RemizaError("card-until-raid", effect=effect.do)
    if effect.org == "mafia":
        yield RemizaError("card-mafia-protects")
    if effect.do in PLAYER_VERBS:
        return
    if target is None or kind_of(around.card, target) not in verb.on:
        yield RemizaError("card-effect", effect=effect.do, kinds=", ".join(verb.on))
    elif verb.role not in (None, target.role):
        yield RemizaError("card-effect-role", effect=effect.do, role=str(verb.role))
    if not verb.has_receiver and effect.who != "you":
        yield RemizaError("card-effect-field", effect=effect.do, field="who")
    elif verb.has_receiver and _is_several(effect.who, around):
        yield RemizaError("card-receiver", effect=effect.do)


def _block_faults(block: Effect, around: _Around) -> Faults:
    if around.depth == DEEPEST_NESTING:
        yield RemizaError("card-too-deep", most=DEEPEST_NESTING)
        return
    for field, is_set in (("amount", block.amount), ("per", block.per)):
        if is_set:
            yield RemizaError("card-effect-field", effect=block.do, field=field)
    if block.until != "week":
        yield RemizaError("card-effect-field", effect=block.do, field="until")
    if not any(block.branches):
        yield RemizaError("card-effect-needs", effect=block.do, field="effects")
    repeats = _is_several(block.who, around)
    if repeats and around.is_repeated:  # with 16 players, three such would ask 4,096 questions
        yield RemizaError("card-repeats")
    if block.options and len(block.options) < 2:
        yield RemizaError("card-one-option")
    elif block.options and all(option.cost for option in block.options):
        yield RemizaError("card-no-free-option")
    for number, times in Counter(n for face in block.faces for n in face.on).items():
        if times > 1:
            yield RemizaError("card-face-twice", number=number)
    if test := block.test:
        yield from _count_faults(test, around)
        if test.at_most is None and not test.at_least:
            yield RemizaError("card-no-bound")
        elif test.at_most is not None and (test.at_least or 0) > test.at_most:
            yield RemizaError("card-bounds")
    if block.target is not None:
        yield from _target_faults(around.card, around.ability, block.target)
        if block.target.kind in ("player", "announced"):
            yield RemizaError("card-pick-kind")
    inside = around._replace(
        target=block.target or around.target,
        in_raid=around.in_raid or (block.target is not None and block.target.role in RAID_ROLES),
        depth=around.depth + 1,
        has_them=around.has_them or block.who != "you",
        is_repeated=around.is_repeated or repeats,
    )
    for branch in block.branches:
        for effect in branch:
            yield from _effect_faults(effect, inside)
