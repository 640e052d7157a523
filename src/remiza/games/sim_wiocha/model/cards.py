"""Typed, frozen records of cards and decks. docs/workshop.md explains each field."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

CardType = Literal["place", "crowd", "person", "property", "event", "special"]
Org = Literal["church", "state", "mafia"]
YardKind = Literal["village", "city"]
Slug = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=60, extra={"error": "field-slug"})
]
Number = Annotated[int, Meta(ge=0, le=99)]
Signed = Annotated[int, Meta(ge=-99, le=99)]
Line = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f\ufffe\uffff]*\Z")]
Limit = Annotated[
    str, Meta(pattern=r"^(1|BO|1/x|1/[1-9][0-9]{0,2})\Z", extra={"error": "field-limit"})
]

# Organisations as bits, since a group can belong to several.
CHURCH, STATE, MAFIA = 1, 2, 4
ORG_BITS: dict[Org | None, int] = {None: 0, "church": CHURCH, "state": STATE, "mafia": MAFIA}

Timing = Literal["play", "turn", "any", "enter", "week", "victory", "removed"]
ACTIVATED = ("turn", "any")
TRIGGERED = ("enter", "week", "victory", "removed")

Role = Literal[
    "attacker", "defender", "fighter", "besieged", "worker", "armed", "exhausted", "beaten"
]
RAID_ROLES = frozenset({"attacker", "defender", "fighter", "besieged"})

PlayerVerb = Literal[
    "gain", "pay", "steal", "anger", "calm", "draw", "discard", "cut_income", "divert_income"
]
CardVerb = Literal[
    "strength",
    "resistance",
    "demolition",
    "foil",
    "send_away",
    "halt",
    "exhaust",
    "refresh",
    "disarm",
    "dismiss",
    "remove",
    "cancel",
]
Stat = Literal["strength", "attack", "defence", "resistance", "wage", "discount", "hand"]


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    pass


class Text(Record, frozen=True):
    pl: Line
    en: Line


class Filter(Record, frozen=True, kw_only=True):
    """Picks out cards. A tag is one of a card's `tags`, or its id."""

    type: CardType | None = None
    tag: Slug | None = None
    org: Org | None = None

    @cached_property
    def is_open(self) -> bool:
        return self.type is None and self.tag is None and self.org is None

    def matches(self, card: "Card") -> bool:
        return (
            (self.type is None or self.type == card.type)
            and (self.tag is None or self.tag in card.labels)
            and (self.org is None or self.org == card.org)
        )


class Target(Filter, frozen=True):
    kind: Literal["player", "group", "place", "announced", "self"]
    side: Literal["any", "own", "rival"] = "any"
    role: Role | None = None
    at_most: Number | None = None  # a group's strength, a place's resistance, a card's cost
    every: bool = False

    @cached_property
    def is_chosen(self) -> bool:
        return not self.every and self.kind != "self"


class Per(Filter, frozen=True):
    """Counts cards. With `lead`, it counts how many more of them the target has than you."""

    lead: bool = False


class Effect(Record, frozen=True):
    do: Literal[PlayerVerb, CardVerb]
    amount: Signed = 0
    who: Literal["you", "target", "rivals", "everybody"] = "you"
    until: Literal["week", "raid"] = "week"
    per: Per | None = None


class Ability(Record, frozen=True):
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=6)]
    timing: Timing = "play"
    cost: Number = 0
    target: Target | None = None
    hostile: bool = False

    @cached_property
    def reaches_all_rivals(self) -> bool:
        return any(effect.who in ("rivals", "everybody") for effect in self.effects)


class Bonus(Filter, frozen=True):
    """What a card in play gives to the matching cards of its own yard."""

    stat: Stat
    amount: Signed


class Card(Record, frozen=True):
    id: Slug
    type: CardType
    name: Text
    flavour: Text = Text("", "")
    icon: Slug = "card-random"
    yard: YardKind | None = None
    org: Org | None = None
    tags: Annotated[tuple[Slug, ...], Meta(max_length=12)] = ()
    limit: Limit = "BO"
    limit_per: Slug | None = None
    cost: Number = 0
    strength: Number = 0
    attack: Signed = 0
    defence: Signed = 0
    resistance: Number = 0
    income: Number = 0  # for each worker, if the place has jobs
    upkeep: Number = 0
    jobs: Number = 0
    trade: Slug | None = None
    works_at: Slug | None = None  # a tag, or "anywhere"
    one_use: bool = False
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=4)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=4)] = ()

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset((self.id, *self.tags))

    @cached_property
    def orgs(self) -> int:
        return ORG_BITS[self.org]

    @cached_property
    def activated(self) -> tuple[tuple[int, Ability], ...]:
        return tuple(each for each in enumerate(self.abilities) if each[1].timing in ACTIVATED)

    @cached_property
    def is_weapon(self) -> bool:
        return self.type == "property" and bool(self.strength or self.attack or self.defence)


class Deck(Record, frozen=True):
    id: Line
    name: Text
    yard: YardKind
    cards: dict[Slug, Annotated[int, Meta(ge=1, le=1000)]]
    plan: Text = Text("", "")
    starter: bool = False


class CardSet(Record, frozen=True):
    cards: dict[str, Card]
    decks: dict[str, Deck]
