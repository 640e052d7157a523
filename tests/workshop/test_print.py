import io
import math
import re
from functools import partial
from pathlib import Path

import pytest
import typst
from PIL import Image, ImageOps
from pypdf import PdfReader

from remiza import RemizaError
from remiza.api import new_setup
from remiza.core.printing import PrintOrder
from remiza.games import GAMES
from remiza.games.sim_wiocha.model.cards import Deck
from remiza.games.sim_wiocha.model.records import Text
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.printing import make_pdf
from tests.support.commands import remiza

GAME = GAMES["sim-wiocha"]
NEWS = sum(card.type == "news" for card in built_in().cards.values())
ROLA_PAGES = math.ceil((sum(built_in().decks["rola"].cards.values()) + NEWS) / 9)
MM = 72 / 25.4
DOTS_PER_MM = 4


def printed(cards=None, deck=None, **order):
    pool = GAME.workshop.card_pool({"edition": "first", "cards": cards or {}})
    decks = [Deck("d", Text("", ""), "city", deck)] if deck else []
    return PdfReader(io.BytesIO(make_pdf(GAME, PrintOrder(**order), pool, decks))).pages


def placed(page):
    """Each run of text, with where it starts in millimetres from the top left."""
    found = []

    def note(text, matrix, line, font, size):
        x = line[4] * matrix[0] + line[5] * matrix[2] + matrix[4]
        y = line[4] * matrix[1] + line[5] * matrix[3] + matrix[5]
        if text.strip():
            found.append((text.strip(), x / MM, float(page.mediabox.height - y) / MM))

    page.extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_nine_cards_of_63_by_88_mm_go_on_a_page(paper, size):
    first, second = printed(deck={"zule": 10}, paper=paper, extras=False)
    assert (round(first.mediabox.width / MM), round(first.mediabox.height / MM)) == size
    names = [(x, y) for text, x, y in placed(first) if text == "Winos"]
    left, top = names[0]
    assert [(round(x - left, 1), round(y - top, 1)) for x, y in names] == [
        (63 * column, 88 * row) for row in range(3) for column in range(3)
    ]
    assert "game-icons.net" in second.extract_text()


@pytest.mark.parametrize("offset", [(0, 0), (1.5, -2)])
def test_backs_mirror_the_fronts_and_move_by_the_offset(offset):
    def backs(count, **order):
        page = printed(deck={"zule": count}, backs=True, extras=False, **order)[1]
        return [(x, y) for text, x, y in placed(page) if text == "Sim Wiocha"]

    full, some = backs(9), backs(4, offset_x=offset[0], offset_y=offset[1])
    assert [round(x - full[1][0]) for x, _ in full[:3]] == [63, 0, -63]  # right to left
    assert 105 - 25 < full[1][0] < 105
    for (x, y), (shifted_x, shifted_y) in zip(full[:4], some, strict=True):
        assert (shifted_x - x, shifted_y - y) == pytest.approx(offset, abs=0.01)


def test_a_users_text_stays_text():
    name, flavour = "Żaneta Łęcka #panic()", '*a* _b_ $x$ <c> @d #read("/etc/passwd") \\ // ]'
    (page,) = printed({"zule": {"name": name, "flavour": flavour}}, {"zule": 1}, extras=False)
    text = "".join(page.extract_text().replace("\u200b", "").split())
    assert name.replace(" ", "") in text
    assert flavour.replace(" ", "") in text


@pytest.mark.parametrize("language", ["pl", "en"])
def test_the_longest_card_that_a_pack_can_hold_stays_on_its_card(language):
    per = {"type": "special", "org": "church", "tag": "labour", "lead": True}
    effects = [{"do": "divert_income", "amount": 99, "who": "target", "per": per}] * 6
    ability = {"timing": "any", "cost": 99, "target": {"kind": "group"}, "effects": effects}
    card = {"name": "W" * 200, "flavour": "Mmmm " * 39 + "END", "abilities": [ability] * 4}
    (page,) = printed({"zule": card}, {"zule": 1}, extras=False, language=language)
    runs = [run for run in placed(page) if "game-icons" not in run[0]]
    assert any("END" in text for text, _, _ in runs)
    assert max(x for _, x, _ in runs) < 10.5 + 63
    assert max(y for _, _, y in runs) < 16.5 + 88 - 3


