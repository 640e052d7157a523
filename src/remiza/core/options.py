"""Reading a game's options, or a table's settings, from what a user gave."""

from collections.abc import Mapping
from typing import Literal, TypeVar, get_args

import msgspec
from msgspec import Struct, inspect

from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.shapes import allowed, shape_of

S = TypeVar("S", bound=Struct)


class OptionField(Struct, frozen=True):
    """What a form needs in order to offer one option."""

    name: str
    kind: Literal["switch", "number", "choice"]
    nullable: bool  # null is allowed too: it follows a preset, or sets no limit
    min: float | None = None
    max: float | None = None
    choices: tuple[str, ...] = ()


def option_fields(kind: type[Struct]) -> list[OptionField]:
    """Describes a struct of options from its annotations, so that no client repeats a bound."""
    return [_describe(field.name, field.type) for field in msgspec.structs.fields(kind)]


def _describe(name: str, hint: object, nullable: bool = False) -> OptionField:
    match shape_of(hint):
        case inspect.UnionType(types=(_, inspect.NoneType())):
            return _describe(name, get_args(hint)[0], nullable=True)
        case inspect.BoolType():
            return OptionField(name, "switch", nullable)
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            return OptionField(name, "number", nullable, low, high)
        case inspect.LiteralType():  # its `values` are sorted, and a form wants them as written
            return OptionField(name, "choice", nullable, choices=get_args(hint))
    raise TypeError(f"no form can offer the option {name}")


def read_options(kind: type[S], given: object) -> S:
    """Fills in the defaults. An unknown name or a bad value is refused, with what is allowed."""
    if given is None:
        return kind()
    if not isinstance(given, Mapping):
        raise RemizaError("bad-options", given=quote(given))
    fields = {field.name: field for field in msgspec.structs.fields(kind)}
    values = {}
    for name, value in given.items():
        if name not in fields:
            raise unknown("unknown-option", name, fields)
        try:
            values[name] = msgspec.convert(value, fields[name].type)
        except (msgspec.ValidationError, UnicodeError):
            choices = allowed(shape_of(fields[name].type))
            raise RemizaError(
                "bad-option", name=name, value=quote(value), allowed=choices
            ) from None
    return kind(**{**_preset_defaults(kind, values), **values})


def _preset_defaults(kind: type[Struct], options: Mapping[str, object]) -> Mapping[str, object]:
    presets: Mapping[object, Mapping[str, object]] = getattr(kind, "preset_defaults", {})
    return presets.get(options.get("rules"), {})


def change_options(
    kind: type[S], options: Mapping[str, object], changes: Mapping[str, object]
) -> S:
    """An option that is at its preset's default follows a change of preset."""
    usual = msgspec.structs.asdict(kind()) | dict(_preset_defaults(kind, options))
    chosen = {name: value for name, value in options.items() if value != usual.get(name)}
    return read_options(kind, {**chosen, **changes})
