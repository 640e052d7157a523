"""Writing cards and decks as a pack, in each format."""

import json
from collections.abc import Iterator
from typing import Any

import tomli_w

from remiza.core.errors import unknown
from remiza.core.text import Language, translate
from remiza.games.sim_wiocha.abilities.checks import TYPES_WITH
from remiza.games.sim_wiocha.model.cards import CardSet
from remiza.games.sim_wiocha.packs.cells import escape
from remiza.games.sim_wiocha.packs.columns import EXPORTED, NUMBERS, heading
from remiza.games.sim_wiocha.packs.loading import PACK_FORMAT, built_in
from remiza.games.sim_wiocha.packs.merging import NONE, Entry, entry_of
from remiza.games.sim_wiocha.packs.sheet_files import write_csv, write_xlsx
from remiza.games.sim_wiocha.packs.sheets import STARTER

FORMATS = ("toml", "csv", "xlsx")


def export(card_set: CardSet, file_format: str, language: Language) -> bytes:
    """Laid over the built-in cards, the file gives these ones."""
    if file_format not in FORMATS:
        raise unknown("unknown-format", file_format, FORMATS)
    base = built_in(card_set.edition)
    cards = {key: entry_of(card, base.cards.get(key)) for key, card in card_set.cards.items()}
    decks = {key: entry_of(deck, base.decks.get(key)) for key, deck in card_set.decks.items()}
    if file_format == "toml":
        head = {"format": PACK_FORMAT, "edition": card_set.edition}
        return tomli_w.dumps(head | {"cards": cards, "decks": decks}).encode()
    rows = list(_rows(base, cards, decks, language))
    if file_format == "csv":
        return write_csv(rows, ";" if language == "pl" else ",")  # what Excel expects in each
    return write_xlsx(rows, [n for n, column in enumerate(EXPORTED) if column not in NUMBERS])


def _inline(value: Any) -> str:
    """TOML on one line, as a cell needs it. tomli-w gives every item of a list its own line."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _rows(
    base: CardSet, cards: dict[str, Entry], decks: dict[str, Entry], language: Language
) -> Iterator[list[object]]:
    word = translate(language, "sheet-deck")
    edition = {"edition": translate(language, f"sheet-edition-{base.edition}")}
    yield [*(heading(column, language) for column in EXPORTED), *(f"{word}: {k}" for k in decks)]

    def counts(card: str) -> Iterator[object]:
        for key, deck in decks.items():
            was_there = key in base.decks and card in base.decks[key].cards
            yield deck["cards"].get(card, 0 if was_there else "")

    # A card that is only in a deck still needs a row for its count.
    known = dict.fromkeys([*base.cards, *(key for deck in decks.values() for key in deck["cards"])])
    counted = [key for key in known if key not in cards and set(counts(key)) - {""}]
    for key in (*cards, *counted):
        entry = cards.get(key, {})
        zeros = {n: 0 for n in NUMBERS if entry and (n == "cost" or entry["type"] in TYPES_WITH[n])}
        fields = zeros | entry | edition | {"id": key}
        yield [*(_cell(column, fields, language) for column in EXPORTED), *counts(key)]
    if not cards and not decks:
        yield [_cell(column, edition, language) for column in EXPORTED]
    for key, deck in decks.items():
        fields = edition | {"id": key, "type": "deck", "name": deck["name"], "yard": deck["yard"]}
        fields |= {"flavour": deck["plan"]} if "plan" in deck else {}
        fields |= {"tags": [STARTER] * deck["starter"]} if "starter" in deck else {}
        yield [*(_cell(column, fields, language) for column in EXPORTED), *[""] * len(decks)]


def _cell(column: str, fields: Entry, language: Language) -> object:
    name, _, tongue = column.rpartition("_")
    if tongue in ("pl", "en"):
        return "" if name not in fields else escape(fields[name][tongue]) or NONE
    value = fields.get(column, "")
    if isinstance(value, list | tuple):
        return NONE if not value else " ".join(value) if column == "tags" else _inline(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if column == "limit":  # a spreadsheet would take 1/15 for a date
        return value.replace("/", " na " if language == "pl" else " per ")
    return value
