"""Reading a cell as people, and their spreadsheets, write it."""

import re
from datetime import date, time, timedelta
from functools import cache
from typing import get_args

from remiza.core.errors import RemizaError, quote
from remiza.core.files import parse_toml
from remiza.core.text import LANGUAGES, translate
from remiza.games.sim_wiocha.model.records import AnyCardType, Org
from remiza.games.sim_wiocha.packs.columns import NUMBERS, TEXTS
from remiza.games.sim_wiocha.packs.limit_cells import read_limit
from remiza.games.sim_wiocha.packs.merging import NONE, OPTIONAL
from remiza.games.sim_wiocha.packs.names import fold, name_key, tidy
from remiza.games.sim_wiocha.packs.nesting import too_deep
from remiza.games.sim_wiocha.packs.tags import SEEKING, split_tags

FORMULA_STARTS = ("=", "+", "-", "@")
UNSAVED = "#FORMULA!"  # stands for a formula whose result the workbook does not hold
# What Excel, LibreOffice and Google Sheets show instead of a value, in English and Polish.
_ERROR = re.compile(
    r"#(N/[AD]!?|(REF|ADR|VALUE|ARG|NUM|LICZBA|NULL|ZERO|ERROR|SPILL|ROZLANIE|CALC|OBL|FORMULA)!"
    r"|(DIV|DZIEL)/0!|(NAME|NAZWA)\?)|(Err|Błąd): ?\d{3}"
)
_NOTHING = (NONE, "brak")
_YES = ("yes", "tak", "true", "prawda", "1", "x", "y", "t")
_NO = ("no", "nie", "false", "falsz", "0", "n")


@cache
def _words() -> dict[str, str]:
    keys = {f"card-type-{kind}": kind for kind in get_args(AnyCardType)}
    keys |= {f"card-org-{org}": org for org in get_args(Org)}
    words = {fold(translate(lang, key)): word for key, word in keys.items() for lang in LANGUAGES}
    return words | {"specjalna": "special", "talia": "deck", "wies": "village", "miasto": "city"}


def unescape(text: str) -> str:
    """An apostrophe in front keeps a spreadsheet from taking the text for a formula."""
    rest = text[1:]
    is_special = rest.startswith((*FORMULA_STARTS, "'")) or _reads_as_no_text(rest)
    return rest if text[:1] == "'" and is_special else text


def escape(text: str) -> str:
    """Protects a text that `read_cell` would otherwise shorten, or take for an empty one."""
    return f"'{text}" if unescape(text) != text or _reads_as_no_text(text) else text


def _reads_as_no_text(text: str) -> bool:
    return text.lower() in _NOTHING or _is_placeholder(text)


def _is_placeholder(cell: object) -> bool:
    """An error, or the hashes of a column that was too narrow to show its value."""
    return is_error(cell) or bool(re.fullmatch("#{3,}", str(cell)))


def is_error(cell: object) -> bool:
    """Whether a spreadsheet has left it in place of a value."""
    return isinstance(cell, str) and bool(_ERROR.fullmatch(cell.strip()))


def read_cell(column: str, cell: object) -> object:
    """What is not understood is left as it is, for the check of its field to name."""
    if cell == UNSAVED:
        raise RemizaError("cell-unsaved")
    if _is_placeholder(cell):
        raise RemizaError("cell-error", given=quote(cell))
    if isinstance(cell, date | time | timedelta) and column != "limit":
        raise RemizaError("cell-date", given=str(cell).removesuffix(" 00:00:00"))
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = tidy(str(cell))
    if column in (*TEXTS, "name", "flavour", "like"):
        return "" if column.startswith("flavour") and text.lower() in _NOTHING else unescape(text)
    text = re.sub(r'^="(.+)"$', r"\1", text).removeprefix("'")
    is_nothing = text.lower() in (*_NOTHING, "-", "–", "—", "")
    if column in NUMBERS or column.startswith("deck:"):
        return 0 if is_nothing else _whole_number(text)
    if column == "limit":
        return "BO" if is_nothing else read_limit(text)
    if column == "one_use":
        return True if fold(text) in _YES else False if is_nothing or fold(text) in _NO else text
    if column in ("abilities", "bonuses"):
        return [] if is_nothing else _inline_list(text)
    if column == "tags":
        return [] if is_nothing else split_tags(text)
    if is_nothing and column in OPTIONAL:
        return NONE
    if column in SEEKING or name_key(text) != fold(text):  # the id `zule+` is not `zule`
        return text
    slug = text if re.fullmatch("[a-z0-9-]+", text) else fold(text, "-") or text
    return _words().get(fold(text), slug) if column in ("type", "org", "yard") else slug


def _whole_number(text: str) -> int | str:
    """Three zeros after a point or a comma could be thousands, so they are not read."""
    plain = re.sub("^([-+]) ", r"\1", re.sub("[−–]", "-", text)).replace(",", ".")
    is_number = re.fullmatch(r"[-+]?(\d{1,9}(\.0{0,2})?|\d(\.\d{1,9})?[eE]\+?0?\d)", plain)
    return int(float(plain)) if is_number and float(plain).is_integer() else text


def _inline_list(text: str) -> object:
    straight = re.sub("[„“”]", '"', text)
    listed = straight if straight.startswith("[") else f"[{straight}]"
    try:
        return parse_toml(f"list = {listed}")["list"]
    except RecursionError:
        raise too_deep() from None
    except ValueError as fault:
        raise RemizaError("cell-syntax", cause=str(fault)[:200]) from None
