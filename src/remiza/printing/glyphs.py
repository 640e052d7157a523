"""Refusing a text that the fonts cannot draw, which would print as empty boxes."""

from collections.abc import Iterator, Mapping
from itertools import islice

import typst

from remiza.core.errors import RemizaError

MOST_NAMED = 8


def _can_print(signs: str, fonts: typst.Fonts) -> bool:
    try:  # PDF/A forbids a missing glyph
        source, given = b"#sys.inputs.signs", {"signs": " ".join(signs)}
        typst.compile(source, font_paths=fonts, sys_inputs=given, pdf_standards=["a-2b"])
    except typst.TypstError:
        return False
    return True


def _missing(signs: str, fonts: typst.Fonts) -> Iterator[str]:
    if not signs or _can_print(signs, fonts):
        return
    if len(signs) == 1:
        yield signs
        return
    yield from _missing(signs[: len(signs) // 2], fonts)
    yield from _missing(signs[len(signs) // 2 :], fonts)


def require_glyphs(texts: Mapping[str, str], fonts: typst.Fonts) -> None:
    """`texts` has all that each piece says, by the name under which its maker knows it."""
    signs = "".join(sorted({sign for sign in "".join(texts.values()) if not sign.isascii()}))
    if missing := list(islice(_missing(signs, fonts), MOST_NAMED)):
        names = [name for name, text in texts.items() if any(sign in text for sign in missing)]
        raise RemizaError("unprintable", signs=" ".join(missing), cards=", ".join(names))
