"""Finding a deck by its id, and deck lists such as `3 Robotnicy`."""

import re
from collections import Counter
from collections.abc import Mapping
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from remiza.core.editions import Edition
from remiza.core.errors import RemizaError, quote, unknown
from remiza.core.files import Fault, FileFaults, plain_text, read_bytes
from remiza.core.protocol import Source
from remiza.core.text import LANGUAGES, Language, translate
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck
from remiza.games.sim_wiocha.model.records import Text, YardKind
from remiza.games.sim_wiocha.packs.card_names import cards_by_name
from remiza.games.sim_wiocha.packs.deck_checks import deck_faults
from remiza.games.sim_wiocha.packs.deck_lines import cards_in
from remiza.games.sim_wiocha.packs.editions import one_edition
from remiza.games.sim_wiocha.packs.names import fold, name_key, tidy

MOST_LINES = 2000
MOST_STRAY_LINES = 200  # that name no card. Each is searched for a slip, which is the slow part
_COMMENT = re.compile("#|//")
_EDITION = re.compile(r"[-*• ]*(?:edition|edycja|wydanie) ?[:=] ?(?P<name>.*)", re.IGNORECASE)
_YARDS: dict[str, YardKind] = {
    "yardcity": "city",
    "podworkomiasto": "city",
    "yardvillage": "village",
    "podworkowies": "village",
}


class ListedDeck(NamedTuple):
    """What a deck list says."""

    deck: Deck
    skipped: list[Fault]  # headings and remarks, for the user to see
    faults: list[Fault]  # lines that are meant as cards, and name none


def find_deck(source: Source, card_set: CardSet) -> Deck:
    """The legal deck with that id, or the one listed in that file. An id wins."""
    if isinstance(source, str) and source in card_set.decks:
        deck = card_set.decks[source]
    elif is_file(source):
        deck = parse_deck(plain_text(read_bytes(source)), str(source), card_set.cards)
    else:
        raise unknown("unknown-deck", source, card_set.decks)
    return checked(deck, card_set.cards, str(source))


def skipped_lines(source: Source, card_set: CardSet) -> list[Fault]:
    """Those that `find_deck` passes over."""
    if source in card_set.decks or not is_file(source):
        return []
    return read_deck_list(plain_text(read_bytes(source)), str(source), card_set.cards).skipped


def is_file(source: object) -> bool:
    """Whether a deck, as a user names it, can be taken for a deck list."""
    return isinstance(source, PathLike) or (isinstance(source, str) and isfile(source))  # noqa: PTH113


def checked(deck: Deck, cards: Mapping[str, Card], file: str) -> Deck:
    """Returns the deck if it is legal, and otherwise raises all its faults."""
    if faults := [Fault("", fault) for fault in deck_faults(deck, cards)]:
        raise FileFaults(file, faults)
    return deck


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
    listed = read_deck_list(text, file, cards)
    if listed.faults:
        raise FileFaults(file, listed.faults)
    return listed.deck


def read_deck_list(text: str, file: str, cards: Mapping[str, Card]) -> ListedDeck:
    """As much of the deck as can be read, and what became of the other lines."""
    by_name = cards_by_name(cards)
    longer = [each for tongue in LANGUAGES for each in _namesakes(cards, by_name, tongue).items()]
    by_name = {name_key(name): cards[key] for key, name in longer} | by_name
    counts: Counter[str] = Counter()
    faults, skipped, yard = list[Fault](), list[Fault](), None
    for number, line in _lines(text, file):
        if line and len(faults) + len(skipped) >= MOST_STRAY_LINES:
            raise FileFaults(
                file,
                [Fault("", RemizaError("stray-lines", most=MOST_STRAY_LINES), number), *faults[:5]],
            )
        if fold(line) in _YARDS:
            yard = _YARDS[fold(line)]
        elif line and not _EDITION.fullmatch(line):
            try:
                entries = cards_in(line, by_name)
            except RemizaError as error:
                faults.append(Fault("", error, number))
                continue
            for card, count in entries:
                counts[card.id] += count
            if not entries:
                skipped.append(Fault("", RemizaError("line-skipped", given=quote(line)), number))
    has_city_cards = any(cards[card].yard == "city" for card in +counts)
    name, yard = tidy(Path(file).stem)[:60], yard or ("city" if has_city_cards else "village")
    return ListedDeck(Deck(name, Text(name, name), yard, dict(+counts)), skipped, faults)


def _namesakes(
    cards: Mapping[str, Card], by_name: Mapping[str, Card], language: Language
) -> dict[str, str]:
    """Longer names, by id, for the cards whose own would be read as another card or as none."""
    names, taken = dict[str, str](), Counter[str]()
    for key, card in sorted(cards.items()):
        name = getattr(card.name, language)
        if by_name.get(name_key(_COMMENT.split(name)[0])) is not card:
            kind = translate(language, f"card-type-{card.type}").lower()
            values = {"name": _COMMENT.sub(" ", name), "type": kind, "cost": card.cost}
            name = tidy(translate(language, "sheet-list-namesake", values))
            taken[name_key(name)] += 1
            number = taken[name_key(name)]
            names[key] = name if number == 1 else f"{name} [{number}]"
    return names


def deck_text(deck: Deck, card_set: CardSet, language: Language) -> str:
    """A list that reads back as this deck. Namesakes are told apart by their type and cost."""
    cards = card_set.cards
    names = {key: getattr(card.name, language) for key, card in cards.items()}
    names |= _namesakes(cards, cards_by_name(cards), language)
    lost = translate(language, "workshop-lost-card")
    facts = (translate(language, f"sheet-list-{fact}") for fact in (card_set.edition, deck.yard))
    head = [f"# {getattr(deck.name, language)}", *facts]
    return "\n".join([*head, *(f"{n} {names.get(key, lost)}" for key, n in deck.cards.items()), ""])
