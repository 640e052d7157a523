"""The vocabulary of cards: when an ability acts, on what, and its tree of effects.

docs/cards.md explains each word.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Protocol, get_args

from msgspec import Meta

from remiza.games.sim_wiocha.model.records import (
    AnyCardType,
    CardType,
    Number,
    Org,
    Record,
    Signed,
    Slug,
)

DEEPEST_NESTING = 3  # blocks inside one another
MOST_EFFECTS = 30  # in one ability, nested ones included

Deed = Literal["turn", "any"]
Occasion = Literal[
    "enter",
    "spare",
    "week",
    "end_turn",
    "removed",
    "angered",
    "rival_card",
    "raided",
    "raiding",
    "others_raid",
    "victory",
    "repel",
    "defeat",
]
Timing = Literal["play", Deed, Occasion]
ACTIVATED: tuple[Timing, ...] = get_args(Deed)
TRIGGERED: tuple[Timing, ...] = get_args(Occasion)
DUEL_TIMINGS = frozenset({"victory", "repel", "defeat"})
RAID_TIMINGS = DUEL_TIMINGS | {"raided", "raiding", "others_raid"}
FOE_TIMINGS = RAID_TIMINGS | {"rival_card"}  # those that another player sets off

Role = Literal[
    "attacker",
    "defender",
    "fighter",
    "besieged",
    "foe",
    "worker",
    "armed",
    "exhausted",
    "ready",
    "beaten",
]
RAID_ROLES = frozenset({"attacker", "defender", "fighter", "besieged", "foe"})
Who = Literal["you", "target", "rivals", "everybody", "foe", "them"]
SEVERAL = frozenset({"rivals", "everybody"})
Measure = Literal["anger", "jabol", "hand", "cards", "strength", "resistance", "income", "cost"]
Stat = Literal["strength", "attack", "defence", "resistance", "wage", "discount", "hand"]

PlayerVerb = Literal[
    "gain",
    "pay",
    "steal",
    "swap",
    "anger",
    "calm",
    "draw",
    "discard",
    "cut_income",
    "divert_income",
    "expose",
]
CardVerb = Literal[
    "strength",
    "resistance",
    "income",
    "demolition",
    "foil",
    "send_away",
    "halt",
    "exhaust",
    "refresh",
    "disarm",
    "dismiss",
    "remove",
    "transfer",
    "cancel",
]
BlockVerb = Literal["choose", "roll", "if", "pick"]
BLOCKS = frozenset(get_args(BlockVerb))

# An effect's place in its ability: its index, then a branch and an index for each level below.
Path = tuple[int, ...]
Effects = Annotated[tuple["Effect", ...], Meta(max_length=6)]


class Labelled(Protocol):
    """As much of a card as a filter looks at."""

    @property
    def type(self) -> AnyCardType:
        """What kind of card it is."""

    @property
    def org(self) -> Org | None:
        """Whom it belongs to."""

    @property
    def labels(self) -> frozenset[str]:
        """Its id and its tags."""


class Filter(Record, frozen=True, kw_only=True):
    """Picks out cards. A tag is one of a card's `tags`, or its id."""

    type: CardType | None = None
    tag: Slug | None = None
    org: Org | None = None

    @cached_property
    def is_open(self) -> bool:
        """Whether it lets every card through."""
        return self.type is None and self.tag is None and self.org is None

    def matches(self, card: Labelled) -> bool:
        """Whether the card has all that the filter names."""
        return (
            (self.type is None or self.type == card.type)
            and (self.tag is None or self.tag in card.labels)
            and (self.org is None or self.org == card.org)
        )


class Target(Filter, frozen=True):
    """What an ability may be aimed at. `most` and `least` keep only the extreme ones."""

    kind: Literal["player", "group", "place", "announced", "self"]
    side: Literal["any", "own", "rival"] = "any"
    role: Role | None = None
    at_most: Number | None = None  # a group's strength, a place's resistance, a card's cost
    every: bool = False
    at_least: Number | None = None
    printed: bool = False  # sizes are read off the cards, with no weapons, bonuses or marks
    most: Measure | None = None
    least: Measure | None = None

    @cached_property
    def is_chosen(self) -> bool:
        """Whether somebody says which one."""
        return not self.every and self.kind != "self"


