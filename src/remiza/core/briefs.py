"""What a player is told of a scenario: its story, its rivals and its goal."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Slug = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=60, extra={"error": "field-slug"})
]
_ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f\ufffe\uffff]*\Z"
Line = Annotated[str, Meta(max_length=200, pattern=_ONE_LINE)]
Paragraph = Annotated[str, Meta(max_length=600, pattern=_ONE_LINE)]
CardCounts = Annotated[dict[Line, Annotated[int, Meta(ge=1, le=60)]], Meta(max_length=100)]


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of a scenario and of the tables in it."""


class Title(Part, frozen=True, kw_only=True):
    """A line in both languages."""

    pl: Line
    en: Line


class Prose(Part, frozen=True, kw_only=True):
    """A few sentences in both languages."""

    pl: Paragraph
    en: Paragraph


class Rival(Part, frozen=True, kw_only=True):
    """Who plays one of the other seats."""

    name: Title | None = None  # by default, a table gives it a bot's name
    bot: Line = "normal"  # a level, and after a colon a character
    face: Slug | None = None
    # By the moment that sets them off, or by the id of a card that is played.
    taunts: Annotated[
        dict[Slug, Annotated[tuple[Title, ...], Meta(max_length=8)]], Meta(max_length=30)
    ] = field(default_factory=dict)


class SolutionLine(Struct, frozen=True):
    """A move of a puzzle's solution in words, or several of one kind."""

    seat: int
    text: Prose


class PuzzleNotes(Struct, frozen=True, kw_only=True):
    """A puzzle has no secrets. It is for the page to hold back the solution until it is wanted."""

    hands: tuple[tuple[str, ...], ...]  # by seat, what the rivals hold at the start
    solution: tuple[SolutionLine, ...]
    explanation: Prose | None


class Brief(Struct, frozen=True, kw_only=True):
    """The public part of a scenario. `sandbox` and `retry` are positions that have no file."""

    id: str
    kind: Literal["lesson", "puzzle", "career", "sandbox", "retry"]
    players: int
    title: Title
    about: Prose | None = None
    hint: Prose | None = None
    rivals: tuple[Rival, ...] = ()  # for the seats from 1, or none
    is_own: bool = False  # from a user's file
    goal: Prose | None = None
    goal_seat: int | None = None
    goal_card: str | None = None
    goal_week: int | None = None
    twist: tuple[str, ...] = ()  # the cards that are in force in every yard
    allies: tuple[tuple[int, ...], ...] = ()
    deck: dict[str, int] = field(default_factory=dict)  # seat 0's
    rewards: tuple[str, ...] = ()
    puzzle: PuzzleNotes | None = None

    def rival_at(self, seat: int) -> Rival:
        """A plain one, unless the scenario names its rivals."""
        return self.rivals[seat - 1] if self.rivals else Rival()
