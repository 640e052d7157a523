"""What a seat is shown. Released replays hold views, so a field that is added needs a default."""

from typing import Literal

from msgspec import Struct

from remiza.core.protocol import Move, Result
from remiza.games.sim_wiocha.model.pending import Cause, Mention, Order, RaidStage, Step
from remiza.games.sim_wiocha.model.records import Org, YardKind
from remiza.games.sim_wiocha.model.state import Mark, Member, Paper

Prompt = Literal["deeds", "set_aside", "raid", "window", "choice", "news", "over"]


class GroupView(Struct, frozen=True, gc=False):
    """A group, with its numbers worked out."""

    id: int
    members: tuple[Member, ...]
    exhausted: bool
    job: int
    marks: tuple[Mark, ...]
    strength: int  # as things stand, with bonuses and the weapons that count
    attack: int  # what it would be as an attacker
    defence: int
    income: int = 0  # its wage, or what it gives by its own deed
    protection: int = 0  # the least `reach` that can attack it
    reach: int = 0


class PlaceView(Struct, frozen=True, gc=False):
    """A place, with its number worked out."""

    id: int
    card: str
    exhausted: bool
    marks: tuple[Mark, ...]
    to_demolish: int  # the least effect that brings it down, with its workers
    income: int = 0  # with its workers
    protection: int = 0


class YardView(Struct, frozen=True, gc=False):
    """All that is public about one seat."""

    kind: YardKind
    jabol: int
    anger: int
    debt: int
    anger_due: int  # what the debt will bring
    income: int
    upkeep: int
    worth: int
    hand_size: int
    hand_limit: int
    deck_size: int
    aside_size: int
    out: bool
    out_in_week: int
    places: tuple[PlaceView, ...]
    groups: tuple[GroupView, ...]
    marks: tuple[Mark, ...]
    spent: tuple[str, ...]
    moved_in: tuple[str, ...] = ()
    moved_out: tuple[str, ...] = ()
    raided_by: tuple[int, ...] = ()


class HandCard(Struct, frozen=True, gc=False):
    """A card in the viewer's hand, at its cost now."""

    card: str
    cost: int
    refusal: str | None  # an error code, if no move plays it


class DuelView(Struct, frozen=True, gc=False):
    """Before the fight, the duel as it stands; afterwards, as it ended."""

    attacker: int
    defender: int
    attack: int
    defence: int
    winner: int
    effect: int
    verdict: str
    allows: tuple[str, ...]


class SiegeView(Struct, frozen=True, gc=False):
    """An attack on a place, as it stands."""

    place: int
    attack: int
    needed: int


class RaidView(Struct, frozen=True, gc=False):
    """The active player's raid."""

    victim: int
    stage: RaidStage
    duels: tuple[DuelView, ...]
    all_paired: bool
    orders: tuple[Order, ...]
    sieges: tuple[SiegeView, ...]
    held_back: tuple[int, ...]
    brought_in: tuple[int, ...]


class AnnouncedView(Struct, frozen=True, gc=False):
    """A card that waits for answers."""

    id: int
    seat: int
    card: str
    ability: int
    source: int
    orgs: tuple[Org, ...]
    target: int | None  # a seat, or a card's number


class ResolvingView(Struct, frozen=True, gc=False):
    """An ability that a choice has paused or, with no `steps`, a trigger that waits its turn."""

    seat: int
    card: str
    ability: int
    source: int
    orgs: tuple[Org, ...]
    cause: Cause
    targets: tuple[Mention, ...] = ()
    steps: tuple[Step, ...] = ()


class ChoiceView(Struct, frozen=True, gc=False):
    """A question to `seat` from a card of `owner`.

    With `targets`, the move's index picks one of them. Otherwise it picks an option of the block,
    whose wording is in the card's face under the key `block`.
    """

    seat: int
    owner: int
    card: str
    ability: int
    block: str
    options: tuple[int, ...]
    targets: tuple[int, ...]


class EditingView(Struct, frozen=True, gc=False):
    """The headlines among which `seat`, who is out, chooses. The move's index picks one."""

    seat: int
    offers: tuple[str, ...]


class Situation(Struct, gc=False):
    """The part of a view that comes from pending work. Each record fills in its own."""

    prompt: Prompt = "over"
    decider: int | None = None
    picks: tuple[str, ...] = ()
    over_limit: int = 0
    raided: tuple[int, ...] = ()
    rearrangements: int = 0
    raid: RaidView | None = None
    announced: tuple[AnnouncedView, ...] = ()
    resolving: tuple[ResolvingView, ...] = ()
    choice: ChoiceView | None = None
    editing: EditingView | None = None


class SimWiochaView(Struct, frozen=True, gc=False):
    """All that one seat, or a spectator, may see. docs/api.md explains each field."""

    seat: int | None
    week: int
    weeks: int
    first: int
    active: int
    prompt: Prompt
    decider: int | None  # None in a window, where who has passed is private
    players: tuple[YardView, ...]
    hand: tuple[HandCard, ...]
    aside: tuple[str, ...]
    picks: tuple[str, ...]
    over_limit: int
    raided: tuple[int, ...]
    rearrangements: int
    raid: RaidView | None
    announced: tuple[AnnouncedView, ...]
    last_id: int
    moves: tuple[Move, ...]
    result: Result | None
    choice: ChoiceView | None = None
    resolving: tuple[ResolvingView, ...] = ()
    ranks: tuple[int, ...] = ()
    news: Paper | None = None
    editing: EditingView | None = None
    riot_lead: int = 3  # the least lead in a duel that allows a riot
