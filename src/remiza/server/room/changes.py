"""Turning a finished draft into the change that is stored."""

import msgspec

from remiza.core.match import Match, share_views
from remiza.server.room import pacing, positions
from remiza.server.room.table import Draft, Table, save_progress
from remiza.store.writes import Change


def _change_to(table: Table, revision: int, now: float, wake_at: float | None) -> Change:
    return Change(
        code=table.code,
        revision=revision,
        step=table.step,
        status=table.status,
        changed_at=now,
        wake_at=wake_at,
        snapshot=msgspec.json.encode(table),
        setup_id=table.setup_id,
        shelf_id=table.pack.pool_id if table.pack else None,
        replay=table.replay if table.status == "over" else None,
    )


def first_change(table: Table, now: float) -> Change:
    """Stores a new table, and fails if its code is taken."""
    return _change_to(table, 0, now, None)


def stored_position(table: Table, match: Match | None) -> bytes | None:
    """None if it cannot be had byte for byte, as when another release stored it."""
    position = None if match is None else positions.position_of(match)
    return position if position and positions.checksum(position) == table.position_sum else None


def finish_draft(
    draft: Draft, revision: int, receipt: bytes | None, position: bytes | None
) -> tuple[Change, bytes | None]:
    """Takes a settled draft and the replay's latest position, and returns the next position too."""
    table, match, packed = draft.table, draft.match, None
    table.step += draft.is_public
    if match is not None:
        share_views(match)
        if draft.is_public and table.status != "over":
            previous, position = position, positions.position_of(match)
            packed = positions.pack(position, previous)
            table.position_sum = positions.checksum(position)
        table.progress = save_progress(match)
        table.status = "playing" if match.result is None else "over"
    change = _change_to(table, revision, draft.now, pacing.wake_at(table, match))._replace(
        setup=draft.new_setup,
        events=msgspec.json.encode(draft.events) if draft.events else None,
        receipt=receipt,
        position=packed,
        mover=draft.mover,
        chat=msgspec.json.encode(draft.chat) if draft.chat else None,
    )
    return change, position
