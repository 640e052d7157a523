"""Cards and decks, as typed, frozen records. docs/workshop.md explains each field."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta

from remiza.core.editions import Edition
from remiza.games.sim_wiocha.model.abilities import ACTIVATED, Ability, Bonus
from remiza.games.sim_wiocha.model.records import (
    ORG_BITS,
    AnyCardType,
    Line,
    Number,
    Org,
    Record,
    Signed,
    Slug,
    Text,
    YardKind,
)

Limit = Annotated[
    str, Meta(pattern=r"^(1|BO|1/x|1/[1-9][0-9]{0,2})\Z", extra={"error": "field-limit"})
]


class Card(Record, frozen=True):
    """One card. The rules know it only by these fields, never by its id."""

    id: Slug
    type: AnyCardType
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
    from_week: Number = 0  # the earliest for a headline
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=4)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=4)] = ()

    @cached_property
    def labels(self) -> frozenset[str]:
        """The words by which a filter's `tag` picks it out."""
        return frozenset((self.id, *self.tags))

    @cached_property
    def orgs(self) -> int:
        """Its organisation as a bit."""
        return ORG_BITS[self.org]

    @cached_property
    def activated(self) -> tuple[tuple[int, Ability], ...]:
        """The abilities that are used as deeds, each with its index."""
        return tuple(each for each in enumerate(self.abilities) if each[1].timing in ACTIVATED)

    @cached_property
    def has_quiet_deed(self) -> bool:
        """Whether any of those could be used with no raid and no card pending."""
        return any(not ability.is_answer for _, ability in self.activated)

    @cached_property
    def timings(self) -> frozenset[str]:
        """Those of its abilities."""
        return frozenset(each.timing for each in self.abilities)

    @cached_property
    def is_weapon(self) -> bool:
        """Whether it is property that adds to its holder's strength."""
        return self.type == "property" and bool(self.strength or self.attack or self.defence)


class Deck(Record, frozen=True):
    """A deck list: how many there are of each card."""

    id: Line
    name: Text
    yard: YardKind
    cards: dict[Slug, Annotated[int, Meta(ge=1, le=1000)]]
    plan: Text = Text("", "")
    starter: bool = False


class DeckList(Deck, frozen=True):
    """A deck that travels without its pack, and so may say which edition it is for."""

    edition: Edition | None = None


class CardSet(Record, frozen=True):
    """Cards and ready-made decks, by their ids."""

    cards: dict[str, Card]
    decks: dict[str, Deck]
    edition: Edition = "first"  # of the built-in set that they are laid over
