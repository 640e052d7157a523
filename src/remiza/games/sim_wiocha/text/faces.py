"""A card as people read it. Its rules text is generated from its data, so it cannot lie."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

import msgspec
from msgspec import Struct

from remiza.core.text import LANGUAGES, Language, has_message, signed, translate
from remiza.games.sim_wiocha.abilities.checks import kind_of
from remiza.games.sim_wiocha.abilities.effects import PLAYER_VERBS
from remiza.games.sim_wiocha.model.abilities import Ability, Effect, Filter
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import CardType, Org, Text, YardKind


class Face(Struct, frozen=True):
    id: str
    type: CardType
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
    rules: Text
    abilities: tuple[Text, ...]  # each one's sentence, by its index in a `use` move
    # By `block_key`: the labels of a `choose` block's buttons, and what a picker is asked.
    options: dict[str, tuple[Text, ...]] = {}
    questions: dict[str, Text] = {}


def all_faces(cards: Mapping[str, Card]) -> list[Face]:
    return [face_of(card, cards) for card in cards.values()]


def face_of(card: Card, cards: Mapping[str, Card]) -> Face:
    words = re.findall('"([a-z0-9-]+)"', msgspec.json.encode(card).decode())
    return _face_of(card, tuple(cards[word] for word in dict.fromkeys(words) if word in cards))


@lru_cache(maxsize=1024)
def _face_of(card: Card, mentioned: tuple[Card, ...]) -> Face:
    cards = {each.id: each for each in mentioned}
    pl, en = (_Writer(language, card, cards) for language in LANGUAGES)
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
        rules=Text(" ".join(pl.sentences()), " ".join(en.sentences())),
        abilities=tuple(Text(pl.ability(each), en.ability(each)) for each in card.abilities),
    )


class _Writer:
    def __init__(self, language: Language, card: Card, cards: Mapping[str, Card]) -> None:
        self.language = language
        self.card = card
        self.cards = cards

    def say(self, key: str, **values: object) -> str:
        return translate(self.language, f"card-{key}", values)

    def label(self, tag: str) -> str:
        if has_message(f"card-tag-{tag}"):
            return self.say(f"tag-{tag}")
        return str(getattr(self.cards[tag].name, self.language)) if tag in self.cards else tag

    def sentences(self) -> Iterator[str]:
        card = self.card
        if card.is_weapon:
            yield self.say("weapon")
            if card.strength:
                yield self.say("strength", amount=signed(card.strength))
        for stat, amount in (("attack", card.attack), ("defence", card.defence)):
            if amount:
                yield self.say(stat, amount=signed(amount))
        if card.jobs:
            yield self.say("jobs", jobs=card.jobs, amount=card.income)
        elif card.income:
            yield self.say("income-or" if card.activated else "income", amount=card.income)
        if card.upkeep:
            yield self.say("upkeep", amount=card.upkeep)
        if card.trade:
            yield self.say("trade", tag=self.label(card.trade))
        if card.works_at == "anywhere":
            yield self.say("works-anywhere")
        elif card.works_at:
            yield self.say("works-at", tag=self.label(card.works_at))
        for bonus in card.bonuses:
            amount = -bonus.amount if bonus.stat == "discount" else bonus.amount
            yield self.say(f"bonus-{bonus.stat}", amount=signed(amount), which=self.which(bonus))
        yield from map(self.ability, card.abilities)
        if card.limit_per:
            yield self.say("limit-per", tag=self.label(card.limit_per))

    def traits(self, wanted: Filter) -> list[str]:
        traits = [self.say(f"type-{wanted.type}")] if wanted.type else []
        traits += [self.say(f"org-{wanted.org}")] if wanted.org else []
        return traits + ([self.label(wanted.tag)] if wanted.tag else [])

    def which(self, wanted: Filter, *more: str) -> str:
        traits = [*self.traits(wanted), *more]
        return f" ({', '.join(traits)})" if traits else ""

    def ability(self, ability: Ability) -> str:
        target = self.target(ability)
        parts = [target] if target else []
        if ability.timing != "play":
            timing = self.say(f"timing-{ability.timing}")
            timing += self.say("one-use") if self.card.one_use else ""
            timing += self.say("for-cost", amount=ability.cost) if ability.cost else ""
            parts.insert(0, timing + ("." if target else ":"))
        return " ".join([*parts, *(self.effect(effect, ability) for effect in ability.effects)])

    def target(self, ability: Ability) -> str:
        target, kind = ability.target, kind_of(self.card, ability.target)
        if target is None or (target.kind == "self" and target.role is None):
            return ""
        more = [self.say(f"role-{target.role}")] if target.role else []
        if target.at_most is not None:
            more.append(self.say(f"at-most-{kind}", amount=target.at_most))
        noun = self.say(
            f"target-{kind}",
            side="self" if target.kind == "self" else target.side,
            every="yes" if target.every else "no",
        )
        heading = "hostile-target" if ability.hostile else "target"
        return self.say(heading, target=noun + self.which(target, *more))

    def effect(self, effect: Effect, ability: Ability) -> str:
        values: dict[str, object] = {"amount": effect.amount, "signed": signed(effect.amount)}
        values["until"] = self.say(f"until-{effect.until}")
        values["per"] = ""
        if effect.per is not None:
            whose = "own" if effect.who == "you" or effect.do not in PLAYER_VERBS else "their"
            key = "per-lead" if effect.per.lead else "per"
            values["per"] = self.say(key, which=self.which(effect.per), whose=whose)
        if effect.do in PLAYER_VERBS:
            on_card = effect.who == "target" and kind_of(self.card, ability.target) != "player"
            values["who"] = "owner" if on_card else effect.who
            values["subject"] = self.say(f"who-{values['who']}")
        sentence = self.say(f"effect-{effect.do}", **values)
        return sentence[0].upper() + sentence[1:]
