"""What print.typ needs: boards, tokens and the aid, in one language."""

from collections.abc import Sequence

from remiza.core.cards import Deck
from remiza.core.printing import PrintData, PrintOrder
from remiza.core.text import translate
from remiza.games.wykoppp import rules
from remiza.games.wykoppp.setup import WykopppSetup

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


def print_data(order: PrintOrder, pool: WykopppSetup, decks: Sequence[Deck]) -> PrintData:
    """Enough finds for the players of the order. It has no use for a pool or decks."""

    def say(key: str, **values: object) -> str:
        return translate(order.language, f"wykoppp-{key}", values)

    finds = range(1, FINDS_FOR_EACH_PLAYER * order.players + 1)
    values: dict[str, object] = {
        "headlines": [say(f"headline-{rules.headline(0, find)}") for find in finds],
        "moods": [
            [say("mood", roll=r), say("mood-effect", roll=r, bonus="vote")] for r in rules.FACES
        ],
        "actions": [[say(f"move-{a}"), say(f"print-{a}")] for a in (*rules.ACTIONS, "admin")],
        "words": {key: say(f"print-{key}") for key in _WORDS},
    }
    return PrintData(["spade", "chat-bubble"], values)
