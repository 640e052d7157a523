"""One line of a deck list, as people type it in a file or a chat."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from remiza.core.shapes import close_match
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.packs.card_names import no_such_card
from remiza.games.sim_wiocha.packs.names import fold, name_key

_COUNT = r"(?P<count>[0-9]{1,3})"
_TIMES = r"(?:[x×*]|szt\.?|sztuk[ai]?|razy|pcs\.?|cop(?:y|ies)(?: of)?)"
# A line of these forms is surely meant as a card.
_COUNTED = (
    rf"{_COUNT}(?: ?{_TIMES})?[ ,;:|]+(?P<name>.+)",
    rf"{_COUNT} ?[x×*](?P<name>.+)",
    rf"[(\[]?[x×] ?{_COUNT}[)\]]? (?P<name>.+)",
    rf"(?P<name>.+) [(\[]?[x×*] ?{_COUNT}[)\]]?",
    rf"(?P<name>.+) [(\[]?{_COUNT} ?{_TIMES}[)\]]?",
)
# These may as well be a heading or a remark.
_PERHAPS_COUNTED = (
    rf"(?P<name>.+)[ ,;:=|–—-]{_COUNT}",
    rf"(?P<name>.+)[(\[]{_COUNT}[)\]]",
    rf"[(\[]{_COUNT}[)\]](?P<name>.+)",
    rf"(?P<name>.+)[x×*]{_COUNT}",
    rf"{_COUNT}[-–—]?(?P<name>[^\W\d].*)",
)
_FORMS = [re.compile(form, re.IGNORECASE) for form in (*_COUNTED, *_PERHAPS_COUNTED)]
_DIGIT, _SIGN = re.compile("[0-9]"), re.compile(r"[^\w ,]")
_SENDER = re.compile(r"^\[?(?:[\d./-]{6,10},? )?\d\d?:\d\d[^\]:]{0,12}(?::\d\d)?\]?[^:]{0,40}: ")
_BULLET = re.compile(r"^(?:[-–—*•·>+ ]|\[[ xX]?\])+")
_ORDINAL = re.compile(r"^\d{1,3}[.)] (?=.*\d)")
_BETWEEN_CARDS = re.compile(r"[,;] ?| (?:and|i|oraz|\+) (?=\d)")
_HEADING = re.compile(
    "(deck|list|main|total|cards?|count|name|places?|crowds?|persons?|people|propert(y|ies)"
    "|events?|specials?|talia|lista|razem|suma|lacznie|kart[ay]?|ilosc|liczba|nazwa|miejsc[ae]?"
    r"|tlum(y|ow)?|osob[ay]?|wlasnosci?|wydarzen(i[ae])?|specjaln(a|e|ych)|in|\d)+"
)


def cards_in(line: str, by_name: Mapping[str, Card]) -> list[tuple[Card, int]]:
    """None in a heading or a remark. Raises for what is meant as a card, and is none."""
    line = _BULLET.sub("", _SENDER.sub("", line))
    if line.endswith(":") and not line[0].isdigit():
        return []
    if found := _entry(line, by_name):
        return [found]
    line = _ORDINAL.sub("", line)
    _, colon, listed = line.partition(": ")  # after a heading, or the name of whoever wrote it
    for text in (line, listed) if colon and _FORMS[0].match(listed) else (line,):
        parts = [part.strip() for part in _BETWEEN_CARDS.split(text) if part.strip()]
        entries = [_entry(part, by_name) for part in parts]
        if entries and all(entries):
            return list(filter(None, entries))
        if any(entries) and (text is listed or not colon):
            stray = parts[entries.index(None)]
            raise no_such_card(next(_readings(stray), (1, stray, False))[1], by_name)
    _, name, is_counted = next(_readings(line), (1, line, False))
    if not fold(name) or _HEADING.fullmatch(fold(name)):
        return []
    if is_counted or close_match(name_key(name), by_name, least=80):
        raise no_such_card(name, by_name)
    return []


def _readings(line: str) -> Iterator[tuple[int, str, bool]]:
    """Each count and name that it could hold, and whether it is surely meant so."""
    for index, form in enumerate(_FORMS if _DIGIT.search(line) else ()):
        if found := form.fullmatch(line):
            yield int(found["count"]), found["name"].strip(" =|"), index < len(_COUNTED)


def _is_decoration(sign: str) -> bool:
    return sign in "!?`~\ufe0f" or unicodedata.category(sign) == "So"


def _entry(line: str, by_name: Mapping[str, Card]) -> tuple[Card, int] | None:
    bare = _SIGN.sub(lambda sign: "" if _is_decoration(sign[0]) else sign[0], line)
    for text in dict.fromkeys((line, bare.replace("*", " ").strip(" .,;_"))):  # then undecorated
        for count, name, _ in ((1, text, False), *_readings(text)):
            if card := by_name.get(name_key(name)):
                return card, count
    return None
