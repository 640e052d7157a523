"""The time that a table leaves for the page to play a change out.

Only events that everybody sees are counted, so it tells nothing about a hand.
"""

from remiza.games import find_game
from remiza.server.room.table import Draft

LONGEST_SHOW = 12.0
_SCALE = {"slow": 1.2, "normal": 1.0, "fast": 0.4, "instant": 0.0}  # by the bots' speed


def _lengths(draft: Draft) -> list[float]:
    seconds, scale = find_game(draft.table.game).show_seconds, _SCALE[draft.table.settings.bots]
    return [seconds[e.kind] * scale for e in draft.events if e.only is None and e.kind in seconds]


def whole_show(draft: Draft) -> float:
    """What a bot waits for."""
    return min(sum(_lengths(draft)), LONGEST_SHOW)


def lead_in(draft: Draft) -> float:
    """What a person's clock waits for. They can already act while the last event is shown."""
    return min(sum(_lengths(draft)[:-1]), LONGEST_SHOW)
