"""Finding a deck by its id, or reading it from a list such as `3 Robotnicy`."""

import difflib
import re
import unicodedata
from collections import Counter
from os import PathLike
from os.path import isfile
from pathlib import Path

from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.protocol import Source
from remiza.games.sim_wiocha.cards.checks import deck_faults
from remiza.games.sim_wiocha.cards.files import Fault, FileFaults, read_text
from remiza.games.sim_wiocha.cards.model import CardSet, Deck, Text, YardKind

_LINE = re.compile(r"(?:(\d{1,3})\s*[x×]?\s+)?(.+)", re.IGNORECASE)


def find_deck(source: Source, card_set: CardSet) -> Deck:
    if isinstance(source, str) and source in card_set.decks:
        deck = card_set.decks[source]
    elif isinstance(source, PathLike) or (isinstance(source, str) and isfile(source)):  # noqa: PTH113
        deck = parse_deck(read_text(source), str(source), card_set)
    else:
        raise unknown("unknown-deck", source, card_set.decks)
    if faults := [(deck.id, fault) for fault in deck_faults(deck, card_set.cards)]:
        raise FileFaults(str(source), faults)
    return deck


def _fold(name: str) -> str:
    """Drops case, diacritics, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if letter.isalnum())


def parse_deck(text: str, file: str, card_set: CardSet) -> Deck:
    by_name = {
        _fold(name): card
        for card in card_set.cards.values()
        for name in (card.name.en, card.name.pl, card.id)
    }
    counts: Counter[str] = Counter()
    faults: list[Fault] = []
    for number, line in enumerate(text.split("\n"), 1):
        entry = _LINE.fullmatch(line.partition("#")[0].strip())
        if entry is None:
            continue
        if card := by_name.get(_fold(entry[2])):
            counts[card.id] += int(entry[1] or 1)
            continue
        nearest = difflib.get_close_matches(_fold(entry[2])[:80], by_name, n=1, cutoff=0)[0]
        fault = RemizaError("deck-line", name=quote(entry[2]), nearest=by_name[nearest].name.pl)
        faults.append((f"#{number}", fault))
    if faults:
        raise FileFaults(file, faults)
    yard: YardKind = "city" if any(card_set.cards[c].yard == "city" for c in counts) else "village"
    name = Path(file).stem[:60]
    return Deck(name, Text(name, name), yard, dict(+counts))
