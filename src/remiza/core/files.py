"""Reading the text that people's editors and spreadsheets have saved."""

import re
from math import inf

from charset_normalizer import from_bytes

# cp1250 is what Polish Windows saves. Among equally good readings, the first is taken.
_LIKELY = ("utf_8", "utf_16", "cp1250", "utf_16_le", "utf_16_be")
_NOT_POLISH = re.compile("[^\t\n\r -~ąćęłńóśźżĄĆĘŁŃÓŚŹŻ]")


def decode_text(raw: bytes) -> str:
    """Reads UTF-8 or UTF-16, with or without a byte order mark, or cp1250.

    It never fails: bytes that are no text are left for the caller's parser to complain of.
    """
    readings = {
        encoding: reading
        for encoding in _LIKELY
        for reading in from_bytes(raw, cp_isolation=[encoding], threshold=inf)
    }
    if marked := [reading for reading in readings.values() if reading.bom]:
        return str(marked[0])
    # The library's own ranking needs more text than a short deck list has: to it, "GĘŚ" in
    # cp1250 is sound UTF-8, and "{}" in UTF-16 is Chinese.
    texts = [*map(str, readings.values()), raw.decode("cp1250", errors="replace")]
    return min(texts, key=lambda text: _NOT_POLISH.subn("", text)[1])
