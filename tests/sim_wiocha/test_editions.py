"""The two editions, and the rule for which one is played."""

import gzip
import json
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import pytest

import remiza
from remiza.core.editions import EDITIONS
from remiza.core.text import LANGUAGES
from remiza.games.sim_wiocha.model.cards import CardSet
from remiza.games.sim_wiocha.packs import loading
from remiza.games.sim_wiocha.packs.deck_lists import deck_text
from remiza.games.sim_wiocha.packs.export import FORMATS, export
from remiza.games.sim_wiocha.packs.loading import built_in, load_cards
from tests.support import commands

RELEASED = Path(__file__).parents[1] / "released" / "1"


def test_the_first_edition_is_the_released_set():
    """A save pins every card, so the release's own save says what they were."""
    save = next(RELEASED.glob("save-sim-wiocha-*"))
    released = remiza.loads(gzip.decompress(save.read_bytes())).setup
    assert released.options.edition == "first"
    assert list(built_in("first").cards.items()) == list(released.cards.items())
    assert all(deck == built_in("first").decks[deck.id] for deck in released.decks)


def test_the_first_editions_files_are_frozen():
    folder = files("remiza.games.sim_wiocha.packs") / "data" / "first"
    text = "".join(file.read_text("utf-8") for file in sorted(folder.iterdir(), key=str))
    frozen = "8fcd6e0ad04fa6792fb248f34aa91f365b970afa33778d2b81184856808a0c7d"
    assert sha256(text.encode()).hexdigest() == frozen


def test_the_second_edition_has_every_id_of_the_first():
    first, second = built_in("first"), built_in("second")
    assert (len(first.cards), len(first.decks)) == (137, 6)
    assert first.cards.keys() <= second.cards.keys()
    assert first.decks.keys() <= second.decks.keys()


@pytest.mark.parametrize(("options", "edition"), [({}, "second"), ({"edition": "first"}, "first")])
def test_a_setup_names_its_edition_and_a_save_keeps_it(options, edition):
    match = remiza.new_match("sim-wiocha", 2, options=options)
    assert match.setup.cards["zule"] is built_in(edition).cards["zule"]
    assert remiza.loads(match.dumps()).setup.options.edition == edition


def test_the_second_edition_takes_only_a_cards_looks_from_the_first(tmp_path, monkeypatch):
    first = built_in("first").cards["robotnicy"]
    (folder := tmp_path / "data" / "second").mkdir(parents=True)
    (folder / "decks.toml").write_text(
        'decks.d = { name = "D", yard = "city", cards.robotnicy = 40 }'
    )
    (folder / "z.toml").write_text('cards.robotnicy = { cost = 1, name.en = "Lads" }')
    monkeypatch.setattr(loading, "files", lambda _: tmp_path)
    (card,) = loading._read_built_in.__wrapped__("second").cards.values()
    assert (card.type, card.icon, card.flavour) == (first.type, first.icon, first.flavour)
    assert (card.name.pl, card.name.en) == ("Robotnicy", "Lads")
    assert (card.cost, card.strength, card.tags) == (1, 0, ())


ZULE = "cards.zule.cost = 9\n"
READY = deck_text(built_in().decks["rola"], built_in(), "en").split("\n", 2)[2]
FILES = {
    "bare.toml": ZULE,
    "format-1.toml": f"format = 1\n{ZULE}",
    "format-2.toml": f"format = 2\n{ZULE}",
    "says-first.toml": f'format = 2\nedition = "first"\n{ZULE}',
    "says-second.toml": f'format = 1\nedition = "second"\n{ZULE}',
    "bare.csv": "id,cost\nzule,9",
    "one-row.csv": "id;koszt;Edycja\nzule;9;\n# uwaga;;trzecia\npole;3; Druga ",
    "number.csv": "edition,id,cost\n2,zule,9",
    "bare.txt": "40 zule",
    "second.txt": f"{READY}\nedycja : DRUGA # tak",
    "third.toml": 'edition = "third"',
    "third.txt": "40 zule\nEdition: third",
    "both.csv": "id,edition\nzule,first\npole,second",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")


def played(names, **options):
    lists = [name for name in names.split() if name.endswith(".txt")]
    packs, decks = [n for n in names.split() if n not in lists], [*lists, "rola", "rola"][:2]
    return remiza.new_match("sim-wiocha", 2, options=options, packs=packs, decks=decks).setup


@pytest.mark.parametrize(
    ("names", "edition"),
    [
        ("bare.toml format-1.toml says-first.toml bare.csv bare.txt", "first"),
        ("format-2.toml says-second.toml one-row.csv number.csv second.txt", "second"),
    ],
)
def test_files_decide_the_edition_alone_or_together(folder, names, edition):
    for each in (*names.split(), names):
        setup = played(each)
        assert setup.options.edition == edition, each
        assert setup.cards["ksiadz"] is built_in(edition).cards["ksiadz"]


def test_the_option_wins_over_the_files(folder):
    setup = played("bare.csv format-2.toml", edition="second")
    assert (setup.options.edition, setup.cards["zule"].cost) == ("second", 9)
    assert played("format-2.toml", edition="first").options.edition == "first"


def test_a_file_that_has_a_decks_id_for_its_name_decides_nothing(folder):
    Path("rola").write_text("40 zule")
    assert played("").options.edition == "second"


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ("format-2.toml bare.txt", "bare.txt is for the first edition and format-2.toml is for"),
        ("bare.txt second.txt", "bare.txt is for the first edition and second.txt is for"),
        ("third.toml", "edition: There is no edition 'third'.*first, second"),
        ("third.txt", "line 2: There is no edition 'third'"),
        ("both.csv", "line 3: An earlier line names another edition"),
    ],
)
def test_files_that_disagree_or_name_no_real_edition_are_refused(folder, names, said):
    with pytest.raises(remiza.RemizaError, match=said):
        played(names)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_export_names_its_edition_and_reads_back(tmp_path, edition, language):
    whole = built_in(edition)
    for kind in FORMATS:
        for card_set in (whole, CardSet({}, {}, edition)):
            (file := tmp_path / f"pack.{kind}").write_bytes(export(card_set, kind, language))
            assert load_cards([file]) == whole
    (file := tmp_path / "deck.txt").write_text(
        deck_text(whole.decks["rola"], whole, language), "utf-8"
    )
    setup = remiza.new_match("sim-wiocha", 2, decks=[file, file]).setup
    assert (setup.edition, setup.decks[0].cards) == (edition, whole.decks["rola"].cards)


def test_a_command_says_when_a_file_has_decided_or_is_overruled(folder):
    def check(*flags):
        run = commands.remiza("deck", "check", "rola", "--json", "--pack", *flags)
        return json.loads(run.stdout)["edition"], run.stderr

    edition, note = check("bare.csv")
    assert (edition, "bare.csv names no edition" in note, "--edition second" in note) == (
        "first",
        True,
        True,
    )
    assert check("bare.csv", "--edition", "second") == ("second", "")
    edition, note = check("format-2.toml", "--edition", "first")
    assert (edition, "format-2.toml is for the second edition" in note) == ("first", True)


def test_both_sides_of_a_comparison_play_the_edition_of_its_pack(folder):
    def figures(*flags):
        short = ("--games", 2, "--jobs", 1, "--option", "weeks=2", "--decks", "rola,bare.txt")
        run = commands.remiza("simulate", "sim-wiocha", *short, "--transcript", *flags)
        assert run.returncode == 0, run.stderr
        return run.stdout

    assert figures("--against", "pack=bare.csv") == figures("--edition", "first")
