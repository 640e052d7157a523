"""Making a table, seating people and bots, and starting the game."""

import secrets
from secrets import token_urlsafe
from typing import Any

import msgspec
from msgspec.structs import replace

from remiza.bots import character_of, level_of, levels_of
from remiza.core.briefs import Brief
from remiza.core.chance import new_chance
from remiza.core.errors import RemizaError, unknown
from remiza.core.game import check_player_count
from remiza.core.match import Match, all_events
from remiza.core.options import change_options, read_options
from remiza.core.protocol import Setup
from remiza.core.text import in_language
from remiza.games import find_game
from remiza.server import messages
from remiza.server.limits import Limits
from remiza.server.messages import HUMAN, Settings
from remiza.server.room import decks, guide, puzzles, turn_clock, writing
from remiza.server.room.names import clean_name, looks_of, numbered
from remiza.server.room.table import HOLD_BANK, Draft, Seat, Table

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # no vowels to spell words, nothing easily confused
_BOT_NAMES = (
    *("Zenek", "Halina", "Rudolf", "Krycha", "Mietek", "Bożena", "Heniek", "Grażyna"),
    *("Waldek", "Jadzia", "Czesiek", "Danka", "Zdzichu", "Wiesia", "Edek", "Stasia"),
)


def new_code() -> str:
    """At random, so it may be taken: the store finds that out."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))


def new_table(request: messages.NewTable, owner: str, limits: Limits) -> Table:
    """A lobby with `owner` as its host, in the first person's seat."""
    game = find_game(request.game)
    if len(request.seats) > game.max_players:
        check_player_count(game, len(request.seats))
    table = Table(
        code=new_code(),
        game=game.id,
        host=owner,
        seats=(),
        options=msgspec.to_builtins(read_options(game.options_type, request.options)),
        settings=read_options(Settings, request.settings),
        bot_seed=secrets.randbits(62),
    )
    for player in request.seats:
        _add_seat(table, player)
    if HUMAN not in request.seats:
        raise RemizaError("needs-a-host")
    table.change_seat(request.seats.index(HUMAN), owner=owner)
    name_seat(table, request.seats.index(HUMAN), request.name, limits)
    return table


def open_rematch(draft: Draft) -> None:
    """Whoever asks first makes the new lobby, and the others get the same one."""
    if draft.table.rematch is None:
        draft.new_table = _rematch_of(draft.table, draft.game)
        for index, seat in enumerate(draft.new_table.seats):
            if seat.bot and seat.name not in _BOT_NAMES:  # that of the person whom it replaced
                draft.new_table.change_seat(index, name=_free_bot_name(draft.new_table))
        draft.table.rematch, draft.is_public = draft.new_table.code, True


def _rematch_of(table: Table, match: Match) -> Table:
    is_lesson = table.lesson_step is not None or table.free_lesson is not None
    return Table(
        code=new_code(),
        game=table.game,
        host=table.host,
        seats=tuple(
            replace(seat, holds=HOLD_BANK, covered=False, lost_deck=None) for seat in table.seats
        ),
        pack=table.pack,
        options=_after_lesson(table) if is_lesson else table.options,
        settings=Settings(language=table.settings.language) if is_lesson else table.settings,
        headlines=table.headlines,
        seen=writing.seen_after(table, match),
        bot_seed=secrets.randbits(62),
    )


def _after_lesson(table: Table) -> dict[str, Any]:
    kind = find_game(table.game).options_type
    lesson = guide.lesson_of(table.game, table.free_lesson)
    options: dict[str, Any] = msgspec.to_builtins(read_options(kind, lesson.next_options))
    return options


def _add_seat(table: Table, player: str, pool: Setup | None = None) -> None:
    game = find_game(table.game)
    if player != HUMAN and level_of(player) not in levels_of(game):
        raise unknown("unknown-bot", player, (HUMAN, *levels_of(game)))
    character_of(game, player)
    if len(table.seats) >= game.max_players:
        raise RemizaError("table-full", most=game.max_players)
    deck = decks.least_used_deck(table, pool)
    if player == HUMAN:
        table.seats += (Seat(deck=deck),)
    else:
        table.seats += (Seat(_free_bot_name(table), player, deck=deck),)


