"""The small position in which the workshop lets a card's author try it."""

from typing import Any

from remiza.games.sim_wiocha.model.cards import Card, CardSet

# Cards of both editions. They give most targets something to hit, and both sides a raid to try.
_OWN = ("gospodarstwo-rolne:rolnicy", "kombajnisci")
_RIVALS = ("gospodarstwo-rolne:rolnicy", "kombajnisci+noze-palki-cepy-kosy", "zule")
_DECK = "rola"
_COPIES, _SPARE_JABOL = 3, 10


def sandbox(card: Card, base: CardSet, own: dict[str, Any]) -> dict[str, Any]:
    """A scenario, as data. `own` has the card's entry, and those of the cards that it names."""

    def yard(pieces: tuple[str, ...]) -> dict[str, Any]:
        # A changed card might no longer fit its place in the yard.
        kept = [each for each in pieces if not own.keys() & each.replace("+", ":").split(":")]
        return {"deck": _DECK, "pieces": kept, "anger": 1}

    is_news = card.type == "news"
    hand = {"hand": [card.id] * _COPIES * (not is_news), "kind": card.yard}
    hand_and_purse = hand | {"jabol": card.cost * _COPIES + _SPARE_JABOL}
    return {
        "id": "sandbox",
        "kind": "puzzle",
        "title": {"pl": card.name.pl, "en": card.name.en},
        "players": 2,
        "options": {"edition": base.edition},
        "cards": own,
        "twist": {"cards": [card.id] * is_news},
        "position": {
            "week": 3,
            "step": "deeds",
            "yards": [yard(_OWN) | hand_and_purse, yard(_RIVALS)],
        },
    }
