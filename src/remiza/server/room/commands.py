"""Which function obeys which command."""

from collections.abc import Callable
from typing import Any

from remiza.server import messages
from remiza.server.room import (
    bringing,
    decks,
    lobby,
    pacing,
    play,
    puzzles,
    seating,
    skipping,
    turn_clock,
    writing,
)
from remiza.server.room.table import Draft

HANDLERS: dict[type, Callable[[Draft, int, Any], None]] = {
    messages.Moves: play.make_moves,
    messages.Undo: play.undo,
    messages.Resign: play.resign,
    messages.Ask: play.ask,
    messages.Say: play.say,
    messages.Hold: pacing.hold,
    messages.Pause: turn_clock.pause,
    messages.Start: lobby.start,
    messages.Configure: lobby.configure,
    messages.AddSeat: lobby.add_seat,
    messages.MoveSeat: lobby.move_seat,
    messages.ChooseDeck: decks.choose_deck,
    messages.Consent: bringing.consent,
    messages.RemoveSeat: seating.remove,
    messages.Rename: seating.rename,
    messages.Cover: seating.cover,
    messages.Back: seating.come_back,
    messages.Rematch: skipping.rematch,
    messages.Restart: puzzles.restart,
    messages.Skip: skipping.skip,
    messages.Headlines: writing.set_headlines,
    messages.Strike: writing.strike,
}
