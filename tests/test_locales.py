"""Polish and English say the same things, and the code and the catalogues agree."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast, visitor

import remiza
from remiza.core import text
from remiza.core.text import LANGUAGES, translate
from remiza.games import GAMES
from remiza.games.wykoppp.rules import HEADLINES

PACKAGE = Path(remiza.__file__).parent
SOURCES = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.jinja")]
SOURCES += (Path(__file__).parents[1] / "web" / "src").rglob("*.ts*")
CODE = "\n".join(file.read_text(encoding="utf-8") for file in SOURCES)


class _Parts(visitor.Visitor):
    def __init__(self, entry):
        self.variables, self.references = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)


def catalogue(language):
    files = (PACKAGE / "locales" / language).glob("*.ftl")
    entries = [e for f in files for e in FluentParser().parse(f.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages)
    return {message.id.name: _Parts(message) for message in messages}


POLISH, ENGLISH = catalogue("pl"), catalogue("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_that_is_read_alone_finds_all_that_it_refers_to(language):
    for key in POLISH:
        bundle = text._bundle_with(language, key)
        _, faults = bundle.format_pattern(bundle.get_message(key).value)
        assert all("Unknown external" in str(fault) for fault in faults), key
        bundle._messages.clear(), bundle._terms.clear(), bundle._compiled.clear()
        text._bundle_with.cache_clear()


def variables(messages, key):
    return messages[key].variables.union(
        *(variables(messages, k) for k in messages[key].references)
    )


def test_both_languages_have_the_same_keys():
    assert set(POLISH) == set(ENGLISH)


def test_both_languages_use_the_same_values():
    assert [key for key in POLISH if variables(POLISH, key) != variables(ENGLISH, key)] == []


def test_every_key_that_the_code_names_exists():
    named = set(re.findall(r'\bt\(\s*"([\w-]+)"', CODE))
    codes = re.findall(
        r'(?:RemizaError|IllegalMove|unknown)\(\s*"([\w-]+)"|return "(sw-[\w-]+)"', CODE
    )
    named |= {f"error-{first or second}" for first, second in codes}
    named |= {f"wykoppp-headline-{number}" for number in range(1, HEADLINES + 1)}
    assert len(named) > 250
    assert named - set(ENGLISH) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_every_text_that_the_page_asks_for(game):
    keys = [
        "title",
        "facts",
        "pitch",
        "credit",
        "chart",
        "masthead",
        "guide-finished",
        "length-unit",
    ]
    keys += [f"option-{name}" for name in GAMES[game].options_type.__struct_fields__]
    assert [key for key in keys if f"{game}-{key}" not in ENGLISH] == []
    rulebooks = (Path(__file__).parents[1] / "docs" / "rules").glob(f"{game}.*.md")
    assert {book.suffixes[0][1:] for book in rulebooks} == set(LANGUAGES)


def test_every_key_is_used():
    """A key is put together from pieces of text that the code or the cards' data must have."""
    data = "\n".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.toml"))
    quoted = re.findall(r"""(?=["'`}]([\w-]+)["'`${])|^\s*(\w+):""", CODE + data, re.MULTILINE)
    pieces = {(text or field).strip("-") for text, field in quoted}
    pieces |= {str(number) for number in range(1, HEADLINES + 1)}

    def is_made_of_pieces(key, most):
        cuts = (match.start() for match in re.finditer("-", key))
        return key in pieces or (
            most > 1
            and any(key[:i] in pieces and is_made_of_pieces(key[i + 1 :], most - 1) for i in cuts)
        )

    referenced = set().union(*(m.references for m in [*POLISH.values(), *ENGLISH.values()]))
    assert [key for key in ENGLISH if key not in referenced and not is_made_of_pieces(key, 5)] == []


def test_polish_counts_in_three_forms():
    forms = [translate("pl", "card-jabol", {"amount": amount}) for amount in (1, 2, 5, 12, 22)]
    assert forms == ["1 jabol", "2 jabole", "5 jaboli", "12 jaboli", "22 jabole"]


def test_no_polish_sentence_about_a_player_guesses_their_gender():
    text = "\n".join(f.read_text(encoding="utf-8") for f in (PACKAGE / "locales/pl").glob("*.ftl"))
    assert re.findall(r"\$(?:who|rival|names) \} (?:nie |się )?\w+ła?\b|\w+ł[ae]ś\b", text) == []
