"""The bots of one table. A move is only ever used for the very view that it was chosen for."""

import asyncio
import logging
from typing import NamedTuple

import msgspec

from remiza.api import new_bot
from remiza.core.match import Match
from remiza.core.protocol import Move
from remiza.server.room import guide
from remiza.server.room.pacing import SEARCHING_BOT, waiting_bots
from remiza.server.room.table import Draft, Table
from remiza.server.runtime.bot_pool import BotPool

log = logging.getLogger(__name__)


class _Thought(NamedTuple):
    view: bytes
    move: asyncio.Task[Move | None]


class BotSeats:
    """Searching bots think ahead in the pool, and the others decide when their move is due."""

    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self._thoughts: dict[int, _Thought] = {}

    def think_ahead(self, table: Table, match: Match | None) -> None:
        """Sets the searching bots to work on the position, and drops what it has made stale."""
        old, self._thoughts = self._thoughts, {}
        if match is not None:
            for seat in waiting_bots(table, match):
                if table.bot_at(seat) == SEARCHING_BOT and len(match.moves(seat)) > 1:
                    view = msgspec.json.encode(match.view(seat))
                    if seat in old and old[seat].view == view:
                        self._thoughts[seat] = old.pop(seat)
                    else:
                        task = asyncio.create_task(self._search(table, match, view))
                        self._thoughts[seat] = _Thought(view, task)
        for thought in old.values():
            thought.move.cancel()

    async def _search(self, table: Table, match: Match, view: bytes) -> Move | None:
        try:
            return await self._pool.choose(SEARCHING_BOT, match.setup, table.bot_seed, view)
        except Exception:
            log.exception("A searching bot failed", extra={"table": table.code})
            return None

    @property
    def unfinished(self) -> list[asyncio.Task[Move | None]]:
        """The searches that are still running for this position."""
        return [thought.move for thought in self._thoughts.values() if not thought.move.done()]

    def play_if_due(self, draft: Draft) -> None:
        """Makes one move in the draft for the first waiting bot, if its pause is over."""
        table, match = draft.table, draft.game
        if table.bots_due_at is not None and table.bots_due_at <= draft.now:
            seat = waiting_bots(table, match)[0]
            guide.end_if_lost(table, match)
            move = guide.next_move(table, match, seat) or self._move(table, match, seat)
            guide.follow(draft, seat, move)
            draft.play(seat, move)
            table.undo = None

    def _move(self, table: Table, match: Match, seat: int) -> Move:
        """At once. `normal` stands in for a search that has failed or is late."""
        thought, level = self._thoughts.get(seat), str(table.bot_at(seat))
        if thought is not None and thought.move.done() and (move := thought.move.result()):
            return move
        try:
            level = "normal" if level == SEARCHING_BOT else level
            return new_bot(level, match.setup, seed=table.bot_seed).choose(match.view(seat))
        except Exception:
            log.exception("A bot failed", extra={"table": table.code})
            return match.moves(seat)[-1]  # the one that declines, so the game goes on
