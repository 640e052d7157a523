"""A finished game as one document, which any server can show. docs/api.md has the format."""

import zlib
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.files import decode_text
from remiza.core.migrations import format_of
from remiza.core.party import Texts
from remiza.core.protocol import Setup
from remiza.games import find_game
from remiza.server.edits import Differences, Edit
from remiza.server.messages import LogEntry
from remiza.server.room.positions import unpack_all
from remiza.server.room.table import Table
from remiza.server.room.views import log_entries

REPLAY_FORMAT = 1
LARGEST_FILE = 16 * 1024 * 1024
MOST_CHECKED_BYTES = 400 * 1024 * 1024  # a small file could unfold into far more

Changes = Sequence[tuple[int, bytes | None, bytes]]


class Moment(Struct, frozen=True):
    """One public step of the game."""

    events: list[LogEntry]
    edits: list[Edit]  # which turn the position before into this one


class Replay(Struct, frozen=True, omit_defaults=True):
    """A finished game, which needs no rules to be shown."""

    format: int
    game: str
    names: list[str]
    options: dict[str, Any]
    cards: list[Any]
    moments: Annotated[list[Moment], Meta(min_length=1)]
    texts: Texts = {}  # a party's lines
    applause: dict[int, int] = {}  # and its audience's votes


def build_replay(table: Table, setup: Setup, changes: Changes, texts: Texts) -> bytes:
    """`changes` are the steps that have a position, with their events."""
    try:
        return _build(table, setup, changes, texts)
    except (msgspec.MsgspecError, zlib.error) as fault:
        raise RemizaError("damaged-save", cause=str(fault)) from None


def _build(table: Table, setup: Setup, changes: Changes, texts: Texts) -> bytes:
    """A game too big for a file that `read_replay` takes has several steps in each moment."""
    names, cards = [str(seat.name) for seat in table.seats], find_game(table.game).faces(setup)
    heading = (REPLAY_FORMAT, table.game, names, table.options, list(cards))

    def file_of(moments: list[Any]) -> bytes:
        return msgspec.json.encode(Replay(*heading, moments, texts, table.applause))

    room, stride = LARGEST_FILE - len(file_of([])), 1
    while True:
        moments: list[msgspec.Raw] = []
        size = work = 0
        for index, moment, position_size in _moments(changes, stride):
            moments.append(msgspec.Raw(moment))
            size, work = size + len(moment) + 1, work + position_size
            # Half of the work, so that both building and checking end well within a job's time.
            if (size > room or work > MOST_CHECKED_BYTES // 2) and stride < len(changes):
                # How far it has got shows how much thinner the game must be, so few tries fail.
                stride *= max(2, ceil(len(changes) / (index + 1)))
                break
        else:
            return file_of(moments)


def _moments(changes: Changes, stride: int) -> Iterator[tuple[int, bytes, int]]:
    """Of the first change, the last, and one in every `stride`: its index, JSON and whole size."""
    shown = {0, *range(len(changes) - 1, 0, -stride)}
    # A quarter, since a log's entries are longer than the events as they are stored.
    has_whole_log = sum(len(events or b"") for _, events, _ in changes) < LARGEST_FILE // 4
    log: list[LogEntry] = []
    positions = unpack_all((packed for _, _, packed in changes), set(range(len(changes))) - shown)
    before = None
    for index, (step, stored, _) in enumerate(changes):
        if has_whole_log or index in shown:
            log += log_entries(step, msgspec.json.decode(stored or b"[]", type=list[Event]), None)
        if index in shown:
            after = msgspec.json.decode(position := next(positions))
            moment = Moment(log, Differences().between(before, after))
            yield index, msgspec.json.encode(moment), len(position)
            before, log = after, []


def read_replay(file: bytes) -> bytes:
    """Checks a file, and returns it in today's format."""
    try:
        text = decode_text(file)
        format_of(text, REPLAY_FORMAT)
        replay = msgspec.json.decode(text, type=Replay)
        checked = msgspec.json.encode(replay)  # now, since the check edits its parts in place
        _check_positions(replay)
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError) as fault:
        raise RemizaError("damaged-replay", cause=str(fault)[:200]) from None
    return checked


def _check_positions(replay: Replay) -> None:
    game, root, work = find_game(replay.game).variant(replay.options), {"": None}, 0
    for card in replay.cards:
        msgspec.convert(card, game.cards.face_type if game.cards else Struct)
    kind = msgspec.defstruct("Position", [("view", game.view_type), ("hands", list[list[str]])])
    decoder = msgspec.json.Decoder(kind)
    for moment in replay.moments:
        for edit in moment.edits:
            holder: Any = root
            *parents, last = "", *edit.at
            for key in parents:
                holder = holder[key]
            holder[last] = edit.to
        position = msgspec.json.encode(root[""])
        if (work := work + len(position)) > MOST_CHECKED_BYTES:
            raise ValueError("too long")
        view = decoder.decode(position).view  # type: ignore[attr-defined]
        if len(view.players) != len(replay.names):
            raise ValueError("the names do not fit the seats")
