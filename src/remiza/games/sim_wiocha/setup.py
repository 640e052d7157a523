"""Making a match's setup from the decks and packs that a user names."""

from collections.abc import Sequence

from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.protocol import Source
from remiza.games.sim_wiocha.model.cards import Deck
from remiza.games.sim_wiocha.model.setup import Options, SimWiochaSetup
from remiza.games.sim_wiocha.packs.deck_lists import find_deck
from remiza.games.sim_wiocha.packs.loading import cards_for, load_cards
from remiza.games.sim_wiocha.text.faces import Face, face_of


def make_setup(
    players: int, options: Options, decks: Sequence[Source] | None, packs: Sequence[Source] | None
) -> SimWiochaSetup:
    """With no decks named, the seats take the ready-made ones in turn."""
    card_set = load_cards(packs, options.edition, decks or ())
    options = replace(options, edition=card_set.edition)
    if decks is None:
        ready = list(card_set.decks)
        decks = [ready[seat % len(ready)] for seat in range(players)]
    if len(decks) != players:
        raise RemizaError("deck-count", decks=len(decks), players=players)
    chosen = tuple(find_deck(deck, card_set) for deck in decks)
    return SimWiochaSetup("sim-wiocha", players, options, cards_for(card_set, options), chosen)


def ready_decks(packs: Sequence[Source], options: Options) -> list[Deck]:
    """The built-in decks, and those of the packs."""
    return list(load_cards(packs, options.edition).decks.values())


def faces(setup: SimWiochaSetup) -> list[Face]:
    """The cards in a match's decks."""
    return [face_of(card, setup.cards) for card in setup.cards_used]
