"""Reading a game's options, or a table's settings, from what a user gave."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct

from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.shapes import allowed, shape_of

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
            choices = allowed(shape_of(fields[name].type))
            raise RemizaError(
                "bad-option", name=name, value=quote(value), allowed=choices
            ) from None
    return kind(**values)
