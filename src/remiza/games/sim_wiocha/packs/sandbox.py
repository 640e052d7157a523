"""The small position in which the workshop lets a card's author try it."""

from itertools import count
from typing import Any

from remiza.games.sim_wiocha.model.cards import Card, CardSet
from remiza.games.sim_wiocha.packs.loading import built_in

# Cards of both editions. They give most targets something to hit, and both sides a raid to try.
_OWN = ("gospodarstwo-rolne:rolnicy", "kombajnisci")
_RIVALS = ("gospodarstwo-rolne:rolnicy", "kombajnisci+noze-palki-cepy-kosy", "zule")
_DECK = "rola"
_COPIES, _SPARE_JABOL = 3, 10
_WEEK = 3


def sandbox(card: Card, base: CardSet, own: dict[str, Any]) -> dict[str, Any]:
    """A scenario, as data. `own` has the card's entry, and those of the cards that it names."""

    def yard(pieces: tuple[str, ...]) -> dict[str, Any]:
        # A changed card might no longer fit its place in the yard.
        kept = [each for each in pieces if not own.keys() & each.replace("+", ":").split(":")]
        return {"deck": _DECK, "pieces": kept, "anger": 1}

    is_news, week = card.type == "news", _WEEK
    if is_news:
        # The latest headline to fall due is the one drawn, so it gets a week that no other has.
        others = (built_in().cards | base.cards).values()
        taken = {each.from_week for each in others if each.id != card.id}
        week = next(each for each in count(_WEEK) if each + 1 not in taken)
        own = own | {card.id: own.get(card.id, {}) | {"from_week": week + 1}}
    hand = {"hand": [card.id] * _COPIES * (not is_news), "kind": card.yard}
    hand_and_purse = hand | {"jabol": card.cost * _COPIES + _SPARE_JABOL}
    return {
        "id": card.id,
        "kind": "puzzle",
        "title": {"pl": card.name.pl, "en": card.name.en},
        "players": 2,
        "options": {"edition": base.edition, "news": is_news},
        "cards": own,
        "position": {
            "week": week,
            "first": int(is_news),  # so that the week ends with the author's turn
            "step": "deeds",
            "yards": [yard(_OWN) | hand_and_purse, yard(_RIVALS)],
        },
    }
