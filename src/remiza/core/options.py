"""Reading a game's options, or a table's settings, from what a user gave."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct, inspect

from remiza.core.errors import RemizaError, quote, unknown

S = TypeVar("S", bound=Struct)


def read_options(kind: type[S], given: object) -> S:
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
            allowed = _allowed(inspect.type_info(fields[name].type))
            raise RemizaError(
                "bad-option", name=name, value=quote(value), allowed=allowed
            ) from None
    return kind(**values)


def _allowed(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType(types=types):
            return ", ".join(_allowed(each) for each in types)
        case inspect.LiteralType(values=values):
            return ", ".join(map(str, values))
        case inspect.IntType(ge=low, le=high):
            return f"{low}–{high}"
        case inspect.BoolType():
            return "true, false"
        case _:
            return "null"
