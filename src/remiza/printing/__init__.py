"""Print-and-play PDFs. A game's words reach its template as JSON, so they are never markup."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec
import typst

from remiza.core.assets import STATIC, icon_svg
from remiza.core.cards import Deck
from remiza.core.editions import edition_of
from remiza.core.errors import RemizaError
from remiza.core.game import AnyGame
from remiza.core.printing import PrintOrder
from remiza.core.protocol import Setup
from remiza.core.text import translate
from remiza.printing.glyphs import require_glyphs


def make_pdf(game: AnyGame, order: PrintOrder, pool: Setup, decks: Sequence[Deck] = ()) -> bytes:
    """Prints the decks, or with none, one of each card in the pool."""
    if game.printing is None:
        raise RemizaError("no-printing", game=game.id)
    icons, data, texts = game.printing.data(order, pool, decks)
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[STATIC / "fonts"])
    require_glyphs(texts, fonts)
    data["icons"] = {name: icon_svg(name) for name in icons}
    data["order"] = order
    data["title"] = translate(order.language, f"{game.id}-title")
    credits = (f"{game.id}-credit", "print-credits")
    data["credits"] = " ".join(translate(order.language, key) for key in credits)
    if edition := edition_of(pool):
        name = translate(order.language, f"{game.id}-option-edition-{edition}")
        data["credits"] = f"{name}. {data['credits']}"
    parts = (files(__package__) / "common.typ", game.printing.template)
    return typst.compile(
        b"\n".join(part.read_bytes() for part in parts),
        font_paths=fonts,
        sys_inputs={"data": msgspec.json.encode(data).decode()},
    )
