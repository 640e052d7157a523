"""One plain effect in words. Each verb is a message `card-effect-VERB`, and has no code here."""

from functools import cache

from remiza.core.text import Language, has_message, signed, translate
from remiza.games.sim_wiocha.model.abilities import Effect, Per
from remiza.games.sim_wiocha.text import counts
from remiza.games.sim_wiocha.text.scene import Scene

_SLOT = "\0"  # marks where a name goes; no card's own words can hold it


def predicate(scene: Scene, effect: Effect, form: str) -> str:
    """What the effect's subject does, with its amount, object and duration."""
    if form == "imperative" and (key := _about_the_purse(effect)):
        return scene.grammar.message(key)
    key = f"card-effect-{effect.do}" + f"-{effect.who}" * is_whole_clause(effect)
    values = _values(effect, form)
    if scene.subject == "you":
        values["you"] = "self"
    elif scene.reader != "you":
        values["you"] = "owner"
    # Names are asked for only if the message has a place for them, and in its order.
    text = scene.grammar.message(key, **values)
    slots = [slot for slot in ("object", "yard", "per") if _SLOT + slot in text]
    for slot in sorted(slots, key=lambda slot: text.index(_SLOT + slot)):
        if slot == "object":
            assert scene.frame.piece is not None
            words = scene.thing(scene.frame.piece, "accusative")
        elif slot == "yard":
            words = scene.say("to-yard", **scene.whose(scene.player(effect.who), False))
        else:
            words = counts.multiplier(scene, effect)
        before, _, after = text.partition(_SLOT + slot)
        text = scene.grammar.link(before.rstrip(), words) + after
    return text


def _about_the_purse(effect: Effect) -> str | None:
    """The message for an effect on all or half of your jabol, if it is one."""
    per = effect.per
    if per is None or (effect.amount, effect.who, per) != (
        1,
        "you",
        Per(count="jabol", step=per.step),
    ):
        return None
    key = f"card-purse-{effect.do}-{per.step}"
    return key if has_message(key) else None


def is_whole_clause(effect: Effect) -> bool:
    """Whether the verb has a special sentence for this `who`, with a subject of its own."""
    return has_message(f"card-effect-{effect.do}-{effect.who}")


def _values(effect: Effect, form: str) -> dict[str, object]:
    return {
        "form": form,
        "amount": effect.amount,
        "signed": signed(effect.amount),
        "until": effect.until,
        "org": effect.org or "all",
        "you": "you",
        "counted": "yes" if effect.per else "no",
        "object": f"{_SLOT}object",
        "yard": f"{_SLOT}yard",
        "per": f"{_SLOT}per" if effect.per else "",
    }


@cache
def takes_an_object(language: Language, verb: str) -> bool:
    """Whether somebody does it to the piece ("exhaust it"), or the piece does it ("it loses…")."""
    values = _values(Effect("remove"), "third")
    return f"{_SLOT}object" in translate(language, f"card-effect-{verb}", values)