class Count(Filter, frozen=True):
    """A number read off the table. The filter is for counting cards in play."""

    count: Literal["cards", "anger", "jabol", "hand", "effect"] = "cards"
    of: Who | None = None
    lead: bool = False  # how much more of it the target has than you


class Per(Count, frozen=True):
    """Multiplies an amount: once for each `step` of the count, and `up_to` so many times."""

    step: Annotated[int, Meta(ge=1, le=99)] = 1
    up_to: Annotated[int, Meta(ge=1, le=99)] | None = None


class Condition(Count, frozen=True):
    """Holds if the count is within its bounds."""

    at_least: Number | None = None
    at_most: Number | None = None


class Option(Record, frozen=True):
    """One answer to a choice. With a `cost`, it is offered only to a chooser who can pay."""

    effects: Effects = ()
    cost: Number = 0


class DieFace(Record, frozen=True):
    """What happens `on` some numbers of a die."""

    on: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=1, max_length=6)]
    effects: Effects = ()


class Effect(Record, frozen=True):
    """One thing that an ability does, or a block that decides which of its branches is done."""

    do: Literal[PlayerVerb, CardVerb, BlockVerb]
    amount: Signed = 0
    who: Who = "you"
    until: Literal["week", "raid", "game"] = "week"
    per: Per | None = None
    org: Org | None = None  # for `expose`; all of them if it names none
    options: Annotated[tuple[Option, ...], Meta(max_length=4)] = ()  # for `choose`
    faces: Annotated[tuple[DieFace, ...], Meta(max_length=6)] = ()  # for `roll`
    test: Condition | None = None  # for `if`
    target: Target | None = None  # for `pick`
    effects: Effects = ()  # for `if` and `pick`
    otherwise: Effects = ()  # for `if`

    @cached_property
    def branches(self) -> tuple[tuple["Effect", ...], ...]:
        """The lists of effects inside a block, in the order in which a `Path` numbers them."""
        if self.do == "if":
            return self.effects, self.otherwise
        if self.do == "pick":
            return (self.effects,)
        return tuple(each.effects for each in self.options or self.faces)


def walk(effects: tuple[Effect, ...], above: Path = ()) -> Iterator[tuple[Path, Effect]]:
    """Every effect of a tree, each before those inside it."""
    for index, effect in enumerate(effects):
        yield (*above, index), effect
        for number, branch in enumerate(effect.branches):
            yield from walk(branch, (*above, index, number))


def block_key(ability: int, path: Path) -> str:
    """How views, events and a card's face name one of its blocks."""
    return ".".join(map(str, (ability, *path)))


class Ability(Record, frozen=True):
    """What a card does when it is played, used as a deed, or set off by an occasion."""

    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=6)]
    timing: Timing = "play"
    cost: Number = 0
    target: Target | None = None
    hostile: bool = False
    card: Filter | None = None  # for `rival_card`: which cards set it off

    @cached_property
    def tree(self) -> dict[Path, Effect]:
        """Every effect, nested ones included."""
        return dict(walk(self.effects))

    @cached_property
    def needs_raid(self) -> bool:
        """Whether it has no target outside a raid."""
        return self.target is not None and self.target.role in RAID_ROLES

    @cached_property
    def is_answer(self) -> bool:
        """Whether it has no target unless a raid or an announced card is pending."""
        return self.needs_raid or (self.target is not None and self.target.kind == "announced")

    @cached_property
    def reaches_all_rivals(self) -> bool:
        """Whether it may touch any rival, whatever its target."""
        picks = [effect.target for effect in self.tree.values() if effect.target is not None]
        return any(effect.who in SEVERAL for effect in self.tree.values()) or any(
            pick.kind != "self" and pick.side != "own" for pick in picks
        )


class Bonus(Filter, frozen=True):
    """What a card in play gives to the matching cards of the yards in its scope."""

    stat: Stat
    amount: Signed
    scope: Literal["own", "rivals", "region"] = "own"
