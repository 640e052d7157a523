"""Numbers read off the table: what multiplies an amount, and what a condition asks."""

from remiza.games.sim_wiocha.abilities.effects import PLAYER_VERBS
from remiza.games.sim_wiocha.model.abilities import SEVERAL, Condition, Count, Effect, Filter
from remiza.games.sim_wiocha.text.grammar import Noun
from remiza.games.sim_wiocha.text.scene import Player, Scene


def multiplier(scene: Scene, effect: Effect) -> str:
    """What follows an effect's amount: "for every 2 cards in your hand (at most 3 times)"."""
    per, say, grammar = effect.per, scene.say, scene.grammar
    if per is None:
        return ""
    noun = grammar.counted(_unit(per), per.step)
    things = _things(scene, per, noun)
    agreeing = grammar.counted(_unit(per), min(per.step, 2))  # "za każde 5 kart", as for 2
    hit = per.count == "cards" and effect.do in PLAYER_VERBS
    player = scene.player(per.of or (effect.who if hit else "you"))
    if per.lead and per.count != "effect":
        name, form = _as_subject(scene, scene.player("target"))
        things = say(
            "per-lead",
            things=say(f"held-{per.count}", things=things),
            which=grammar.agree(say("which"), agreeing),
            leader=name,
            form=form,
            whose=_card_owner(scene),
        )
    elif per.count != "effect":
        subject = scene.subject
        if per.of in SEVERAL:
            scene.subject = None  # their sum, even if each of them is the subject
        if per.count in ("cards", "hand"):
            things = say(f"per-{per.count}", things=things, **scene.whose(player))
        else:
            owned = scene.phrases.described(noun, Filter(), scene.owner(player))
            key = "per-angers" if per.count == "anger" and per.step > 1 else f"per-{per.count}"
            things = say(key, things=owned)
        scene.subject = subject
    text = say("per", each=grammar.agree(say("each"), agreeing), step=per.step, things=things)
    return say("up-to", per=text, most=per.up_to * abs(effect.amount)) if per.up_to else text


def condition(scene: Scene, test: Condition, who: Player) -> str:
    """The clause after "if": "you have at least 3 anger". `who` is the block's player."""
    if test.count == "effect":
        return scene.say("test-effect", number=_bounds(scene, test))
    whose = "target" if test.lead else test.of
    player = scene.player(whose) if whose else who
    if scene.is_several(player) and not test.lead:
        whom = "owners-rivals" if player == "rivals" and scene.reader != "you" else player
        name, form = scene.say("together", whose=whom), "together"
        scene.target_came_late |= player == "target" and not scene.has_named_target
        scene.subject = scene.last_player = None
    else:
        name, form = _as_subject(scene, player)
        scene.subject = player
    return f"{name} {possession(scene, test, form)}".strip()


def possession(scene: Scene, test: Condition, form: str) -> str:
    """A condition without its subject: "has no church cards in play"."""
    say, grammar = scene.say, scene.grammar
    none = test.at_most == 0
    some = test.count == "cards" and (test.at_least, test.at_most, test.lead) == (1, None, False)
    number = test.at_least or 0 if test.at_most is None else test.at_most
    if none:
        noun = grammar.noun(_unit(test), "genitive", plural=True)
    elif test.at_least and test.at_most and test.at_least != test.at_most:
        noun = grammar.noun(_unit(test), "genitive", plural=True)  # "od 2 do 4 kart"
    else:
        noun = grammar.counted(_unit(test), number)
    things = scene.phrases.a_card(test) if some else _things(scene, test, noun)
    values = {
        "have": say("have", form=form),
        "number": "" if some else _bounds(scene, test),
        "things": say(f"held-{test.count}", things=things),
    }
    if test.lead:
        values["owner"] = say("than", whose=_card_owner(scene))
    return say(f"test-{'lead' if test.lead else 'count'}{'-none' if none else ''}", **values)


def _as_subject(scene: Scene, player: Player) -> tuple[str, str]:
    """The player's name in a subordinate clause, and the form of its verb."""
    if player == scene.reader:
        return scene.say("same-reader"), "second"
    if player == scene.subject:
        return scene.say("same-player"), "they"
    form = "they" if player == scene.last_player else "third"
    return scene.name(player, in_passing=True), form


def _card_owner(scene: Scene) -> str:
    return "you" if scene.reader == "you" else "owner"


def _bounds(scene: Scene, test: Condition) -> str:
    return scene.phrases.bounds("bounds", test.at_least, test.at_most)


def _unit(count: Count) -> str:
    if count.count == "cards":
        return count.type or "card"
    return "card" if count.count == "hand" else count.count


def _things(scene: Scene, count: Count, noun: Noun) -> str:
    return scene.phrases.described(noun, count if count.count == "cards" else Filter())
