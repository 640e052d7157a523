"""Telling a card's author what mending has changed besides the thing that was picked."""

from collections.abc import Iterator

from remiza.core.text import Language, translate
from remiza.games.sim_wiocha.model.cards import Card


def _changes(given: Card, sound: Card, language: Language) -> Iterator[tuple[str, dict[str, str]]]:
    if len(sound.bonuses) < len(given.bonuses):
        yield "bonuses", {}
    if len(sound.abilities) < len(given.abilities):
        yield "abilities", {}
    for old, new in zip(given.abilities, sound.abilities, strict=False):
        if old.timing != new.timing:
            yield "timing", {"new": translate(language, f"editor-timing-{new.timing}")}
        if (old.target, old.cost, old.card) != (new.target, new.cost, new.card):
            yield "head", {}
        if old.hostile != new.hostile:
            yield "hostile", {}
        for path, effect in old.tree.items():
            after = new.tree.get(path)
            if after is None:  # it was in a block that is replaced
                continue
            verbs = {"old": effect.do, "new": after.do}
            words = {key: translate(language, f"editor-do-{do}") for key, do in verbs.items()}
            details = ("who", "until", "per", "test", "target")
            if effect.do != after.do:
                yield "replaced", words
            elif any(getattr(effect, name) != getattr(after, name) for name in details):
                yield "adjusted", {}


def notices(given: Card, sound: Card, language: Language) -> list[str]:
    """A sentence for each kind of difference between a card and its mended form."""
    changes = _changes(given, sound, language)
    told = (translate(language, f"editor-mended-{key}", values) for key, values in changes)
    return list(dict.fromkeys(told))
