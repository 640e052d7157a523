"""The two editions, and the rule for which one is played."""

import gzip
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import pytest

import remiza
from remiza.games.sim_wiocha.packs.loading import built_in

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