@pytest.mark.parametrize(
    ("flags", "pages", "words"),
    [
        (
            ["sim-wiocha", "--deck", "rola", "--lang", "pl", "--save-ink"],
            ROLA_PAGES + 2,
            ["Rolnicy", "Dług"],
        ),
        (["wykoppp", "--players", "5", "--paper", "letter"], 8, ["Followers", "Janitor"]),
    ],
)
def test_the_command_prints_the_whole_kit(flags, pages, words, tmp_path):
    file = tmp_path / "kit.pdf"
    assert remiza("print", *flags, "-o", str(file)).returncode == 0
    kit = PdfReader(file).pages
    assert len(kit) == pages
    assert all(any(word in page.extract_text() for page in kit) for word in words)


# The first of each list of sizes in print.typ, the flavour, the foot, the masthead and the credits.
FULL_SIZES = {16, 21, 10.5, 7, 8.4, 8, 12, 5}


def sizes_on(pages):
    """For each size of type, the last page that sets it. Extracting the text would take seconds."""
    return {
        round(float(size), 1): number
        for number, page in enumerate(pages, 1)
        for size in re.findall(rb"([\d.]+) Tf\b", page.get_contents().get_data())
    }


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("edition", ["first", "second"])
def test_no_built_in_card_has_its_text_shrunk_to_fit(edition, language):
    pool = GAME.workshop.card_pool({"edition": edition})
    pdf = make_pdf(GAME, PrintOrder(language=language, extras=False), pool)
    pages = PdfReader(io.BytesIO(pdf)).pages
    assert len(pages) == math.ceil(len(pool.cards) / 9)
    assert {size: page for size, page in sizes_on(pages).items() if size not in FULL_SIZES} == {}


WEEKLY = {"timing": "week", "effects": [{"do": "pay", "amount": 1, "who": "rivals"}] * 4}


@pytest.mark.parametrize("wordy", [{"name": "Long Name " * 9}, {"abilities": [WEEKLY] * 4}])
def test_a_packs_wordy_card_is_shrunk(wordy):
    pages = printed({"zule": wordy}, {"zule": 1}, extras=False)
    assert set(sizes_on(pages)) - FULL_SIZES


def test_a_sign_that_the_fonts_lack_is_named_with_its_card():
    pack = Path(__file__).parent / "files" / "emoji-print.csv"
    pool, _ = GAME.workshop.read_pool(pack.read_bytes(), pack.name, None)
    with pytest.raises(RemizaError, match=r"no 🍺 🐐\. Take that out of these cards: Kozy 🐐"):
        make_pdf(GAME, PrintOrder(), pool, pool.decks[-1:])
    (page,) = printed({"zule": {"name": "Заробітчани"}}, {"zule": 1}, extras=False)
    assert "Заробітчани" in page.extract_text()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", GAMES)
def test_no_ink_comes_within_6_mm_of_the_edge(monkeypatch, game, paper):
    monkeypatch.setattr(typst, "compile", partial(as_pictures, typst.compile))
    pool, decks = new_setup(game, 2), [Deck("d", Text("", ""), "city", {"zule": 9})]
    for page in make_pdf(GAMES[game], PrintOrder(paper=paper, backs=True), pool, decks):
        picture = Image.open(io.BytesIO(page)).convert("L")
        left, top, right, bottom = ImageOps.invert(picture).getbbox() or (99, 99, 0, 0)
        assert min(left, top, picture.width - right, picture.height - bottom) >= 6 * DOTS_PER_MM - 1


def as_pictures(compile_pdf, source, **how):
    if "pdf_standards" not in how:
        how |= {"format": "png", "ppi": 25.4 * DOTS_PER_MM}
    return compile_pdf(source, **how)


def test_a_deck_whose_card_names_long_names_again_and_again_is_printed(tmp_path):
    pack, file = Path(__file__).parent / "files" / "long-text.json", tmp_path / "long.pdf"
    run = remiza("print", "sim-wiocha", "--pack", pack, "--deck", "l", "--no-extras", "-o", file)
    assert run.returncode == 0, run.stderr
    pages = PdfReader(file).pages
    assert len(pages) == 5
    assert pages[-1].extract_text().count("Long") == 4
