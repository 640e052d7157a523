"""A sheet's columns, and their headings in either language."""

from collections.abc import Sequence
from functools import cache

from remiza.core.text import LANGUAGES, Language, translate
from remiza.games.sim_wiocha.packs.names import fold

NUMBERS = (
    "cost",
    "strength",
    "attack",
    "defence",
    "resistance",
    "income",
    "upkeep",
    "jobs",
    "from_week",
)
TEXTS = ("name_pl", "name_en", "flavour_pl", "flavour_en")
EXPORTED = (
    *("id", "name_pl", "name_en", "type", *NUMBERS, "limit", "limit_per", "yard", "org", "tags"),
    *("trade", "works_at", "one_use", "icon", "flavour_pl", "flavour_en"),
    *("like", "bonuses", "abilities", "edition"),
)
COLUMNS = (*EXPORTED, "name", "flavour", "notes")
_OTHER_HEADINGS = {
    "strength": "un",
    "resistance": "onz",
    "cost": "cena price",
    "type": "rodzaj",
    "edition": "wydanie",
    "name": "karta card",
    "defence": "defense",
    "flavour": "flavor",
    "flavour_pl": "flavorpl",
    "flavour_en": "flavoren",
    "org": "organisation organization",
    "notes": "note remarks comment comments komentarz notatki",
}


def heading(column: str, language: Language) -> str:
    """What an exported sheet calls the column."""
    return translate(language, f"sheet-column-{column}")


@cache
def headings() -> dict[str, str]:
    """The column for each heading that is understood, by its folded spelling."""
    others = {word: column for column, words in _OTHER_HEADINGS.items() for word in words.split()}
    return others | {fold(heading(each, lang)): each for each in COLUMNS for lang in LANGUAGES}


def column_of(cell: object) -> str | None:
    """A column's name, or "deck:ID" for a deck's counts."""
    text = str(cell or "")[:200]
    kind, colon, deck = text.partition(":")
    if colon and fold(kind) in ("deck", "talia") and fold(deck):
        return f"deck:{fold(deck, '-')}"
    return "notes" if text.lstrip().startswith("#") else headings().get(fold(text))


def score_header(row: Sequence[object]) -> int:
    """How many known columns the row names, or 0 if none of them identifies a card."""
    columns = set(filter(None, map(column_of, row)))
    return len(columns) if columns & {"id", "name", "name_pl", "name_en"} else 0


def find_headers(rows: Sequence[Sequence[object]]) -> list[int]:
    """Titles and notes may stand above the first, and one table may stand below another."""
    scores = [score_header(row) for row in rows[:30]]
    best = {scores.index(max(scores))} if any(scores) else set()
    return sorted(best | {index for index, row in enumerate(rows) if _is_only_headings(row)})


def _is_only_headings(row: Sequence[object]) -> bool:
    is_comment = str(row[0]).lstrip().startswith("#")
    return not is_comment and all(column_of(c) for c in row if c) and score_header(row) > 1
