"""`remiza simulate`, as a user runs it."""

import json
import re
import signal
import subprocess
import sys

import pytest

from tests.support.commands import remiza

SHORT = ("sim-wiocha", "--option", "weeks=4", "--games")


def report(*arguments, fresh=False):
    run = remiza("simulate", *arguments, "--json", fresh=fresh)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_one_seed_gives_one_report_whatever_the_number_of_workers():
    one, three = (
        report(*SHORT, 30, "--bots", "normal,easy", "--jobs", jobs, fresh=jobs == 3)
        for jobs in (1, 3)
    )
    assert one == three
    assert one != report(*SHORT, 30, "--bots", "normal,easy", "--seed", 1)
    assert (one["games"], [seat["bot"] for seat in one["seats"]]) == (30, ["normal", "easy"])
    assert sum(seat["win_rate"] for seat in one["seats"]) == pytest.approx(1)
    assert sum(deck["games"] for deck in one["decks"]) == 60
    assert sum(one["endings"].values()) == sum(one["length"]["counts"].values()) == 30
    assert all(rate["low"] <= rate["win_rate"] <= rate["high"] for rate in one["places"])
    assert one["actions"]["organise"] > 100
    assert max(card["played"] for card in one["cards"]) > 0.5


def test_a_dask_cluster_gives_the_same_report():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        remote = report("wykoppp", "--games", 40, "--scheduler", cluster.scheduler_address)
    assert remote == report("wykoppp", "--games", 40, "--jobs", 1)


def test_against_shows_what_an_option_changes():
    changes = report("wykoppp", "--games", 20, "--against", "rounds=7")["against"]
    length = next(change for change in changes if change["kind"] == "length")
    assert (length["before"], length["after"], length["low"], length["high"]) == (12, 7, -5, -5)


def test_against_shows_that_a_pack_helps_a_deck(tmp_path):
    (pack := tmp_path / "giants.toml").write_text("[cards.rolnicy]\nstrength = 30\ncost = 0")
    figures = report(*SHORT, 40, "--decks", "rola,kibole", "--against", f"pack={pack}")
    change = next(change for change in figures["against"] if change["name"] == "rola")
    assert 0 < change["low"] < change["change"] < change["high"]
    assert figures["outliers"][0].startswith("With the change, deck")
    assert [card["name"] for card in figures["changed_cards"]] == ["rolnicy"]


def test_against_names_the_change_and_puts_a_new_card_before_the_old_ones(tmp_path):
    (pack := tmp_path / "geese.csv").write_text("name,type,deck: rola\nGeese,crowd,9")
    text = remiza(
        "simulate", *SHORT, 4, "--decks", "rola,kibole", "--against", f"pack={pack}"
    ).stdout
    assert "The change: pack=" in text
    assert text.index("The same seeds") < text.index("Geese") < text.index("Wins by bot")


def test_the_html_report_needs_no_other_file_and_keeps_text_as_text(tmp_path):
    pack, page = tmp_path / "pack.toml", tmp_path / "report.html"
    pack.write_text('[cards.rolnicy]\nname = { pl = "x", en = "<script>[red]x" }')
    run = remiza("simulate", *SHORT, 4, "--decks", "rola,urzad", "--pack", pack, "--report", page)
    html = page.read_text("utf-8")
    assert "<script>[red]x" in run.stdout
    assert "&lt;script&gt;" in html
    assert "<svg" in html
    assert not re.search(r"<script|src=|href=", html)


def test_outliers_are_put_in_plain_words():
    (sentence,) = report("wykoppp", "--games", 20, "--bots", "microblog,microblog")["outliers"]
    assert sentence == "“Microblog” crowds out the other actions: it is 100.0% of them."


def test_a_transcript_tells_a_whole_game():
    story = remiza("simulate", "sim-wiocha", "--transcript", "--lang", "pl").stdout
    assert "== Tydzień 2 ==" in story
    assert "robi zadymę" in story
    assert story.endswith("wygrywa!\n")


@pytest.mark.parametrize(
    ("flags", "choice"),
    [
        (["--bots", "normal,genius"], "easy, normal, hard"),
        (["--decks", "rola,wielka"], "parafia"),
        (["--option", "wekes=3"], "riot_cap"),
        (["--against", "wekes=3"], "riot_cap"),
    ],
)
def test_an_unknown_name_is_refused_with_the_valid_choices(flags, choice):
    run = remiza("simulate", "sim-wiocha", *flags)
    assert (run.returncode, run.stdout) == (1, "")
    assert choice in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal and signals")
def test_ctrl_c_reports_what_has_finished():
    import os
    import pty

    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "remiza", "simulate", "wykoppp", "--json"]
    with subprocess.Popen(
        [*command, "--games", "100000"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "120"},
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"[1-9]\d+/100000", shown):  # the progress bar
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        figures = json.loads(process.communicate()[0])
    os.close(screen)
    assert (process.returncode, figures["interrupted"]) == (130, True)
    assert 10 <= figures["games"] == figures["seats"][0]["games"] < 100_000


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ("never raids wins", "Set aside")), ("pl", ("nie robi zadym", "Odłożona"))],
)
def test_the_drama_and_the_cards_are_in_the_text_and_on_the_page(language, words, tmp_path):
    page = tmp_path / "report.html"
    flags = ("--bots", "normal:bold,normal,easy", "--pacifist", "--lang", language)
    text = remiza("simulate", *SHORT, 3, *flags, "--report", page).stdout
    for shown in (text, page.read_text("utf-8")):
        assert all(word in shown for word in (*words, "normal:bold"))


def test_a_game_without_raids_has_no_pacifist():
    run = remiza("simulate", "wykoppp", "--pacifist")
    assert (run.returncode, run.stdout) == (1, "")
    assert "no raids" in run.stderr


@pytest.mark.parametrize(
    "command",
    [
        ("simulate", *SHORT, "2", "--report"),
        ("deck", "search", "--option", "weeks=3", "--games", "60", "--output"),
    ],
)
def test_a_pipe_that_closes_early_does_not_cost_the_file(command, tmp_path):
    arguments = [sys.executable, "-m", "remiza", *command, tmp_path / "kept"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (tmp_path / "kept").read_text("utf-8")
