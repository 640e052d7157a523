"""Reading a file into somebody's workshop, which has cards of its own and unfinished decks."""

from collections.abc import Callable

from remiza.core.files import Fault, FileFaults
from remiza.games.sim_wiocha.model.cards import Card, CardSet
from remiza.games.sim_wiocha.packs.merging import Entry, Pack, merge

# The deck builder shows these, and there they can be mended.
_UNFINISHED = ("deck-size", "deck-copies", "deck-yard", "deck-news")


def with_unfinished_decks(base: CardSet, pack: Pack, file: str) -> CardSet:
    """As `apply_entries`, but a deck need not be legal yet."""
    for key, deck in pack.decks.items():
        if key not in base.decks:
            deck.setdefault("cards", {})
    merged = merge(base, pack)
    if faults := [fault for fault in pack.faults if fault.error.code not in _UNFINISHED]:
        raise FileFaults(file, faults)
    return merged


def _is_another(entry: Entry, mine: Card) -> bool:
    """Whether a whole card merely shares its id with one of mine, as ids made from names can."""
    name = entry.get("name")
    names = list(name.values()) if isinstance(name, dict) else [name]
    is_renamed = name is not None and mine.name.pl not in names and mine.name.en not in names
    return "type" in entry and is_renamed


def changes_to(
    mine: CardSet, base: CardSet, entries: Callable[[CardSet], Pack], file: str
) -> tuple[CardSet, list[Fault]]:
    """The file's cards and decks that differ from `mine`, which is `base` with my work on it.

    With them come the file's warnings. A partial entry keeps the rest of my version.
    A whole one takes nothing from it.
    """
    pack = entries(mine)
    others = {
        key
        for key, entry in pack.cards.items()
        if key in mine.cards and key not in base.cards and _is_another(entry, mine.cards[key])
    }
    whole = {key for key, deck in pack.decks.items() if "name" in deck and "yard" in deck}
    under = CardSet(
        {key: card for key, card in mine.cards.items() if key not in others},
        base.decks | {key: deck for key, deck in mine.decks.items() if key not in whole},
        base.edition,
    )
    if under != mine:
        pack = entries(under)
    merged = with_unfinished_decks(under, pack, file)
    changed = CardSet(
        {key: card for key, card in merged.cards.items() if card != mine.cards.get(key)},
        {key: merged.decks[key] for key in pack.decks if merged.decks[key] != mine.decks.get(key)},
        base.edition,
    )
    return changed, pack.warnings
