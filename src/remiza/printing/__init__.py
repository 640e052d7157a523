"""Print-and-play PDFs. A game's words reach its template as JSON, so they are never markup."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import msgspec
import typst

from remiza.core.assets import STATIC, icon_svg
from remiza.core.protocol import Game
from remiza.core.text import translate
from remiza.core.workshop import PrintOrder


def make_pdf(game: Game, order: PrintOrder, shelf: Any = None, decks: Sequence[Any] = ()) -> bytes:
    data = game.print_data(order, shelf, decks)
    data["icons"] = {name: icon_svg(name) for name in data["icons"]}
    data["order"] = order
    data["title"] = translate(order.language, f"{game.id}-title")
    credits = (f"{game.id}-credit", "print-credits")
    data["credits"] = " ".join(translate(order.language, key) for key in credits)
    parts = (files(__package__) / "common.typ", game.print_template)
    return typst.compile(
        b"\n".join(part.read_bytes() for part in parts),
        font_paths=typst.Fonts(include_system_fonts=False, font_paths=[STATIC / "fonts"]),
        sys_inputs={"data": msgspec.json.encode(data).decode()},
    )
