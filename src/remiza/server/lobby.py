"""Making a table, seating people and bots, and starting the game."""

import secrets
import unicodedata
from hashlib import sha256
from typing import Any

import msgspec

from remiza.api import check_player_count, new_setup, start_match
from remiza.bots import levels_of
from remiza.core.chance import new_chance
from remiza.core.errors import RemizaError, unknown
from remiza.core.match import all_events
from remiza.core.options import read_options
from remiza.games import find_game
from remiza.server import messages
from remiza.server.messages import HUMAN, Settings
from remiza.server.table import Draft, Seat, Table

LONGEST_NAME = 24
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # no vowels to spell words, nothing easily confused
_BOT_NAMES = (
    *("Zenek", "Halina", "Rudolf", "Krycha", "Mietek", "Bożena", "Heniek", "Grażyna"),
    *("Waldek", "Jadzia", "Czesiek", "Danka", "Zdzichu", "Wiesia", "Edek", "Stasia"),
)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    categories = {unicodedata.category(letter) for letter in name}
    # Controls and direction overrides could scramble the lines of a log.
    scrambles = "Cc" in categories or any(c in name for c in "\u202d\u202e\u2066\u2067\u2068")
    if scrambles or categories <= {"Cf", "Zs"} or len(name) > LONGEST_NAME:
        raise RemizaError("bad-name", most=LONGEST_NAME)
    return name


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
        options=table.options,
        settings=table.settings,
        bot_seed=secrets.randbits(62),
    )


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


def require_host(table: Table, seat: int) -> None:
    if table.seats[seat].owner != table.host:
        raise RemizaError("host-only")


def _existing(table: Table, seat: int) -> int:
    if not 0 <= seat < len(table.seats):
        raise RemizaError("no-such-seat", seat=str(seat), last=len(table.seats) - 1)
    return seat


def join(draft: Draft, name: str, owner: str) -> int:
    table = _in_lobby(draft)
    if all(seat.name is not None for seat in table.seats):
        _add_seat(table, HUMAN)
    free = [seat.name for seat in table.seats].index(None)
    table.change_seat(free, name=clean_name(name), owner=owner)
    return free


def add_seat(draft: Draft, seat: int, command: messages.AddSeat) -> None:
    require_host(draft.table, seat)
    _add_seat(_in_lobby(draft), command.player)


def remove_seat(draft: Draft, seat: int, command: messages.RemoveSeat) -> None:
    table = _in_lobby(draft)
    target = _existing(table, command.target)
    if table.seats[target].owner != table.seats[seat].owner:
        require_host(table, seat)
    table.seats = table.seats[:target] + table.seats[target + 1 :]
    if not table.seats_of(table.host):
        heirs = [each.owner for each in table.seats if each.owner]
        if not heirs:
            raise RemizaError("needs-a-host")
        table.host = heirs[0]


def move_seat(draft: Draft, seat: int, command: messages.MoveSeat) -> None:
    require_host(draft.table, seat)
    table = _in_lobby(draft)
    seats = list(table.seats)
    seats.insert(_existing(table, command.to), seats.pop(_existing(table, command.target)))
    table.seats = tuple(seats)


def choose_deck(draft: Draft, seat: int, command: messages.ChooseDeck) -> None:
    table = _in_lobby(draft)
    if table.seats[_existing(table, command.target)].owner != table.seats[seat].owner:
        require_host(table, seat)
    # Ids alone: a deck's name must never be taken for a path on the server.
    decks = [deck.id for deck in find_game(table.game).decks(())]
    if command.deck not in decks:
        raise unknown("unknown-deck", command.deck, decks)
    table.change_seat(command.target, deck=command.deck)


def configure(draft: Draft, seat: int, command: messages.Configure) -> None:
    table = draft.table
    require_host(table, seat)
    if command.options is not None:
        merged = _in_lobby(draft).options | command.options
        options = read_options(find_game(table.game).options_type, merged)
        table.options = msgspec.to_builtins(options)
    if command.settings is not None:
        settings: dict[str, Any] = msgspec.to_builtins(table.settings)
        table.settings = read_options(Settings, settings | command.settings)
        draft.tells_everybody = True


def start(draft: Draft, seat: int, command: messages.Start) -> None:
    require_host(draft.table, seat)
    table = _in_lobby(draft)
    table.seats = tuple(each for each in table.seats if each.name is not None)
    decks = [each.deck for each in table.seats if each.deck is not None]
    setup = new_setup(table.game, len(table.seats), table.options, decks or None)
    body = msgspec.json.encode(setup)
    table.setup_id = sha256(body).hexdigest()
    draft.new_setup = (table.setup_id, body)
    draft.match = start_match(setup, new_chance(None))
    draft.record(all_events(draft.match))
