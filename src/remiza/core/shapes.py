"""Checking a user's data against a type, to list every fault with its mend."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import inspect

from remiza.core.errors import RemizaError, likeliest, quote

Misfit = tuple[str, RemizaError]  # the path to a value, and what is wrong with it

MOST_LEVELS = 32  # of tables within tables. A recursive type would let any number in

shape_of = cache(inspect.type_info)


def nearest(word: str, choices: Iterable[str]) -> str:
    """The choice that is most like the word, however unlike that is."""
    return likeliest(word, choices)[0]


def close_match(word: str, choices: Iterable[str], least: int = 70) -> str | None:
    """What it may be a slip for."""
    return next(iter(likeliest(word, choices, least=least)), None)


def allowed(kind: inspect.Type) -> str:
    """The values of a simple type, as a message lists them."""
    match kind:
        case inspect.UnionType(types=types):
            return ", ".join(allowed(each) for each in types)
        case inspect.LiteralType(values=values):
            return ", ".join(map(str, values))
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            return f"{low} … {high}" if (low or 0) < 0 else f"{low}–{high}"
        case inspect.BoolType():
            return "true, false"
        case _:
            return "null"


def misfits(value: object, kind: inspect.Type, path: str = "", level: int = 0) -> Iterator[Misfit]:
    """Every way in which plain data is not of that shape. With none, msgspec can convert it."""
    match kind:
        case inspect.StructType() if level == MOST_LEVELS:
            yield path, RemizaError("field-too-deep", most=MOST_LEVELS)
        case inspect.Metadata():
            hint = (kind.extra or {}).get("error")
            for where, fault in misfits(value, kind.type, path, level):
                yield where, RemizaError(hint, given=quote(value)) if hint else fault
        case inspect.UnionType(types=types):  # of one type and None
            if value is not None:
                inner = next(each for each in types if not isinstance(each, inspect.NoneType))
                yield from misfits(value, inner, path, level)
        case inspect.StructType() if isinstance(value, dict):
            yield from _struct_misfits(value, kind, path, level + 1)
        case inspect.DictType() if isinstance(value, dict):
            for key, each in value.items():
                yield from misfits(key, kind.key_type, f"{path}.{key[:60]}", level)
                yield from misfits(each, kind.value_type, f"{path}.{key[:60]}", level)
        case inspect.StructType() | inspect.DictType():
            yield path, RemizaError("field-table", given=quote(value))
        case inspect.VarTupleType(min_length=least, max_length=most):
            if not isinstance(value, list | tuple) or not (least or 0) <= len(value) <= (most or 0):
                yield path, RemizaError("field-list", least=least or 0, most=most or 0)
            else:
                for number, each in enumerate(value, 1):
                    yield from misfits(each, kind.item_type, f"{path}[{number}]", level)
        case inspect.StrType(max_length=most, pattern=pattern):
            is_text = isinstance(value, str) and len(value) <= (most or len(value))
            if not is_text or not re.search(pattern or "", str(value)):
                yield path, RemizaError("field-text", most=most or 0, given=quote(value))
        case inspect.IntType() if not _fits(value, kind):
            yield path, RemizaError("field-number", given=quote(value), allowed=allowed(kind))
        case _ if not _fits(value, kind):
            yield path, RemizaError("field-value", given=quote(value), allowed=allowed(kind))


def retyped(value: object, kind: inspect.Type) -> object:
    """The data, with "2" as a number, 1 as a text and "City" as "city" where the shape wants it."""
    match kind, value:
        case inspect.Metadata(type=inner), _:
            return retyped(value, inner)
        case inspect.UnionType(types=types), _:
            return retyped(value, next(t for t in types if not isinstance(t, inspect.NoneType)))
        case inspect.StructType(fields=fields), dict(table):
            kinds = {field.encode_name: field.type for field in fields}
            return {k: retyped(v, kinds[k]) if k in kinds else v for k, v in table.items()}
        case inspect.DictType(value_type=inner), dict(table):
            return {key: retyped(each, inner) for key, each in table.items()}
        case inspect.VarTupleType(item_type=inner), [*items]:
            return [retyped(each, inner) for each in items]
        case inspect.IntType(), str() | float():
            whole = re.fullmatch(r"([-+]?[0-9]{1,9})([.,]0)?", str(value).strip().replace("−", "-"))
            return int(whole[1]) if whole else value
        case inspect.LiteralType(values=values), str(word) if word.strip().lower() in values:
            return word.strip().lower()
        case inspect.BoolType(), str(word):
            return {"true": True, "false": False}.get(word.strip().lower(), value)
        case inspect.StrType(), int(number) if type(number) is int and abs(number) < 10**9:
            return str(number)
        case _:
            return value


def _fits(value: object, kind: inspect.Type) -> bool:
    match kind:
        case inspect.IntType(ge=int(low), le=int(high)):
            return type(value) is int and low <= value <= high
        case inspect.LiteralType(values=values):
            return value in values
        case inspect.AnyType():
            return True
        case _:
            return type(value) is bool


def _struct_misfits(
    value: dict[str, object], kind: inspect.StructType, path: str, level: int
) -> Iterator[Misfit]:
    fields = {field.encode_name: field for field in kind.fields}
    for name, each in value.items():
        if name in fields:
            yield from misfits(each, fields[name].type, f"{path}.{name}", level)
        else:
            yield (
                path,
                RemizaError("field-unknown", name=quote(name), nearest=nearest(name, fields)),
            )
    for name, field in fields.items():
        if field.required and name not in value:
            yield path, RemizaError("field-missing", name=name)
