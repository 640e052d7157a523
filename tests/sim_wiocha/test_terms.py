"""A large card explains the terms that its text uses, and no others."""

import re

import pytest

from remiza.core.text import LANGUAGES, translate
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.text.faces import all_faces

FACES = [face for edition in ("first", "second") for face in all_faces(built_in(edition).cards)]
WORDS = {
    "weapon": r"weapon:",
    "jobs": r"employs",
    "upkeep": r"upkeep:",
    "weekly": r"once a week",
    "one-use": r"one use",
    "spare": r"spare copy",
    "printed": r"printed",
    "stop": r"\bstops?\b",
    "send-away": r"\bsends?\b.* away",
    "cancel": r"\bcancels?\b",
    "for-good": r"for good",
    "hostile": r"hostile",
}


@pytest.mark.parametrize("term", WORDS)
def test_a_term_is_explained_on_just_the_cards_that_say_it(term):
    saying = [face.id for face in FACES if re.search(WORDS[term], face.rules.en.lower())]
    assert saying
    assert [face.id for face in FACES if term in face.terms] == saying


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_has_a_meaning(language):
    for term in {term for face in FACES for term in face.terms}:
        assert translate(language, f"term-{term}-means").endswith(".")
