"""A card as people read it: its numbers, its rules text and the words of its choices."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import get_args

import msgspec
from msgspec import Struct

from remiza.core.text import signed
from remiza.games.sim_wiocha.model.abilities import (
    ACTIVATED,
    BLOCKS,
    Ability,
    Bonus,
    CardVerb,
    Filter,
    block_key,
)
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import AnyCardType, Org, Text, YardKind
from remiza.games.sim_wiocha.text.abilities import ability_text, option_labels, questions
from remiza.games.sim_wiocha.text.grammar import GRAMMARS, sentence
from remiza.games.sim_wiocha.text.phrases import Phrases
from remiza.games.sim_wiocha.text.terms import terms_of

_BONUS_FOR = {"resistance": "place", "discount": "card"}  # all other stats are a group's


class Prose(Text, frozen=True):
    """Generated text, which may be longer than the line that a pack is allowed."""

    pl: str
    en: str


class Gist(Struct, frozen=True):
    """The first thing that an ability is sure to do to its target, for a client to put in words."""

    do: str
    amount: int


class Face(Struct, frozen=True):
    """All that a client needs to show a card, in both languages."""

    id: str
    type: AnyCardType
    name: Text
    flavour: Text
    icon: str
    yard: YardKind | None
    org: Org | None
    cost: int
    strength: int
    resistance: int
    limit: str
    tags: tuple[Text, ...]
    rules: Prose
    abilities: tuple[Prose, ...]  # each one's sentences, by its index in a `use` move
    # By `block_key`: the labels of a `choose` block's buttons, and what a picker is asked.
    options: dict[str, tuple[Prose, ...]] = {}
    questions: dict[str, Prose] = {}
    from_week: int = 0
    gists: tuple[Gist | None, ...] = ()  # by index, as `abilities`
    terms: tuple[str, ...] = ()  # those that its rules use, for a glossary


def all_faces(cards: Mapping[str, Card]) -> list[Face]:
    """The faces of a whole set, in its order."""
    return [face_of(card, cards) for card in cards.values()]


def face_of(card: Card, cards: Mapping[str, Card]) -> Face:
    """A card's face. `cards` gives the names of those that it mentions by id."""
    words = re.findall('"([a-z0-9-]+)"', msgspec.json.encode(card).decode())
    return _face_of(card, tuple(cards[word] for word in dict.fromkeys(words) if word in cards))


@lru_cache(maxsize=4096)  # more than the largest pack, or listing one would never hit
def _face_of(card: Card, mentioned: tuple[Card, ...]) -> Face:
    cards = {each.id: each for each in mentioned}
    pl, en = Phrases(GRAMMARS["pl"], cards), Phrases(GRAMMARS["en"], cards)
    texts = [Prose(*(ability_text(each, card, one) for each in (pl, en))) for one in card.abilities]
    options, asked = {}, {}
    for index, ability in enumerate(card.abilities):
        english = dict(option_labels(en, card, ability))
        for path, labels in option_labels(pl, card, ability):
            options[block_key(index, path)] = tuple(map(Prose, labels, english[path]))
        english_questions = dict(questions(en, card, ability))
        for path, question in questions(pl, card, ability):
            asked[block_key(index, path)] = Prose(question, english_questions[path])
    return Face(
        id=card.id,
        type=card.type,
        name=card.name,
        flavour=card.flavour,
        icon=card.icon,
        yard=card.yard,
        org=card.org,
        cost=card.cost,
        strength=card.strength,
        resistance=card.resistance,
        limit=card.limit,
        tags=tuple(Text(pl.label(tag), en.label(tag)) for tag in card.tags),
        rules=Prose(
            " ".join(_rules(pl, card, [text.pl for text in texts])),
            " ".join(_rules(en, card, [text.en for text in texts])),
        ),
        abilities=tuple(texts),
        options=options,
        questions=asked,
        from_week=card.from_week,
        gists=tuple(map(_gist, card.abilities)),
        terms=terms_of(card),
    )


def _gist(ability: Ability) -> Gist | None:
    for effect in ability.effects if ability.target else ():
        if effect.per is None and (effect.do in get_args(CardVerb) or effect.who == "target"):
            return None if effect.do in BLOCKS else Gist(effect.do, effect.amount)
    return None


def _rules(phrases: Phrases, card: Card, abilities: list[str]) -> Iterator[str]:
    """A card does one deed a week, so those that compete for it stand together, joined by "or"."""
    if not card.is_weapon and (card.attack or card.defence):
        yield sentence(_strength(phrases, card))
    own_deed = [sentence(text) for text in _own_deed(phrases, card)]
    if not card.activated:
        yield from own_deed
    yield from map(sentence, _traits(phrases, card))
    for ability, text in zip(card.abilities, abilities, strict=True):
        if ability.timing not in ACTIVATED:
            yield text
    if card.activated:
        yield from own_deed
    for count, (index, ability) in enumerate(card.activated):
        instead = bool(count or own_deed)
        yield ability_text(phrases, card, ability, instead) if instead else abilities[index]
    if card.limit_per:
        noun = phrases.grammar.noun("card", "accusative")
        other = phrases.say("other") if card.limit_per in card.labels else ""
        cards = phrases.described(noun, Filter(tag=card.limit_per), state=other)
        yield sentence(phrases.say("limit-per", cards=cards))


def _own_deed(phrases: Phrases, card: Card) -> Iterator[str]:
    if card.is_weapon:
        yield phrases.say("weapon", strength=_strength(phrases, card))
    elif card.income and not card.jobs:
        yield phrases.say("income", amount=card.income)


def _strength(phrases: Phrases, card: Card) -> str:
    """What a weapon adds, or what a group has beyond the number in its corner."""
    always = card.strength if card.is_weapon else 0
    amounts = {"strength": always, "attack": card.attack, "defence": card.defence}
    parts = [
        phrases.say("adds", stat=stat, signed=signed(amount))
        for stat, amount in amounts.items()
        if amount and (stat == "strength" or not always)
    ]
    parts += [
        phrases.say("adds-in-all", stat=stat, signed=signed(always + amounts[stat]))
        for stat in ("attack", "defence")
        if always and amounts[stat]
    ]
    return ", ".join(parts)


def _traits(phrases: Phrases, card: Card) -> Iterator[str]:
    say = phrases.say
    if card.jobs:
        yield say("jobs", jobs=card.jobs, amount=card.income)
    if card.upkeep:
        yield say("upkeep", amount=card.upkeep)
    if card.trade:
        yield say("trade", **phrases.workplaces(card.trade))
    if card.works_at == "anywhere":
        yield say("works-anywhere")
    elif card.works_at:
        yield say("works-at", **phrases.workplaces(card.works_at))
    for bonus in card.bonuses:
        yield _bonus(phrases, bonus)


def _bonus(phrases: Phrases, bonus: Bonus) -> str:
    return phrases.say(
        f"bonus-{bonus.stat}",
        cards=phrases.all_cards(bonus, _BONUS_FOR.get(bonus.stat, "group")),
        scope=bonus.scope,
        signed=signed(bonus.amount),
        amount=abs(bonus.amount),
        way="down" if bonus.amount < 0 else "up",
    )
