"""Events as sentences. The web client follows the same conventions, with the same catalogues."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from remiza.core.cards import Face
from remiza.core.events import Event
from remiza.core.protocol import Move, SetupT, ViewT
from remiza.core.text import Language, has_message, in_language, signed, translate

# Puts the value of an event's field in words.
FieldWords = Callable[["Narrator", Any], str]


@dataclass(frozen=True)
class Words(Generic[SetupT, ViewT]):
    """A game in words, for the terminal and the lab's transcripts."""

    describe_view: Callable[[ViewT, "Narrator"], Iterable[str]]
    describe_move: Callable[[ViewT, Move, "Narrator"], str]
    # By name, the fields of its events that stand for something, such as a card for its id.
    fields: Mapping[str, FieldWords] = field(default_factory=dict)
    # Values that every sentence about a seat may use.
    seat_words: Callable[[SetupT, int], Mapping[str, str]] = field(default=lambda setup, seat: {})


class _Narrated(Protocol[SetupT, ViewT]):
    """As much of a `Game` as a narrator needs."""

    id: str
    words: Words[SetupT, ViewT]

    def faces(self, setup: SetupT | None) -> Sequence[Face]: ...


class Narrator:
    """Speaks of one match in one language, calling the seats by the names in `players`."""

    def __init__(
        self,
        game: _Narrated[SetupT, ViewT],
        setup: SetupT,
        language: Language,
        players: Sequence[str],
    ) -> None:
        self.language = language
        self.players = players
        self.texts: Mapping[str, str | None] = {}  # a party's lines, for whoever has them
        self.faces = {face.id: face for face in game.faces(setup)}
        self.cards = {key: in_language(face.name, language) for key, face in self.faces.items()}
        self._game = game.id
        self._fields = {"rival": Narrator.player_name, **game.words.fields}
        self._seat_words = [game.words.seat_words(setup, seat) for seat in range(setup.players)]

    def say(self, key: str, **values: object) -> str:
        """One of the game's own messages, by its key without the game's id."""
        return translate(self.language, f"{self._game}-{key}", values)

    def player_name(self, seat: int) -> str:
        """For a field that holds a seat, as `rival` does in every game."""
        return self.players[seat]

    def card_name(self, card: str) -> str:
        """For a field that holds a card's id."""
        return self.cards[card]

    def card_names(self, cards: Iterable[str]) -> str:
        """For a field that holds a list of cards' ids."""
        return " + ".join(map(self.card_name, cards))

    def sentence(self, event: Event) -> str | None:
        """None for an event that only drives the table, such as a window opening."""
        keys = (f"{self._game}-log-{event.kind}", f"table-log-{event.kind}")
        if (key := next(filter(has_message, keys), None)) is None:
            return None
        values = {name: self._shown(name, value) for name, value in event.data.items()}
        if isinstance(amount := event.data.get("amount"), int):
            values["signed"] = signed(amount)
        if event.seat is not None:
            values |= {"who": self.players[event.seat], **self._seat_words[event.seat]}
        return translate(self.language, key, values)

    def _shown(self, name: str, value: object) -> object:
        if value is not None and name in self._fields:
            return self._fields[name](self, value)
        return value if isinstance(value, str | int | float) else ""  # the rest is for clients
