"""What the build puts into the package: the client, icons and fonts."""

from functools import cache
from pathlib import Path

import msgspec

STATIC = Path(__file__).parents[1] / "static"
FALLBACK_ICON = "card-random"


@cache
def icons() -> dict[str, str]:
    """The inside of each icon's SVG, by name."""
    return msgspec.json.decode((STATIC / "icons.json").read_bytes(), type=dict[str, str])


def icon_svg(name: str) -> str:
    """A whole SVG document. A pack may name an icon that we lack, which gets a plain card."""
    body = icons().get(name) or icons()[FALLBACK_ICON]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'
