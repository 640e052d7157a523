"""Reading a cell as people, and their spreadsheets, write it."""

import re
from functools import cache
from typing import get_args

from remiza.core.errors import RemizaError
from remiza.core.files import parse_toml
from remiza.core.text import LANGUAGES, translate
from remiza.games.sim_wiocha.model.records import AnyCardType, Org
from remiza.games.sim_wiocha.packs.columns import NUMBERS, TEXTS
from remiza.games.sim_wiocha.packs.limit_cells import read_limit
from remiza.games.sim_wiocha.packs.merging import NONE, OPTIONAL
from remiza.games.sim_wiocha.packs.names import fold, tidy
from remiza.games.sim_wiocha.packs.nesting import too_deep

FORMULA_STARTS = ("=", "+", "-", "@")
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
    is_special = rest.startswith((*FORMULA_STARTS, "'")) or rest.lower() in _NOTHING
    return rest if text[:1] == "'" and is_special else text


def escape(text: str) -> str:
    """Protects a text that `read_cell` would otherwise shorten, or take for an empty one."""
    return f"'{text}" if unescape(text) != text or text.lower() in _NOTHING else text


def read_cell(column: str, cell: object) -> object:
    """What is not understood is left as it is, for the check of its field to name."""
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
        return [] if is_nothing else [fold(tag, "-") for tag in re.split("[,; ]", text) if tag]
    if is_nothing and column in OPTIONAL:
        return NONE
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
