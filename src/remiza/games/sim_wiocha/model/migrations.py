"""Bringing the states of older saves up to date, as plain JSON data."""

from typing import Any


def state_from_format_1(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had no triggers at the end of a turn, so its step `end` is today's `done`."""
    pending = [
        record | {"step": "done"}
        if record["type"] == "turn" and record["step"] == "end"
        else record
        for record in state["pending"]
    ]
    return state | {"pending": pending}
