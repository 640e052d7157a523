"""Checking a user's data against a type that contains itself."""

from typing import Annotated

from msgspec import Meta, Struct

from remiza.core.shapes import MOST_LEVELS, misfits, shape_of


class Branch(Struct):
    twigs: Annotated[tuple["Branch", ...], Meta(max_length=2)] = ()
    graft: "Branch | None" = None


def faults(levels, wrap):
    tree = {}
    for _ in range(levels - 1):
        tree = wrap(tree)
    return [fault.code for _, fault in misfits(tree, shape_of(Branch))]


def test_absurd_nesting_is_one_clear_fault():
    for wrap in (lambda inner: {"twigs": [inner]}, lambda inner: {"graft": inner}):
        assert faults(MOST_LEVELS, wrap) == []
        assert faults(MOST_LEVELS + 1, wrap) == faults(5000, wrap) == ["field-too-deep"]
