"""Scenarios: starts other than the usual one, as data. docs/scenarios.md has the format.

This module reads what every game's scenarios share. A game extends `Scenario` with its own
position, and says how to arrange an engine in it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources.abc import Traversable
from os import PathLike
from os.path import isfile
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from remiza.core.briefs import Brief, Line, Part, Prose, Rival, Slug, Title
from remiza.core.chance import Chance
from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.files import Fault, FileFaults, parse_toml, plain_text, read_bytes
from remiza.core.protocol import Engine, Move, SetupT, Source, StateT, ViewT
from remiza.core.shapes import MOST_LEVELS, misfits, shape_of

SCENARIO_FORMAT = 1

SeatNumber = Annotated[int, Meta(ge=0, le=99)]


class GuideStep(Part, frozen=True, kw_only=True):
    """One move of a script."""

    move: Line  # as `Scenarios.name_move` writes it
    seat: SeatNumber = 0
    says: Slug | None = None  # the learner reads the message `<game>-guide-<says>`


class Scenario(Part, frozen=True, kw_only=True):
    """What every game's scenarios have. Seat 0 is the player."""

    format: Annotated[int, Meta(ge=1, le=SCENARIO_FORMAT)] = SCENARIO_FORMAT
    id: Slug
    kind: Literal["lesson", "puzzle", "career"]
    title: Title
    about: Prose | None = None  # its story
    hint: Prose | None = None
    players: SeatNumber
    rivals: Annotated[tuple[Rival, ...], Meta(max_length=99)] = ()  # for the seats from 1
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=1000)] = ()
    guide: Annotated[tuple[GuideStep, ...], Meta(max_length=1000)] = ()
    # Of the real game that follows a lesson.
    next_options: dict[str, Any] = msgspec.field(default_factory=dict)

    @property
    def cast(self) -> tuple[Rival, ...]:
        """The `rivals` as they are played. A puzzle's must find the best defence."""
        if self.kind != "puzzle":
            return self.rivals
        rivals = self.rivals or (Rival(),) * (self.players - 1)
        return tuple(replace(rival, bot="hard") for rival in rivals)


ScenarioT = TypeVar("ScenarioT", bound=Scenario)


def plain_name(view: object, move: Move) -> str:
    """A move as a guide writes it: its parts, with spaces between them."""
    return " ".join(map(str, move))


@dataclass(frozen=True)
class Scenarios(Generic[ScenarioT, SetupT, StateT, ViewT]):
    """A game's scenarios, and its way of starting one."""

    scenario_type: type[ScenarioT]
    # The built-in ones, in order of play. The first lesson is the game's guided game.
    files: Sequence[Traversable]
    # From a scenario, its options, luck and packs, an engine that has run to its first decision.
    # It raises `FileFaults` for a position that the rules do not allow.
    arrange: Callable[[ScenarioT, Any, Chance, Sequence[Source]], Engine[SetupT, StateT, ViewT]]
    name_move: Callable[[ViewT, Move], str] = field(default=plain_name)
    # Adds the game's own facts to a brief, given the engine at its start.
    describe: Callable[[ScenarioT, Any, Brief], Brief] = field(default=lambda _, __, same: same)
    # What is too slow to look for at every start, given the engine at that start.
    check: Callable[[ScenarioT, Any], Iterable[Fault]] = field(default=lambda _, __: ())
    # The same scenario, with those cards as the player's deck.
    with_deck: Callable[[ScenarioT, Mapping[str, int]], ScenarioT] = field(
        default=lambda same, _: same
    )

    @cached_property
    def built_in(self) -> dict[str, ScenarioT]:
        """By id, in order of play."""
        found = (self.parse(file.read_bytes(), file.name) for file in self.files)
        return {scenario.id: scenario for scenario in found}

    @cached_property
    def lesson(self) -> ScenarioT | None:
        """The guided game, if there is one."""
        return next((each for each in self.built_in.values() if each.kind == "lesson"), None)

    def find(self, source: Source) -> ScenarioT:
        """The built-in one with that id, or the one in that file. An id wins."""
        if isinstance(source, str) and source in self.built_in:
            return self.built_in[source]
        if isinstance(source, PathLike) or (isinstance(source, str) and isfile(source)):  # noqa: PTH113
            return self.parse(read_bytes(source), str(source))
        raise unknown("unknown-scenario", source, self.built_in)

    def parse(self, content: bytes, file: str) -> ScenarioT:
        """From the bytes of the file that has that name."""
        try:
            data = parse_toml(plain_text(content))
        except RecursionError:
            too_deep = RemizaError("field-too-deep", most=MOST_LEVELS)
            raise FileFaults(file, [Fault("", too_deep)]) from None
        except ValueError as fault:
            raise RemizaError("unreadable-file", file=file, cause=str(fault)) from None
        return self.read(data, file)

    def read(self, data: Mapping[str, object], file: str) -> ScenarioT:
        """From a file's data. What depends on the rules is checked only when it is started."""
        if isinstance(found := data.get("format"), int) and found > SCENARIO_FORMAT:
            raise RemizaError("save-format", found=quote(found), known=SCENARIO_FORMAT)
        shape = shape_of(self.scenario_type)
        if faults := [Fault(path[1:], error) for path, error in misfits(data, shape)]:
            raise FileFaults(file, faults)
        scenario = msgspec.convert(data, self.scenario_type)
        faults = [
            Fault(f"guide[{number}].seat", no_such_seat(step.seat, scenario))
            for number, step in enumerate(scenario.guide, 1)
            if step.seat >= scenario.players
        ]
        if len(scenario.rivals) not in (0, scenario.players - 1):
            counts = {"rivals": len(scenario.rivals), "seats": scenario.players - 1}
            faults.append(Fault("rivals", RemizaError("scenario-rival-count", **counts)))
        if faults:
            raise FileFaults(file, faults)
        return scenario


def no_such_seat(seat: int, scenario: Scenario) -> RemizaError:
    """For a field that names a seat past the scenario's last."""
    return RemizaError("no-such-seat", seat=str(seat), last=scenario.players - 1)
