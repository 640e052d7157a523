"""Events as sentences. The web client follows the same conventions, with the same catalogues."""

from collections.abc import Sequence
from typing import Any

from remiza.core.events import Event
from remiza.core.protocol import Game, Setup
from remiza.core.text import Language, has_message, signed, translate


class Narrator:
    def __init__(
        self, game: Game, setup: Setup, language: Language, players: Sequence[str]
    ) -> None:
        faces = game.faces(setup)
        self.game = game.id
        self.seat_words = [game.seat_words(setup, seat) for seat in range(setup.players)]
        self.language = language
        self.players = players
        self.faces = {face.id: face for face in faces}
        self.cards: dict[str, str] = {face.id: getattr(face.name, language) for face in faces}

    def say(self, key: str, **values: object) -> str:
        return translate(self.language, f"{self.game}-{key}", values)

    def sentence(self, event: Event) -> str | None:
        """None for an event that only drives the table, such as a window opening."""
        keys = (f"{self.game}-log-{event.kind}", f"table-log-{event.kind}")
        if (key := next(filter(has_message, keys), None)) is None:
            return None
        values = {name: self._shown(name, value) for name, value in event.data.items()}
        if "amount" in event.data:
            values["signed"] = signed(event.data["amount"])
        if event.seat is not None:
            values |= {"who": self.players[event.seat], **self.seat_words[event.seat]}
        return translate(self.language, key, values)

    def _shown(self, name: str, value: Any) -> object:
        if value is None:
            return ""
        match name:
            case "rival":
                return self.players[value]
            case "card":
                return self.cards[value]
            case "cards" | "foes":
                return " + ".join(self.cards[card] for card in value)
            case "headline":
                return self.say(f"headline-{value}")
        return "" if isinstance(value, list | tuple | dict) else value
