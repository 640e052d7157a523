"""Bringing what an earlier release stored up to date.

Whatever is stored has a `format` number. For each number there is one step, on plain JSON data,
to the next. So a step never depends on today's structs, and once released it never changes.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from remiza.core.errors import RemizaError

SAVE_FORMAT = 2

Data = dict[str, Any]
Step = Callable[[Data], Data]
Steps = Mapping[int, Step]  # by the format that each starts from; where none is given, none is due


class _Header(Struct):
    format: int


def format_of(text: str | bytes, newest: int) -> int:
    """Asked before all else, so that a later release's file is not called damaged."""
    found = msgspec.json.decode(text, type=_Header).format
    if found > newest:
        raise RemizaError("save-format", found=str(found), known=newest)
    if found < 1:
        raise ValueError(f"format {found}")
    return found


def migrate(text: str | bytes, steps: Steps, newest: int) -> str | bytes:
    """The same JSON in the newest format. If it has that already, it is not even decoded."""
    found = format_of(text, newest)
    if found == newest:
        return text
    data = msgspec.json.decode(text)
    try:
        for number in range(found, newest):
            data = steps[number](data) if number in steps else data
    except (LookupError, TypeError, AttributeError) as fault:  # a step trusts the shape
        raise ValueError(f"not of format {found}: {fault!r}") from None
    return msgspec.json.encode(data | {"format": newest})


def migrate_progress(text: str | bytes, state_steps: Steps) -> str | bytes:
    """A save, or the part of one that a table stores, by its game's steps for the state."""
    steps = {number: partial(_on_state, step) for number, step in state_steps.items()}
    return migrate(text, steps, SAVE_FORMAT)


def _on_state(step: Step, progress: Data) -> Data:
    return progress | {"state": step(progress["state"])}
