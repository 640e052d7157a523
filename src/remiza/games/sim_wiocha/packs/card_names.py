"""Finding a card by what somebody has called it."""

from collections.abc import Mapping

from remiza.core.errors import RemizaError, quote
from remiza.core.shapes import close_match
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.packs.names import name_key


def cards_by_name(cards: Mapping[str, Card]) -> dict[str, Card]:
    """By `name_key`. Where names clash, an id wins, and then a Polish name."""
    names = [(name_key(card.name.en), card) for card in cards.values()]
    names += [(name_key(card.name.pl), card) for card in cards.values()]
    calm = [(name.rstrip("!?"), card) for name, card in names]
    ids = [(name_key(card.id), card) for card in cards.values()]
    # The id `kozy` of a card called `Kozy?` must not hide one that is called `Kozy`.
    firm = [(name, card) for name, card in ids if name_key(card.name.pl).isalnum()]
    return {name: card for name, card in (*calm, *ids, *names, *firm) if name}


def no_such_card(name: str, by_name: Mapping[str, Card]) -> RemizaError:
    """The error for a name that fits no card. It suggests one only if that is close."""
    found = close_match(name_key(name), by_name)
    if found is None:
        return RemizaError("deck-unknown-card", card=quote(name))
    names = by_name[found].name
    nearest = names.en if name_key(names.en) == found else names.pl
    return RemizaError("deck-line", name=quote(name), nearest=nearest)


def names_in(entry: Mapping[str, object]) -> list[str]:
    """Those that a pack's entry gives, before it is checked."""
    name = entry.get("name")
    names = name.values() if isinstance(name, dict) else [name]
    return [each for each in names if isinstance(each, str)]
