"""Files as people type them and spreadsheets save them: the right value, or the cause and place."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

import remiza
from remiza import RemizaError
from remiza.games import GAMES
from remiza.games.sim_wiocha.model.cards import CardSet, Deck
from remiza.games.sim_wiocha.model.records import Text
from remiza.games.sim_wiocha.packs.deck_lists import read_deck_list
from remiza.games.sim_wiocha.packs.export import FORMATS, export
from remiza.games.sim_wiocha.packs.loading import apply_pack, built_in, changes_in, read_pack
from remiza.games.sim_wiocha.packs.merging import merge
from remiza.games.sim_wiocha.packs.tags import TRANSLATED
from tests.support import commands
from tests.workshop.test_sheets import faults, read, workbook

FILES = Path(__file__).parent / "files"
FIRST = built_in("first")
HEAD = "name,type,cost,flavour\n"


def sample(name):
    return (FILES / name).read_bytes(), name


def changed(*file):
    return changes_in(read(*file)).cards


def warnings(content, file):
    merge(FIRST, pack := read_pack(FIRST, content, file))
    return [warning.message("en") for warning in pack.warnings]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (sample("unclosed-quote.csv")[0], 2),
        (HEAD + 'Kozy,crowd,1,"Two\nlines"\nGęsi,crowd,1,"Loud.', 4),
        (HEAD + 'Kozy,crowd,1,"Open\nGęsi,crowd,1,"Loud."\n', 2),
        (HEAD + 'Kozy,crowd,1,"Open\n' + "Gęsi,crowd,1,Loud.\n" * 9000, 2),
        ('"My cards\n' + HEAD.replace(",", ";") + "Kozy;crowd;1;", 1),
    ],
    ids=range(5),
)
def test_an_open_quote_is_refused_by_its_line(content, line):
    assert f"line {line}: A quote" in faults(content)


@pytest.mark.parametrize("text", ['"Cheers" he said', 'A 5" nail', 'He said "no"'])
def test_quotes_within_a_text_stay(text):
    assert read(f"{HEAD}Kozy,crowd,1,{text}\n").cards["kozy"].flavour.en == text


def test_a_sign_or_another_alphabet_makes_a_new_card():
    assert {k: c.cost for k, c in changed(*sample("plus-name.csv")).items()} == {"rolnicy-plus": 5}
    assert [c.name.pl for c in changed(*sample("cyrillic-name.csv")).values()] == ["Заробітчани"]
    names = [
        "Rolnicy!",
        "Rolnicy*",
        "Rolnicy 🐐",
        "Rolnicy++",
        "Кози",
        "Гуси",
        "🐐",
        "🍺",
        "Kozy?",
        "Kozy",
    ]
    sheet = HEAD + "".join(f"{name},crowd,9,\n" for name in names)
    once = read(sheet)
    assert [card.name.pl for card in changes_in(once).cards.values()] == names
    assert once.cards["rolnicy"] == FIRST.cards["rolnicy"]
    assert apply_pack(once, sheet, "again.csv") == once
    assert "There is no card 'rolnicy+'" in faults("id,cost\nrolnicy+,5")
    assert "same id is on line 2" in faults(HEAD + "Кози,crowd,1,\nкози,crowd,2,")


def test_merged_cells_share_their_value():
    assert [card.cost for card in changed(*sample("merged-cost.xlsx")).values()] == [3, 3]


def test_a_vast_merged_range_costs_only_the_rows_that_there_are():
    book = Workbook()
    for row in (["name", "cost"], ["Żule", 7], ["Rolnicy"]):
        book.active.append(row)
    book.active.merged_cells.add("B2:B1048576")
    book.save(file := io.BytesIO())
    assert [card.cost for card in changed(file.getvalue()).values()] == [7, 7]


def test_a_workbook_from_libreoffice_gives_what_it_shows():
    cards = changed(*sample("libreoffice-sound.xlsx"))
    assert {key: (card.type, card.cost, card.strength) for key, card in cards.items()} == {
        "kozy": ("crowd", 3, 2),
        "gesi": ("crowd", 3, 1),
        "rolnicy": ("crowd", FIRST.cards["rolnicy"].cost, 7),
    }
    assert (cards["kozy"].flavour.pl, cards["gesi"].flavour.pl) == ("Zjadły rejestr.", "")
    assert read_pack(FIRST, *sample("libreoffice-sound.xlsx")).cards["zule"] == {"cost": 0}
    assert cards["kozy"].tags == ("labour", "farm")
    assert warnings(*sample("libreoffice-sound.xlsx")) == [
        "sheet Notatki: It has no header with id or name, so it was skipped."
    ]


def test_what_a_spreadsheet_leaves_in_place_of_a_value_is_named():
    message = faults(*sample("libreoffice-faulty.xlsx"))
    for expected in (
        "sheet Karty, line 2, cost: The spreadsheet left '#DIV/0!'",
        "sheet Karty, line 3, name: The spreadsheet left '#N/A'",
        "sheet Karty, line 4, flavour: The spreadsheet left '#NAME?'",
        "sheet Karty, line 5, flavour: The spreadsheet has turned this into a date",
        "sheet Zmiany, line 2, zule.cost: '2.5'",
    ):
        assert expected in message
    for left in ("#ADR!", "Err:502", "#####"):
        assert f"line 2, flavour: The spreadsheet left '{left}'" in faults(f"{HEAD}Żule,,,{left}")
    unsaved = workbook(["name", "cost"], ["Żule", "=1+2"])
    assert "line 2, cost: This formula was saved without its result" in faults(unsaved)
    assert "line 2: The row has more than 200" in faults("name,cost\nŻule,1" + "," * 300 + "x")


def test_numbers_may_be_typed_as_text_and_texts_as_numbers():
    cards = changed(*sample("numbers-as-text.toml"))
    assert (cards["zule"].strength, cards["sztacheta"].cost) == (2, 1)
    typed = 'cards.zule = { limit = 1, cost = 4.0, name = 997 }\ndecks.rola.cards.rolnicy = "40"'
    result = read(typed, "pack.toml")
    zule = result.cards["zule"]
    assert (zule.limit, zule.cost, zule.name.pl) == ("1", 4, "997")
    assert result.decks["rola"].cards == {"rolnicy": 40}
    assert "whole number" in faults('cards.zule.cost = "2.5"', "pack.toml")


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *[(typed, "farm") for typed in ("farm", "rolnictwo", "Farming", "rolnicze")],
        *[(typed, "labour") for typed in ("klasa robotnicza", "working class")],
        ("Przemysł", "industry"),
        ("trade", "business"),
    ],
)
def test_a_tag_may_be_typed_as_a_card_prints_it(typed, tag):
    bonus = f'{{ stat = "strength", amount = 1, tag = "{typed}" }}'
    toml = f'cards.zule = {{ tags = ["{typed}"], trade = "{typed}", bonuses = [{bonus}] }}'
    sheet = f"id;tags;trade;bonuses\nzule;{typed};{typed};{bonus}"
    for file in ((toml, "pack.toml"), (sheet, "pack.csv")):
        card = read(*file).cards["zule"]
        assert (card.tags, card.trade, card.bonuses[0].tag) == ((tag,), tag, tag)
        assert warnings(*file) == []


def test_a_cards_name_is_a_tag_and_one_that_no_card_has_gets_a_warning():
    assert read("id,works_at\nzule,Factory").cards["zule"].works_at == "fabryka"
    [warning] = warnings("id,trade\nzule,górnictwo", "pack.csv")
    assert warning.startswith("line 2, zule: No card has the tag 'gornictwo'")
    assert warnings("id,trade,tags\nzule,górnictwo,\npole,,Górnictwo", "pack.csv") == []
    assert {tag for card in built_in().cards.values() for tag in card.tags} == set(TRANSLATED)


def test_a_partial_sheet_changes_only_what_it_gives_of_the_users_own_cards():
    mine = read("name,type,cost,strength\nKozy,crowd,3,2\nŻule,,,5")
    cards = apply_pack(mine, "name,cost\nKozy,1\nŻule,4", "prices.csv").cards
    assert [(cards[key].cost, cards[key].strength) for key in ("kozy", "zule")] == [(1, 2), (4, 5)]


@pytest.mark.parametrize("kind", FORMATS)
def test_unfinished_decks_come_back_as_drafts_with_their_faults(kind):
    counts = {"rolaa": {"zule": 3, "gone": 1}, "empty": {}}
    decks = {key: Deck(key, Text(key, key), "village", cards) for key, cards in counts.items()}
    pack = read_pack(FIRST, export(CardSet({}, decks), kind, "pl"), f"backup.{kind}")
    assert changes_in(merge(FIRST, pack)).decks == decks
    assert [fault.error.code for fault in pack.faults].count("deck-size") == 2


def test_headings_in_a_deck_list_are_skipped_and_shown():
    listed = read_deck_list((FILES / "headings.txt").read_text(), "deck", FIRST.cards)
    assert listed.deck.cards == {"robotnicy": 20, "zule": 16, "fabryka": 4}
    assert ([line.row for line in listed.skipped], listed.faults) == ([1, 3, 7], [])


@pytest.mark.parametrize(
    "line",
    [
        *("Żule 3", "Żule - 3", "Żule: 3", "Żule (3)", "Żule 3x", "Żule x 3", "Żule\t3", "Żule,3"),
        *("x3 Żule", "3 szt. Żule", "Żule 3 szt.", "3 - Żule", "3xżule", "1. Żule x3", "2) 3 Żule"),
        *("3 Żule 🍺", "**3 Żule**", "> 3 Żule!", "– 3 Żule,", "Tłumy: 3 Żule", "1 Żule, 2 Winos"),
        *("[12:03] Ania: 3 Żule", "26.12.2026, 10:11 - Ania: Żule x3", "2 Żule i 1 Winos"),
    ],
)
def test_a_line_is_read_as_people_type_it(line):
    listed = read_deck_list(line, "deck", FIRST.cards)
    assert (listed.deck.cards, listed.skipped, listed.faults) == ({"zule": 3}, [], [])


@pytest.mark.parametrize(
    "line", ["hej, to moja talia", "40 cards", "Razem: 40", "Osoby (3)", "-----", "see you at 8"]
)
def test_a_remark_is_skipped(line):
    listed = read_deck_list(line, "deck", FIRST.cards)
    assert (listed.deck.cards, len(listed.skipped), listed.faults) == ({}, 1, [])


def test_what_is_meant_as_a_card_is_refused_with_only_a_close_guess():
    listed = read_deck_list("3 Xyzzy\nRobotnocy 3\n2 Żule, 1 Qwerty", "deck", FIRST.cards)
    assert [fault.message("en") for fault in listed.faults] == [
        "line 1: There is no card 'Xyzzy'.",
        "line 2: There is no card 'Robotnocy'. Did you mean Robotnicy?",
        "line 3: There is no card 'Qwerty'.",
    ]


def test_a_message_stays_short_however_long_its_values_are():
    packs, decks = [FILES / "many-decks.toml"], ["turnament-deck-number-77"] * 2
    with pytest.raises(RemizaError, match="Choose from: tournament-deck-number-77, ") as caught:
        remiza.new_match("sim-wiocha", 2, packs=packs, decks=decks)
    assert len(str(caught.value)) < 300
    assert len(str(RemizaError("unreadable-file", file="x" * 9000, cause="y" * 9000))) < 1100


def test_a_command_shows_what_it_skips_and_what_matches_nothing(tmp_path):
    (pack := tmp_path / "a.toml").write_text('cards.zule = { trade = "mining", yard = "City" }')
    result = commands.remiza("deck", "check", FILES / "headings.txt", "--pack", pack)
    assert "headings.txt, line 3: Skipped, since it is not a card: 'Crowds (36)'" in result.stderr
    assert "a.toml, cards.zule: No card has the tag 'mining'" in result.stderr
    assert "Yard: city" in result.stdout


def test_a_text_that_is_no_deck_list_is_not_searched_to_its_end():
    with pytest.raises(RemizaError, match="line 201: 200 lines so far name no card"):
        read_deck_list("3 Smoki wawelskie\n" * 1999, "novel.txt", FIRST.cards)


def test_rules_repeat_only_the_start_of_a_long_name():
    cards = {"a": {"type": "place", "name": "N" * 200}, "zule": {"trade": "a"}}
    faces = GAMES["sim-wiocha"].workshop.review({"cards": cards}, "en").faces
    assert f"“{'N' * 39}…”" in faces[1].rules.en
