"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

import remiza
from remiza.games.sim_wiocha import GAME
from remiza.scenarios import check_scenario
from tests.support import commands
from tests.support.serving import QuickServer

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(language):
    text = "".join(page.read_text("utf-8") for page in PAGES)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with QuickServer(tmp_path_factory.mktemp("docs") / "db") as server:
        yield server


@pytest.mark.parametrize("code", examples("python"), ids=len)
def test_python_examples_run(code, capsys, server, monkeypatch):
    monkeypatch.setenv("REMIZA_URL", server.url)
    monkeypatch.setenv("no_proxy", "*")
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("lines", examples("console"), ids=len)
def test_command_examples_run(lines, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "goats.csv").write_text(*examples("csv"), "utf-8")
    for line in lines.splitlines():
        run = commands.remiza(*shlex.split(line.removeprefix("$ remiza")), typed="q\n")
        assert (run.returncode, run.stderr) == (0, ""), line
        assert run.stdout


SCENARIOS = [text for text in examples("toml") if "[[position.yards]]" in text]


@pytest.mark.parametrize("text", SCENARIOS, ids=len)
def test_example_scenarios_start_and_pass_the_check(text, tmp_path):
    (file := tmp_path / "scenario.toml").write_text(text, "utf-8")
    assert remiza.new_match("sim-wiocha", 2, scenario=file).view(0).players[0].groups
    check_scenario(GAME, GAME.scenarios.find(file))


@pytest.mark.parametrize("text", [t for t in examples("toml") if t not in SCENARIOS], ids=len)
def test_example_packs_load(text, tmp_path):
    (pack := tmp_path / "pack.toml").write_text(text, "utf-8")
    changed, plain = (remiza.new_match("sim-wiocha", 2, packs=p).setup for p in ([pack], None))
    assert changed.cards != plain.cards


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
