"""Packs as spreadsheets save them."""

import csv
import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook, load_workbook

from remiza import RemizaError
from remiza.games.sim_wiocha.packs.export import FORMATS, export
from remiza.games.sim_wiocha.packs.loading import apply_pack, built_in

CLEAN = """id,name_pl,type,cost,strength,limit,like,deck: rola
zule,,,2,3,,,4
sztacheta,"Sztacheta, żerdź",event,1,,1/15,pobicie,2
"""


def read(content, file="pack.csv"):
    return apply_pack(built_in("first"), content, file)


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def faults(content, file="pack.csv"):
    with pytest.raises(RemizaError) as caught:
        read(content, file)
    return str(caught.value)


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("kind", FORMATS)
def test_an_export_reads_back_as_the_same_cards_even_over_none(kind, language):
    file, nothing = export(built_in("first"), kind, language), type(built_in("first"))({}, {})
    assert (
        apply_pack(nothing, file, f"all.{kind}") == read(file, f"all.{kind}") == built_in("first")
    )


@pytest.mark.parametrize("kind", FORMATS)
def test_an_export_keeps_what_a_pack_has_taken_away(kind):
    changed = read(
        """
        cards.ksiadz = { org = "none", income = 0, flavour = "" }
        cards.remiza = { abilities = [], limit = "BO" }
        decks.rola.cards = { zule = 40 }
        """,
        "pack.toml",
    )
    assert changed.cards["ksiadz"].org is None
    assert read(export(changed, kind, "en"), f"again.{kind}") == changed


def test_a_row_changes_only_its_filled_cells_and_like_borrows_abilities():
    cards, decks = (changed := read(CLEAN)).cards, changed.decks
    assert (cards["zule"].cost, cards["zule"].strength, cards["zule"].name.en) == (2, 3, "Winos")
    assert cards["sztacheta"].abilities == cards["pobicie"].abilities
    assert (cards["sztacheta"].name.en, cards["sztacheta"].limit) == ("Sztacheta, żerdź", "1/15")
    assert decks["rola"].cards == built_in("first").decks["rola"].cards | {
        "zule": 4,
        "sztacheta": 2,
    }


MESSY = """Moje karty;;;

 Talia: rola ;JAK;Limit;Siła ;KOSZT;Typ;Nazwa PL;ID;# moje uwagi
4;;;3,0; 2 ;;;zule;do sprawdzenia
;;;;;;;
2,0;Pobicie;15.sty;;1,00;Wydarzenie;  Sztacheta,  żerdź ;sztacheta
"""


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1250"),
        MESSY.encode("cp1250"),
        MESSY.replace(";", "\t").encode("utf-16"),
        MESSY.replace(";", "\t").encode("utf-16-le"),
        f"sep=;\n{MESSY}".encode(),
        workbook(*csv.reader(io.StringIO(MESSY), delimiter=";")),
    ],
    ids=range(7),
)
def test_a_sheet_as_people_save_it_gives_the_same_cards(content):
    assert read(content) == read(CLEAN)


def test_a_card_can_be_named_instead_of_its_id():
    assert (
        read("nazwa;koszt\nZULE;5\nWorkers;1").cards == read("id,cost\nzule,5\nrobotnicy,1").cards
    )


@pytest.mark.parametrize(
    ("cell", "limit"),
    [
        *[(cell, "1/15") for cell in ("1 na 15", "15-Jan", "sty.15", "1/15/2026", "15.01.2026")],
        *[(cell, "1/15") for cell in (datetime(2026, 1, 15), datetime(2015, 1, 1), 46037, 1 / 15)],
        *[(cell, "1/10") for cell in ("01.paź", datetime(2026, 10, 1), datetime(2026, 1, 10))],
        (1.0, "1"),
    ],
)
def test_a_limit_that_became_a_date_is_recovered(cell, limit):
    assert read(workbook(["id", "limit"], ["zule", cell])).cards["zule"].limit == limit


def test_every_fault_is_listed_with_its_line_and_its_mend():
    sheet = """id,type,cost,kosst,limit,like,abilities
zule,,two,,2026-03-04,,
bazar,palace,100,,,,
nowa,event,,,,pobice,
zule,,1,,,,
strajk,,,,,,[{oops
a,event,,,,b,
b,event,,,,a,
iwan,,1,5,,,,stray
"""
    first, *lines = faults(sheet, "moje.csv").splitlines()
    expected = [
        (1, "Did you mean koszt?"),
        (2, '"1 per 15"'),
        (2, "a whole number: 0–99"),
        (3, "crowd, event"),
        (3, "100"),
        (4, "Did you mean Pobicie?"),
        (5, "is on line 2"),
        (6, "not valid TOML"),
        (7, "circle"),
        (8, "circle"),
        (9, "no heading"),
    ]
    assert "moje.csv" in first
    for line, (row, mend) in zip(lines, expected, strict=True):
        assert line.startswith(f"  line {row}")
        assert mend in line


