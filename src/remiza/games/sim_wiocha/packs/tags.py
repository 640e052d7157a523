"""Tags as cards print them, in either language, read back as the ones that the rules compare."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

import msgspec

from remiza.core.errors import RemizaError, quote
from remiza.core.text import LANGUAGES, translate
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.packs.card_names import cards_by_name, names_in
from remiza.games.sim_wiocha.packs.names import fold, name_key, new_id

TRANSLATED = ("farm", "industry", "business", "labour", "peasants", "fans")
SEEKING = ("tag", "limit_per", "trade", "works_at")  # the fields that pick other cards out
_NO_TAGS = {"none": "none", "anywhere": "anywhere", "wszedzie": "anywhere"}


@cache
def _printed() -> dict[str, str]:
    """At the foot of a card, and as an adjective of any gender in its rules."""
    words: dict[str, str] = {}
    for tag in TRANSLATED:
        stem = fold(translate("pl", f"phrase-tag-{tag}"))[:-1]
        forms = [stem + ending for ending in ("y", "i", "a", "e", "ie")]
        forms += [translate("en", f"phrase-tag-{tag}")]
        forms += [translate(language, f"card-tag-{tag}") for language in LANGUAGES]
        words |= {fold(form): tag for form in forms}
    return words


def split_tags(text: str) -> list[str]:
    """A space parts two tags, except within one such as `working class`."""
    tags: list[str] = []
    for word in re.findall(r"[^\s,;·/|]+", text):
        if tags and fold(word) and fold(tags[-1] + word) in _printed():
            tags[-1] += f" {word}"
        else:
            tags.append(word)
    return tags


def _slug(typed: str) -> str:
    is_slug = re.fullmatch("[a-z0-9-]*", typed) or not fold(typed)
    return typed if is_slug else new_id(typed, ())


def respell_tags(entries: Mapping[str, dict[str, Any]], known: Mapping[str, Card]) -> None:
    """In place. A card's name stands for its id, since that is how the rules text shows one."""
    labels = {*entries, *(label for card in known.values() for label in card.labels)}
    for entry in entries.values():
        tags = entry.get("tags")
        tags = split_tags(tags) if isinstance(tags, str) else tags
        if isinstance(tags, list | tuple) and all(isinstance(tag, str) for tag in tags):
            spelled = (t if t in labels else _printed().get(fold(t)) or _slug(t) for t in tags)
            entry["tags"] = list(spelled)
            labels.update(entry["tags"])

    @cache
    def ids() -> dict[str, str]:
        new = {name_key(name): key for key, entry in entries.items() for name in names_in(entry)}
        return new | {name: card.id for name, card in cards_by_name(known).items()}

    def sought(typed: str) -> str:
        if typed in labels:
            return typed
        if word := _NO_TAGS.get(fold(typed)) or _printed().get(fold(typed)):
            return word
        return _slug(typed) if _slug(typed) in labels else ids().get(name_key(typed), _slug(typed))

    for entry in entries.values():
        entry.update(_with_sought(entry, sought))


def _with_sought(data: Any, change: Callable[[str], object]) -> Any:
    if isinstance(data, list | tuple):
        return [_with_sought(each, change) for each in data]
    if not isinstance(data, dict):
        return data
    return {
        name: change(v) if name in SEEKING and isinstance(v, str) else _with_sought(v, change)
        for name, v in data.items()
    }


def sought_by(card: Card) -> set[str]:
    """The tags and ids by which it picks out other cards."""
    sought: set[str] = set()
    _with_sought(msgspec.to_builtins(card), sought.add)
    return sought


def unmatched_tags(keys: list[str], cards: Mapping[str, Card]) -> Iterator[tuple[str, RemizaError]]:
    """For each of these cards, the tags that it looks for and no card has."""
    labels = {"anywhere", *(label for card in cards.values() for label in card.labels)}
    for key in keys:
        for tag in sorted(sought_by(cards[key]) - labels):
            yield key, RemizaError("tag-unmatched", tag=quote(tag))
