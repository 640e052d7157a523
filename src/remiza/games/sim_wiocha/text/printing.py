"""What print.typ needs: cards, trackers and the rules aid, in one language."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from remiza.core.cards import Deck
from remiza.core.printing import PrintData, PrintOrder
from remiza.core.text import translate
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.text.faces import Face, face_of

# As in the client's Card.tsx.
_ORG_ICONS = {"church": "gothic-cross", "state": "eagle-emblem", "mafia": "fedora"}
_AID = ("goal", "turn", "cards", "work", "raid", "orders", "answers", "orgs", "terms")


def print_data(order: PrintOrder, pool: SimWiochaSetup, decks: Sequence[Deck]) -> PrintData:
    """Every copy in the decks, or with no decks, one of each card in the pool."""

    def say(key: str, **values: object) -> str:
        return translate(order.language, key, values)

    def card(face: Face) -> dict[str, Any]:
        might = {"place": face.resistance, "crowd": face.strength, "person": face.strength}
        kinds = [say(f"card-type-{face.type}"), face.org and say(f"card-org-{face.org}")]
        if face.type == "news":
            kinds = [say("sim-wiocha-from-week", week=face.from_week)]
        facts = [getattr(tag, order.language) for tag in face.tags]
        facts += [say(f"sim-wiocha-only-{face.yard}")] if face.yard else []
        return {
            "type": face.type,
            "org": face.org,
            "cost": face.cost,
            "might": might.get(face.type),
            "icons": [face.icon, _ORG_ICONS.get(face.org or "")],
            "kind": " · ".join(filter(None, kinds)),
            "facts": " · ".join(facts if face.type == "news" else [*facts, face.limit]),
            **{
                name: getattr(getattr(face, name), order.language)
                for name in ("name", "rules", "flavour")
            },
        }

    counts = [pair for deck in decks for pair in deck.cards.items()]
    if not counts:
        counts = [(key, 1) for key in pool.cards]
    elif order.extras:  # the table shares one pile of news
        counts += [(key, 1) for key, each in pool.cards.items() if each.type == "news"]
    cards = {key: card(face_of(pool.cards[key], pool.cards)) for key in dict(counts)}
    icons = ["barn", *(icon for each in cards.values() for icon in each["icons"] if icon)]
    values: dict[str, object] = {
        "cards": cards,
        "copies": [key for key, count in counts for _ in range(count)],
        "masthead": say("sim-wiocha-masthead"),
        "aid": [[say(f"print-aid-{part}"), say(f"print-aid-{part}-text")] for part in _AID],
        "words": {
            key: say(f"print-{key}") for key in ("jabol", "debt", "anger", "hand", "out", "tracker")
        },
    }
    parts = ("name", "rules", "flavour", "facts")
    texts: defaultdict[str, str] = defaultdict(str)
    for each in cards.values():
        texts[each["name"]] += " ".join(each[part] for part in parts)
    return PrintData(icons, values, texts)
