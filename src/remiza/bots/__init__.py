"""Bots, for any game. Each game brings its own strategies, and a bot only ever gets a view.

A bot is named by its level, and perhaps a character: "normal", or "hard:vengeful". It moves when
the game waits for it. It can also cut in on a rival's turn, at the moments that `CutIns` finds.
"""

from remiza.bots.bot import Bot, character_of, check_bot, level_of, levels_of
from remiza.bots.cut_ins import CutIns

__all__ = ["Bot", "CutIns", "character_of", "check_bot", "level_of", "levels_of"]
