"""Sim Wiocha and Wykoppp!, with bots. What this module exports is public; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from remiza.api import loads, new_bot, new_match
from remiza.bots import Bot
from remiza.core.errors import IllegalMove, RemizaError
from remiza.core.match import Match
from remiza.core.protocol import Result

__all__ = ["Bot", "IllegalMove", "Match", "RemizaError", "Result", "loads", "new_bot", "new_match"]

if TYPE_CHECKING:
    from remiza import rl as rl
else:

    def __getattr__(name: str) -> object:
        """`remiza.rl` is public too, but needs an extra, so it is imported at its first use."""
        if name == "rl":
            return import_module("remiza.rl")
        raise AttributeError(f"module 'remiza' has no attribute {name!r}")
