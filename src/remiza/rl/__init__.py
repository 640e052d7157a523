"""Both games as PettingZoo environments. It needs the extra `rl`; docs/rl.md is its manual.

A game's `Encoding` says what its actions and tables are. `spaces` turns those into numbers and
arrays, `seating` decides whom to ask next, and `environment` keeps PettingZoo's books.
"""

from collections.abc import Mapping
from typing import Any

from remiza.core.errors import MissingExtra

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as fault:
    raise MissingExtra("needs-extra", extra="rl") from fault

from remiza.rl.environment import Environment

__all__ = ["Environment", "env"]


def env(
    game: str,
    players: int,
    *,
    bots: Mapping[int, str] | None = None,
    cut_in: bool = True,
    sizes: Mapping[str, int] | None = None,
    render_mode: str | None = None,
    **setup: Any,
) -> AECEnv:
    """An AEC environment, whose `unwrapped` is an `Environment`. `setup` is as for `new_match`.

    `bots` gives a level for each seat that is to be no agent. `cut_in` offers agents the moves
    that they may make out of turn. `sizes` changes how much the spaces have room for.
    """
    inner = Environment(game, players, bots, cut_in, sizes, render_mode, setup)
    return OrderEnforcingWrapper(inner)
