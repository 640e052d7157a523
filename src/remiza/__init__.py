"""Sim Wiocha and Wykoppp!, with bots. What this module exports is public; all else is internal."""

from remiza.api import loads, new_bot, new_match
from remiza.bots import Bot
from remiza.core.errors import IllegalMove, RemizaError
from remiza.core.match import Match
from remiza.core.protocol import Result

__all__ = ["Bot", "IllegalMove", "Match", "RemizaError", "Result", "loads", "new_bot", "new_match"]
