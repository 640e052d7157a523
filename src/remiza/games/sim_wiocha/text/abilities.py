"""An ability's whole text, and what its choices say to whoever must answer them."""

from collections.abc import Iterator
from dataclasses import replace

from remiza.games.sim_wiocha.model.abilities import (
    ACTIVATED,
    DUEL_TIMINGS,
    TRIGGERED,
    Ability,
    Effect,
    Filter,
    Path,
    Target,
)
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.text.effects import Clauses
from remiza.games.sim_wiocha.text.grammar import capitalised, sentence
from remiza.games.sim_wiocha.text.phrases import Phrases
from remiza.games.sim_wiocha.text.scene import Scene

_ANY_RAID = Target(kind="player", role="defender")
_ENTERS_READY = Ability((Effect("refresh"),), "enter", target=Target(kind="self"))


def ability_text(phrases: Phrases, card: Card, ability: Ability, instead: bool = False) -> str:
    """Its sentences. `instead` offers a deed in place of the one that the card has just named."""
    if ability == _ENTERS_READY and card.type != "property":
        return sentence(phrases.say("enters-ready"))
    # The target is folded into the first clause that needs it, if it will go there.
    for target_first in (False, True):
        scene = Scene(phrases, card, ability)
        opening = _opening(scene)
        texts = _body(scene, target_first, chained=bool(opening))
        if scene.target_came_late:
            continue
        if not _target_is_unsaid(scene):
            break
        if needs := _raid_needed(scene):
            goes_without_saying = ability.target == _ANY_RAID and ability.effects[0].until == "raid"
            texts += [] if goes_without_saying else [needs]
            break
    texts[0] = phrases.grammar.link(opening, texts[0])
    if instead:
        texts[0] = phrases.say("instead", deed=texts[0])
    if ability.hostile:
        texts.append(phrases.say("hostile"))
    return " ".join(map(sentence, texts))


def option_labels(
    phrases: Phrases, card: Card, ability: Ability
) -> Iterator[tuple[Path, list[str]]]:
    """For each `choose` block, its buttons, worded for the chooser."""
    for path, block in ability.tree.items():
        if block.do == "choose":
            scenes = (_scene_inside(phrases, card, ability, path) for _ in block.options)
            pairs = zip(scenes, block.options, strict=True)
            yield path, [capitalised(Clauses(scene).option(each, None)) for scene, each in pairs]


def questions(phrases: Phrases, card: Card, ability: Ability) -> Iterator[tuple[Path, str]]:
    """What a player who must pick is told: for each `pick` block, and for a trigger's target."""
    if ability.timing in TRIGGERED and ability.target and ability.target.is_chosen:
        texts = _body(Scene(phrases, card, ability), target_first=True, chained=False)
        yield (), " ".join(map(sentence, texts))
    for path, block in ability.tree.items():
        if block.target is not None:
            clauses = Clauses(_scene_inside(phrases, card, ability, path))
            if block.target.is_chosen:
                yield path, sentence(clauses.picking(block.effects, "imperative"))
            else:
                yield path, sentence(clauses.branch(block.effects))


def _opening(scene: Scene) -> str:
    ability, say = scene.ability, scene.say
    if ability.timing == "play" or (scene.card.type, ability.timing) == ("news", "enter"):
        return ""
    if ability.timing in ACTIVATED:
        often = say("one-use" if scene.card.one_use else "weekly")
        terms = [say("on-your-turn")] if ability.timing == "turn" else []
        terms += [say("for-cost", amount=ability.cost)] if ability.cost else []
        if not terms and not scene.card.one_use:
            return say("plain-deed")
        return say("deed", terms=", ".join([often, *terms]))
    values = {}
    if _is_its_own_raid(ability):
        scene.subject = scene.itself
        return say("when-it-raids", thing=scene.thing(scene.itself, "nominative"))
    if ability.timing in DUEL_TIMINGS:
        values["thing"] = scene.thing(scene.itself, "nominative")
        scene.subject = scene.itself
    elif ability.timing == "rival_card":
        values["card"] = scene.phrases.a_card(ability.card or Filter())
        scene.subject = scene.last_player = "foe"
    return say(f"when-{ability.timing}", **values)


def _is_its_own_raid(ability: Ability) -> bool:
    return ability.timing == "raiding" and ability.target == Target(kind="self", role="attacker")


def _body(scene: Scene, target_first: bool, chained: bool) -> list[str]:
    target = scene.ability.target
    proviso = scene.proviso(target) if target and not _is_its_own_raid(scene.ability) else ""
    texts = []
    if target is not None and target_first:
        scene.subject = "you"
        if scene.aim is not None:
            thing = scene.thing(scene.aim, "accusative", picked=True)
        else:
            thing = scene.phrases.target(target, "accusative", None, picked=True)
            scene.named.add("target")
            scene.last_player = None if scene.is_several("target") else "target"
        texts.append(scene.say("pick", form="imperative", thing=thing))
        scene.subject = None
    texts += Clauses(scene).sentences(scene.ability.effects, chained or bool(proviso))
    if proviso:
        texts[0] = scene.say("if", test=proviso, then=texts[0])
    return texts


def _target_is_unsaid(scene: Scene) -> bool:
    """Even a target that no effect uses must be there, or the ability cannot be used."""
    target = scene.ability.target
    if target is None or target.kind == "self" or (target.kind, target.side) == ("player", "own"):
        return False
    return not scene.has_named_target


def _raid_needed(scene: Scene) -> str:
    """An unused target that is the raiding or the raided player only asks for a raid."""
    target = scene.ability.target
    if target is None or target.kind != "player" or not target.role or target.most or target.least:
        return ""
    return scene.say("only-in-a-raid", role=target.role if target.side == "rival" else "any")


def _scene_inside(phrases: Phrases, card: Card, ability: Ability, path: Path) -> Scene:
    """As the player who answers the block sees it: all that was picked before it is known."""
    scene = Scene(phrases, card, ability)
    scene.named.add(scene.aim or "target")
    for end in range(1, len(path) + 1, 2):
        if scene.frame.piece is not None:
            scene.named.add(scene.frame.piece)
        scene.frame = scene.frame_inside(ability.tree[path[:end]])
    scene.reader = scene.frame.actor
    scene.frame = replace(scene.frame, aside=False)
    return scene
