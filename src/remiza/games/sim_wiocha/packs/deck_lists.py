"""Finding a deck by its id, and deck lists such as `3 Robotnicy`."""

import re
from collections import Counter
from collections.abc import Mapping
from operator import attrgetter
from os import PathLike
from os.path import isfile
from pathlib import Path

from remiza.core.editions import Edition
from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.files import Fault, FileFaults, plain_text, read_bytes
from remiza.core.protocol import Source
from remiza.core.shapes import nearest
from remiza.core.text import Language, translate
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck
from remiza.games.sim_wiocha.model.records import Text, YardKind
from remiza.games.sim_wiocha.packs.deck_checks import deck_faults
from remiza.games.sim_wiocha.packs.editions import one_edition
from remiza.games.sim_wiocha.packs.names import fold, tidy

MOST_LINES = 2000
_COUNT_FIRST = re.compile(
    r"(?P<count>\d{1,3})(?: ?[xX×*] | ?[x×](?=[A-ZĆŁŚŹŻ])|[ ,;]+)(?P<name>.+)"
)
_COUNT_LAST = re.compile(r"(?P<name>.+) [xX×] ?(?P<count>\d{1,3})")
_COMMENT = re.compile("#|//")
_EDITION = re.compile(r"[-*• ]*(?:edition|edycja|wydanie) ?[:=] ?(?P<name>.*)", re.IGNORECASE)
_YARDS: dict[str, YardKind] = {
    "yardcity": "city",
    "podworkomiasto": "city",
    "yardvillage": "village",
    "podworkowies": "village",
}


def find_deck(source: Source, card_set: CardSet) -> Deck:
    """The legal deck with that id, or the one listed in that file. An id wins."""
    if isinstance(source, str) and source in card_set.decks:
        deck = card_set.decks[source]
    elif is_file(source):
        deck = parse_deck(plain_text(read_bytes(source)), str(source), card_set.cards)
    else:
        raise unknown("unknown-deck", source, card_set.decks)
    return checked(deck, card_set.cards, str(source))


def is_file(source: object) -> bool:
    """Whether a deck, as a user names it, can be taken for a deck list."""
    return isinstance(source, PathLike) or (isinstance(source, str) and isfile(source))  # noqa: PTH113


def checked(deck: Deck, cards: Mapping[str, Card], file: str) -> Deck:
    """Returns the deck if it is legal, and otherwise raises all its faults."""
    if faults := [Fault("", fault) for fault in deck_faults(deck, cards)]:
        raise FileFaults(file, faults)
    return deck


def cards_by_name(cards: Mapping[str, Card]) -> dict[str, Card]:
    """Where names clash, an id wins, and then a Polish name."""
    readers = map(attrgetter, ("name.en", "name.pl", "id"))
    names = ((fold(read(card)), card) for read in readers for card in cards.values())
    return {name: card for name, card in names if name}


def no_such_card(name: str, by_name: Mapping[str, Card]) -> RemizaError:
    """The error for a name that fits no card, which suggests the nearest one."""
    found = nearest(fold(name), by_name)
    names = by_name[found].name
    return RemizaError(
        "deck-line", name=quote(name), nearest=names.en if fold(names.en) == found else names.pl
    )


def _entry(line: str, by_name: Mapping[str, Card]) -> tuple[int, str]:
    line = line.lstrip("-*• ")
    entry = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    return (
        (int(entry["count"]), entry["name"]) if entry and fold(line) not in by_name else (1, line)
    )


def _lines(text: str, file: str) -> list[tuple[int, str]]:
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise RemizaError("too-many-lines", file=file, most=MOST_LINES)
    return [(number, tidy(_COMMENT.split(line[:500])[0])) for number, line in enumerate(lines, 1)]


def list_edition(text: str, file: str) -> Edition | None:
    """The one that a line such as `Edition: second` names."""
    found = ((number, _EDITION.fullmatch(line)) for number, line in _lines(text, file))
    return one_edition(((number, line["name"]) for number, line in found if line), file)


def parse_deck(text: str, file: str, cards: Mapping[str, Card]) -> Deck:
    """Reads a list into a deck named after its file. It may yet be illegal: see `checked`."""
    by_name = cards_by_name(cards)
    counts: Counter[str] = Counter()
    faults: list[Fault] = []
    yard = None
    for number, line in _lines(text, file):
        count, name = _entry(line, by_name)
        if card := by_name.get(fold(name)):
            counts[card.id] += count
        elif fold(name) in _YARDS:
            yard = _YARDS[fold(name)]
        elif name and not _EDITION.fullmatch(line):
            faults.append(Fault("", no_such_card(name, by_name), number))
    if faults:
        raise FileFaults(file, faults)
    has_city_cards = any(cards[card].yard == "city" for card in +counts)
    name = tidy(Path(file).stem)[:60]
    return Deck(
        name, Text(name, name), yard or ("city" if has_city_cards else "village"), dict(+counts)
    )


def deck_text(deck: Deck, card_set: CardSet, language: Language) -> str:
    """A list that reads back as this deck. An id stands in for a name that would mislead."""
    cards, by_name = card_set.cards, cards_by_name(card_set.cards)

    def name_of(card_id: str) -> str:
        name = getattr(cards[card_id].name, language) if card_id in cards else card_id
        reads_back = by_name.get(fold(_COMMENT.split(name)[0])) is cards.get(card_id)
        return name if reads_back else card_id

    facts = (translate(language, f"sheet-list-{fact}") for fact in (card_set.edition, deck.yard))
    head = [f"# {getattr(deck.name, language)}", *facts]
    return "\n".join([*head, *(f"{n} {name_of(card)}" for card, n in deck.cards.items()), ""])