def _free_bot_name(table: Table) -> str:
    taken = [looks_of(seat.name or "") for seat in table.seats]
    return min(_BOT_NAMES, key=lambda name: taken.count(looks_of(name)))


def name_seat(table: Table, seat: int, name: str, limits: Limits) -> None:
    """A name that is taken gets a number, except that in a lobby a bot gives its own up."""
    name = clean_name(name, limits)
    for index, each in enumerate(table.seats):
        is_namesake = index != seat and looks_of(each.name or "") == looks_of(name)
        if is_namesake and each.bot and table.status == "lobby":
            table.change_seat(index, name=_free_bot_name(table))
    others = [each.name or "" for index, each in enumerate(table.seats) if index != seat]
    table.change_seat(seat, name=numbered(name, others, limits.name_length))


def join(draft: Draft, name: str, owner: str) -> int:
    """Takes the first empty seat, or adds one, and returns it."""
    table = draft.in_lobby()
    if all(seat.name is not None for seat in table.seats):
        _add_seat(table, HUMAN, draft.pool)
    free = [seat.name for seat in table.seats].index(None)
    table.change_seat(free, owner=owner)
    name_seat(table, free, name, draft.limits)
    return free


def add_seat(draft: Draft, seat: int, command: messages.AddSeat) -> None:
    """For the host, in the lobby."""
    draft.require_host(seat)
    _add_seat(draft.in_lobby(), command.player, draft.pool)


def remove_seat(draft: Draft, target: int) -> None:
    """From a lobby, so the later seats move up."""
    table = draft.in_lobby()
    table.seats = table.seats[:target] + table.seats[target + 1 :]
    decks.follow_edition(draft)  # its deck may have decided that, or brought cards


def move_seat(draft: Draft, seat: int, command: messages.MoveSeat) -> None:
    """For the host, in the lobby. The other seats keep their order."""
    draft.require_host(seat)
    table = draft.in_lobby()
    seats = list(table.seats)
    seats.insert(table.existing(command.to), seats.pop(table.existing(command.target)))
    table.seats = tuple(seats)


def configure(draft: Draft, seat: int, command: messages.Configure) -> None:
    """What is not named stays as it is."""
    table = draft.table
    draft.require_host(seat)
    if command.options is not None:
        kind = find_game(table.game).options_type
        options = change_options(kind, draft.in_lobby().options, command.options)
        table.options = msgspec.to_builtins(options)
        decks.follow_edition(draft)
    if command.settings is not None:
        settings: dict[str, Any] = msgspec.to_builtins(table.settings)
        table.settings = read_options(Settings, settings | command.settings)
        if table.settings.clock != settings["clock"]:
            turn_clock.restart(table)
        draft.tells_everybody = True


def start(draft: Draft, seat: int, command: messages.Start) -> None:
    """Drops the empty seats, and deals with luck that nobody can know."""
    draft.require_host(seat)
    table = draft.in_lobby()
    table.seats = tuple(each for each in table.seats if each.name is not None)
    begin(draft, writing.deal(table, decks.setup_for(draft), new_chance(None)))


def begin(draft: Draft, match: Match) -> None:
    """Puts a match on the table, and pins its setup."""
    draft.table.setup_id = draft.pin(match.setup)
    draft.table.replay = token_urlsafe(18)
    draft.match, draft.is_public = match, True
    draft.record(all_events(match))


def begin_scenario(draft: Draft, match: Match, brief: Brief) -> None:
    """As `begin`, with the rivals under their own names. The player's gets a number if need be."""
    table = draft.table
    table.scenario, own_name = brief, table.seats[0].name or ""
    table.change_seat(0, name="")
    for seat, rival in enumerate(brief.rivals, 1):
        name = in_language(rival.name, table.settings.language) if rival.name else ""
        if looks_of(name):
            name_seat(table, seat, name[: draft.limits.name_length], draft.limits)
    others = [each.name or "" for each in table.seats[1:]]
    table.change_seat(0, name=numbered(own_name, others, draft.limits.name_length))
    if puzzles.is_puzzle(table):
        puzzles.prepare(table, match)
    begin(draft, match)
