"""Reading a copy limit from a cell, where a spreadsheet may have made a date of it."""

import re
from datetime import date, timedelta

from remiza.core.errors import RemizaError, quote
from remiza.games.sim_wiocha.packs.names import fold

_MONTH_NAMES = (
    *("jan sty", "feb lut", "mar", "apr kwi", "may maj", "jun cze"),
    *("jul lip", "aug sie", "sep wrz", "oct paz", "nov lis", "dec gru"),
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def read_limit(text: str) -> str:
    """The limit as a card spells it, such as `1/15`, or else the text unchanged."""
    lower = text.lower()
    if one_in := re.fullmatch(r"1 ?(?:/|per|na|in|z) ?(\d{1,3}|x)", lower):
        return f"1/{one_in[1]}"
    if re.fullmatch(r"1([.,]0*)?", lower) or lower == "bo":
        return "BO" if lower == "bo" else "1"
    if re.fullmatch(r"0[.,]0{0,2}[1-9]\d*", lower):  # the spreadsheet did the division
        share = 1 / float(lower.replace(",", "."))
        return f"1/{round(share)}" if abs(share - round(share)) < 0.1 else text
    if re.fullmatch(r"[3-6]\d{4}", lower):
        lower = str(_SPREADSHEET_EPOCH + timedelta(int(lower)))
    return _from_date(re.sub(r"[ t]0?0:00.*", "", lower), text)


def _from_date(lower: str, text: str) -> str:
    """1/15 becomes 15 January or January 2015, and 1/10 may become 1 October."""
    parts = re.findall(r"\d{1,9}|[a-z]+", fold(lower, " "))
    numbers = [int(part) if part.isdigit() else _MONTHS.get(part[:3], 0) for part in parts]
    has_month = any(part[:3] in _MONTHS for part in parts)
    if 0 in numbers or not (len(numbers) == 3 or (len(numbers) == 2 and has_month)):
        return text
    year = max(numbers) if max(numbers) > 1900 else numbers[2] if len(numbers) == 3 else None
    if year is not None:
        numbers.remove(year)
    others = [number for number in numbers if number != 1]
    if len(others) == 1 and 1 in numbers:
        return f"1/{others[0]}"
    # The first of January of a recent year could have been 1/1 as well.
    if not others and year and year % 100 > 12 and not 24 <= year % 100 <= date.today().year % 100:
        return f"1/{year % 100}"
    raise RemizaError("limit-is-date", given=quote(text))
