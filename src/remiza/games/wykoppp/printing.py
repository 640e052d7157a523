"""What print.typ needs: boards, tokens and the aid, in one language."""

from collections.abc import Sequence
from typing import Any

from remiza.core.text import translate
from remiza.core.workshop import PrintOrder
from remiza.games.wykoppp import rules

FINDS_FOR_EACH_PLAYER = 12
_WORDS = (
    "name",
    "followers",
    "queue",
    "front",
    "moods",
    "actions",
    "score",
    "score-text",
    "house",
    "house-text",
)


def print_data(order: PrintOrder, shelf: None, decks: Sequence[Any]) -> dict[str, Any]:
    def say(key: str, **values: object) -> str:
        return translate(order.language, f"wykoppp-{key}", values)

    finds = range(1, FINDS_FOR_EACH_PLAYER * order.players + 1)
    return {
        "icons": ["spade", "chat-bubble"],
        "headlines": [say(f"headline-{rules.headline(0, find)}") for find in finds],
        "moods": [
            [say("mood", roll=r), say("mood-effect", roll=r, bonus="vote")] for r in rules.FACES
        ],
        "actions": [[say(f"move-{a}"), say(f"print-{a}")] for a in (*rules.ACTIONS, "admin")],
        "words": {key: say(f"print-{key}") for key in _WORDS},
    }
