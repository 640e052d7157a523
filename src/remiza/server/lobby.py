"""Making a table, seating people and bots, and starting the game."""

import secrets
from hashlib import sha256
from secrets import token_urlsafe
from typing import Any

import msgspec

from remiza.api import check_player_count, new_setup, start_match
from remiza.bots import levels_of
from remiza.core.chance import new_chance
from remiza.core.errors import RemizaError, unknown
from remiza.core.match import Match, all_events
from remiza.core.options import read_options
from remiza.games import find_game
from remiza.server import messages, turn_clock
from remiza.server.messages import HUMAN, Settings
from remiza.server.names import clean_name
from remiza.server.table import Draft, Seat, Table

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # no vowels to spell words, nothing easily confused
_BOT_NAMES = (
    *("Zenek", "Halina", "Rudolf", "Krycha", "Mietek", "Bożena", "Heniek", "Grażyna"),
    *("Waldek", "Jadzia", "Czesiek", "Danka", "Zdzichu", "Wiesia", "Edek", "Stasia"),
)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))


def new_table(request: messages.NewTable, owner: str) -> Table:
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
    table.change_seat(request.seats.index(HUMAN), name=clean_name(request.name), owner=owner)
    return table


def rematch_of(table: Table) -> Table:
    return Table(
        code=new_code(),
        game=table.game,
        host=table.host,
        seats=tuple(Seat(s.name, s.bot, s.owner, s.deck, s.asks) for s in table.seats),
        options=table.options if table.lesson_step is None else _after_lesson(table),
        settings=table.settings if table.lesson_step is None else Settings(),
        bot_seed=secrets.randbits(62),
    )


def _after_lesson(table: Table) -> dict[str, Any]:
    game = find_game(table.game)
    options: dict[str, Any] = msgspec.to_builtins(game.options_type(**game.lesson.then))
    return options


def _add_seat(table: Table, player: str) -> None:
    game = find_game(table.game)
    if player not in (HUMAN, *levels_of(game)):
        raise unknown("unknown-bot", player, (HUMAN, *levels_of(game)))
    if len(table.seats) >= game.max_players:
        raise RemizaError("table-full", most=game.max_players)
    decks = [deck.id for deck in game.decks(())]
    deck = min(decks, key=[seat.deck for seat in table.seats].count, default=None)
    if player == HUMAN:
        table.seats += (Seat(deck=deck),)
    else:
        name = min(_BOT_NAMES, key=[seat.name for seat in table.seats].count)
        table.seats += (Seat(name, player, deck=deck),)


def _in_lobby(draft: Draft) -> Table:
    if draft.table.status != "lobby":
        raise RemizaError("already-started")
    draft.is_public = True
    return draft.table


def join(draft: Draft, name: str, owner: str) -> int:
    table = _in_lobby(draft)
    if all(seat.name is not None for seat in table.seats):
        _add_seat(table, HUMAN)
    free = [seat.name for seat in table.seats].index(None)
    table.change_seat(free, name=clean_name(name), owner=owner)
    return free


def add_seat(draft: Draft, seat: int, command: messages.AddSeat) -> None:
    draft.require_host(seat)
    _add_seat(_in_lobby(draft), command.player)


def remove_seat(draft: Draft, target: int) -> None:
    table = _in_lobby(draft)
    table.seats = table.seats[:target] + table.seats[target + 1 :]


def move_seat(draft: Draft, seat: int, command: messages.MoveSeat) -> None:
    draft.require_host(seat)
    table = _in_lobby(draft)
    seats = list(table.seats)
    seats.insert(table.existing(command.to), seats.pop(table.existing(command.target)))
    table.seats = tuple(seats)


def choose_deck(draft: Draft, seat: int, command: messages.ChooseDeck) -> None:
    table = _in_lobby(draft)
    draft.require_say_over(seat, command.target)
    # Ids alone: a deck's name must never be taken for a path on the server.
    decks = [deck.id for deck in find_game(table.game).decks(())]
    if command.deck not in decks:
        raise unknown("unknown-deck", command.deck, decks)
    table.change_seat(command.target, deck=command.deck)


def configure(draft: Draft, seat: int, command: messages.Configure) -> None:
    table = draft.table
    draft.require_host(seat)
    if command.options is not None:
        merged = _in_lobby(draft).options | command.options
        options = read_options(find_game(table.game).options_type, merged)
        table.options = msgspec.to_builtins(options)
    if command.settings is not None:
        settings: dict[str, Any] = msgspec.to_builtins(table.settings)
        table.settings = read_options(Settings, settings | command.settings)
        if table.settings.clock != settings["clock"]:
            turn_clock.restart(table)
        draft.tells_everybody = True


def start(draft: Draft, seat: int, command: messages.Start) -> None:
    draft.require_host(seat)
    table = _in_lobby(draft)
    table.seats = tuple(each for each in table.seats if each.name is not None)
    decks = [each.deck for each in table.seats if each.deck is not None]
    setup = new_setup(table.game, len(table.seats), table.options, decks or None)
    begin(draft, start_match(setup, new_chance(None)))


def begin(draft: Draft, match: Match) -> None:
    body = msgspec.json.encode(match.setup)
    draft.table.setup_id = sha256(body).hexdigest()
    draft.table.replay = token_urlsafe(18)
    draft.new_setup = (draft.table.setup_id, body)
    draft.match, draft.is_public = match, True
    draft.record(all_events(match))
