"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import remiza

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    text = "".join(page.read_text("utf-8") for page in PAGES)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples_run(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("text", examples("toml"))
def test_example_packs_load(text, tmp_path):
    (pack := tmp_path / "pack.toml").write_text(text, "utf-8")
    changed, plain = (remiza.new_match("sim-wiocha", 2, packs=p).setup for p in ([pack], None))
    assert changed.cards != plain.cards


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
