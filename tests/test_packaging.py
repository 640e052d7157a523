"""What the build puts into the package."""

import json
import re
from pathlib import Path

from remiza.core.assets import STATIC
from remiza.core.editions import EDITIONS
from remiza.games.sim_wiocha.packs.loading import built_in

ROOT = Path(__file__).parents[1]


def test_every_icon_that_a_card_or_the_client_names_exists():
    client = "\n".join(file.read_text("utf-8") for file in (ROOT / "web/src").rglob("*.ts*"))
    named = set(re.findall(r'(?:<Icon name=|icon: |icon=)"([\w-]+)"', client))
    for table in re.findall(r"ICONS = \{(.*?)\}", client, re.DOTALL):
        named |= set(re.findall(r'"([\w-]+)"', table))
    named |= {card.icon for each in EDITIONS for card in built_in(each).cards.values()}
    assert len(named) > 60
    assert named - set(json.loads((STATIC / "icons.json").read_bytes())) == set()


def test_the_page_loads_nothing_from_another_host():
    for file in [STATIC / "index.html", *STATIC.glob("assets/*.css")]:
        assert not re.search(r"(https?:)?//\w+\.\w+", file.read_text("utf-8")), file.name
