"""Options, and the cards and decks that a match pins."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from remiza.core.errors import RemizaError
from remiza.core.protocol import Setup, Source
from remiza.games.sim_wiocha.model.cards import Card, Deck
from remiza.games.sim_wiocha.packs.deck_lists import find_deck
from remiza.games.sim_wiocha.packs.loading import built_in, load_cards
from remiza.games.sim_wiocha.text.faces import Face, all_faces, face_of


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    weeks: Annotated[int, Meta(ge=0, le=1000)] = 30  # 0 for no limit
    fast: bool = False
    first_out_ends: bool = False
    riot_cap: Annotated[int, Meta(ge=0, le=5)] | None = None


class SimWiochaSetup(Setup, frozen=True):
    options: Options
    cards: dict[str, Card]
    decks: tuple[Deck, ...]  # one for each seat


def make_setup(
    players: int, options: Options, decks: Sequence[Source] | None, packs: Sequence[Source] | None
) -> SimWiochaSetup:
    card_set = load_cards(packs)
    if decks is None:
        ready = list(card_set.decks)
        decks = [ready[seat % len(ready)] for seat in range(players)]
    if len(decks) != players:
        raise RemizaError("deck-count", decks=len(decks), players=players)
    chosen = tuple(find_deck(deck, card_set) for deck in decks)
    return SimWiochaSetup("sim-wiocha", players, options, dict(card_set.cards), chosen)


def ready_decks(packs: Sequence[Source]) -> list[Deck]:
    return list(load_cards(packs).decks.values())


def faces(setup: SimWiochaSetup | None) -> list[Face]:
    """The cards in a match's decks, or all the built-in ones."""
    if setup is None:
        return all_faces(built_in().cards)
    used = (card for card in setup.cards.values() if any(card.id in d.cards for d in setup.decks))
    return [face_of(card, setup.cards) for card in used]
