"""The bots of one table. A move is only ever used for the very view that it was chosen for.

Cutting in takes no time of its own, so no pause shows that a bot has thought of it. On a bot's turn
it takes the place of that bot's next move. On a person's, it is part of the change that gave the
chance, so it never overtakes a tap, and never takes away an undo that was on offer.
"""

import asyncio
import logging
from typing import NamedTuple

from remiza.api import new_bot
from remiza.bots import Bot, CutIns
from remiza.core.match import Match
from remiza.core.protocol import Move, Setup
from remiza.games import find_game
from remiza.server.room import guide, pacing, skipping
from remiza.server.room.pacing import SEARCHING_BOT, is_searching, waiting_bots
from remiza.server.room.table import Draft, Table
from remiza.server.runtime.bot_pool import WORKERS, BotPool

log = logging.getLogger(__name__)

MOST_CUT_INS = 16  # in one change, whatever cards a pack may bring


class _Thought(NamedTuple):
    view: object
    move: asyncio.Task[Move | None]


class BotSeats:
    """Searching bots think ahead in the pool, and the others decide when their move is due."""

    def __init__(self, pool: BotPool, seconds: int) -> None:
        self._pool, self._seconds = pool, seconds
        self._share = asyncio.Semaphore(WORKERS)  # so that many bots do not crowd out other tables
        self._thoughts: dict[int, _Thought] = {}
        self._setup: Setup | None = None
        self._bots: dict[tuple[int, str], Bot] = {}  # by seat and name, for that setup

    def think_ahead(self, table: Table, match: Match | None) -> None:
        """Sets the searching bots to work on the position, and stops any stale search."""
        old, self._thoughts = self._thoughts, {}
        if match is not None and not table.skipping and table.paused_at is None:
            for seat in waiting_bots(table, match):
                if is_searching(table, seat) and len(match.moves(seat)) > 1:
                    view = match.view(seat)
                    if seat in old and old[seat].view == view:
                        self._thoughts[seat] = old.pop(seat)
                    else:
                        task = asyncio.create_task(self._search(table, match, seat, view))
                        self._thoughts[seat] = _Thought(view, task)
        for thought in old.values():
            thought.move.cancel()

    async def _search(self, table: Table, match: Match, seat: int, view: object) -> Move | None:
        try:
            async with asyncio.timeout(self._seconds), self._share:
                return await self._pool.choose(
                    str(table.bot_at(seat)), match.setup, table.bot_seed, view
                )
        except TimeoutError:
            log.warning("A search ran out of time", extra={"table": table.code})
            return None
        except Exception:
            log.exception("A searching bot failed", extra={"table": table.code})
            return None

    @property
    def unfinished(self) -> list[asyncio.Task[Move | None]]:
        """The searches that are still running for this position."""
        return [thought.move for thought in self._thoughts.values() if not thought.move.done()]

    def settle(self, draft: Draft) -> None:
        """As `pacing.settle`, but bots first cut in on a person who would be asked to move."""
        pacing.settle(draft)
        for _ in range(MOST_CUT_INS):
            if draft.table.bots_due_at is not None or not self._cut_in(draft):
                return
            pacing.settle(draft)
        draft.table.cut_in_due = False

    def play_if_due(self, draft: Draft) -> None:
        """If the bots' pause is over, makes a move, or several while the game is being skipped."""
        self._play_one(draft)
        for _ in range(skipping.MOVES_IN_A_CHANGE - 1 if draft.table.skipping else 0):
            pacing.settle(draft)
            self._play_one(draft)

    def _play_one(self, draft: Draft) -> None:
        """A bot cuts in, or else the first that is awaited moves."""
        table, match = draft.table, draft.game
        is_due = table.bots_due_at is not None and table.bots_due_at <= draft.now
        if is_due and not self._cut_in(draft):
            seat = waiting_bots(table, match)[0]
            guide.end_if_lost(table, match)
            move = guide.next_move(table, match, seat) or self._move(table, match, seat)
            guide.follow(draft, seat, move)
            draft.play(seat, move)
            table.undo = None

    def _cut_in(self, draft: Draft) -> bool:
        """Says whether a bot did. In a lesson they keep to the script."""
        table = draft.table
        if not table.cut_in_due or table.paused_at is not None:
            return False
        match, moments = draft.game, CutIns(find_game(table.game), table.lesson_step is None)
        seats = filter(table.bot_at, range(len(table.seats)))
        try:
            taken = moments.take(match, {seat: self._bot(table, match, seat) for seat in seats})
        except Exception:
            log.exception("A bot failed", extra={"table": table.code})
            taken, moments.is_due = None, False
        table.cut_in_due = moments.is_due
        if taken is not None:
            draft.play(*taken)
            table.undo = None
        return taken is not None

    def _bot(self, table: Table, match: Match, seat: int) -> Bot:
        """One that decides at once, so `normal` for one that searches, with its character."""
        if match.setup is not self._setup:
            self._setup, self._bots = match.setup, {}
        name = str(table.bot_at(seat))
        if is_searching(table, seat):
            name = "normal" + name.removeprefix(SEARCHING_BOT)
        if (seat, name) not in self._bots:
            self._bots[seat, name] = new_bot(name, match.setup, seed=table.bot_seed)
        return self._bots[seat, name]

    def _move(self, table: Table, match: Match, seat: int) -> Move:
        """At once. `normal` stands in for a search that has failed or is late."""
        thought = self._thoughts.get(seat)
        if thought is not None and thought.move.done() and (move := thought.move.result()):
            return move
        try:
            return self._bot(table, match, seat).choose(match.view(seat))
        except Exception:
            log.exception("A bot failed", extra={"table": table.code})
            return match.moves(seat)[-1]  # the one that declines, so the game goes on