@pytest.mark.parametrize("text", ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=x", "'Tis", "none"])
def test_text_stays_text_in_an_exported_sheet(text):
    cards = read(f'cards.zule = {{ name = "{text}", flavour = "{text}" }}', "pack.toml")
    as_csv, as_xlsx = export(cards, "csv", "en"), export(cards, "xlsx", "en")
    cells = [cell for row in csv.reader(io.StringIO(as_csv.decode())) for cell in row]
    assert not [c for c in cells if c.startswith(tuple("=+-@")) and not c[1:].isdigit()]
    sheet = load_workbook(io.BytesIO(as_xlsx)).active
    assert "f" not in {cell.data_type for row in sheet for cell in row}
    assert read(as_csv) == read(as_xlsx) == cards


def test_a_pack_that_is_too_big_is_refused():
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 3_000_000)
    assert "2 MB" in faults(bomb.getvalue(), "bomb.xlsx")
    assert "2 MB" in faults(b"#" * 2_100_000, "big.toml")
    assert "2,000 cards" in faults("id,like\n" + "".join(f"c{n},zule\n" for n in range(2001)))
    assert "2,000 cards" in faults("".join(f"[cards.c{n}]\n" for n in range(2001)), "big.toml")


def test_a_long_chain_of_borrowers_is_settled():
    rows = "".join(f"c{n},C,c{n + 1}\n" for n in range(1500))
    cards = read(f"id,name,like\n{rows}c1500,C,pobicie").cards
    assert cards["c0"].abilities == cards["pobicie"].abilities


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04junk", "does not open as XLSX"),
        (b"\xd0\xcf\x11\xe0", "old or"),
        (b"1,2", "no header"),
    ],
)
def test_a_file_that_is_no_sheet_says_so(content, cause):
    assert cause in faults(content, "pack.xlsx")


@pytest.mark.parametrize(
    ("sheet", "advice"),
    [
        ("nazwa,koszt\nRolnci,2", "Did you mean Rolnicy?"),
        ("nazwa,talia: rolla\nRolnicy,3", "Did you mean rola?"),
        ("nazwa,dochud\nRolnicy,3", "Did you mean dochod?"),
        ("nazwa,zycie\nRolnicy,3", "shows them all"),
        ("nazwa;koszt\nRolnicy;1,5", "a whole number"),
    ],
)
def test_a_slip_gets_advice_that_points_the_right_way(sheet, advice):
    with pytest.raises(RemizaError) as refusal:
        read(sheet)
    assert advice in str(refusal.value)


def test_a_format_number_may_be_in_quotes_but_a_name_may_not_be_empty():
    assert read('format = "1"\n[cards.zule]\ncost = 7', "pack.toml").cards["zule"].cost == 7
    with pytest.raises(RemizaError, match="needs a name"):
        read('[cards.x]\ntype = "crowd"\nname = ""', "pack.toml")


def test_formats_1_and_2_are_read_exports_say_2_and_a_later_one_is_refused_by_name():
    for line in ("", "format = 1", "format = 2", 'format = "2"'):
        assert read(f"{line}\ncards.zule.cost = 7", "pack.toml").cards["zule"].cost == 7
    assert export(built_in("first"), "toml", "en").startswith(b"format = 2\n")
    refusal = faults("format = 3\n[tokens]\nnew = true", "pack.toml")
    assert "has format 3" in refusal
    assert "Upgrade" in refusal


@pytest.mark.parametrize(
    ("cell", "cost"), [("1.2E+01", 12), ("1,20E+01", 12), ("+ 3", 3), ("–", 0)]
)
def test_a_number_is_read_in_a_spreadsheets_spellings(cell, cost):
    assert read(f"id;cost\nzule;{cell}").cards["zule"].cost == cost


@pytest.mark.parametrize("cell", ["1.25E+01", "1.000", "1E+99", "nan"])
def test_what_may_not_be_a_whole_number_is_not_rounded(cell):
    assert "a whole number" in faults(f"id;cost\nzule;{cell}")
