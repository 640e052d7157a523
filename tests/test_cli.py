import json
import socket
import subprocess
import sys

import httpx
import pytest

from remiza.games import GAMES
from tests.support.commands import remiza
from tests.support.serving import Server


def test_cards_list_prints_only_json_when_asked():
    listing = json.loads(remiza("cards", "list", "--json", fresh=True).stdout)
    card = next(card for card in listing["cards"] if card["id"] == "zule")
    assert (card["name"], card["type"]) == ({"pl": "Żule", "en": "Winos"}, "crowd")
    assert {deck["yard"] for deck in listing["decks"]} == {"village", "city"}
    assert all(sum(deck["cards"].values()) >= 40 for deck in listing["decks"])


def test_the_locale_sets_the_language_and_a_flag_overrides_it():
    assert "Żule" in remiza("cards", "list", LANG="pl_PL.UTF-8").stdout
    assert "Winos" in remiza("cards", "list", "--lang", "en", LANG="pl_PL.UTF-8").stdout
    assert "Nie ma gry" in remiza("--lang", "pl", "play", "chess").stderr


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_can_be_played_in_the_terminal(game):
    run = remiza(
        "play", game, "--bots", "normal,random", "--seed", "1", typed="what\n" + "1\n" * 3000
    )
    assert run.returncode == 0
    assert "Type a number from 1 to" in run.stdout
    assert run.stdout.endswith(" wins!\n")


def test_a_player_can_quit():
    run = remiza("play", "wykoppp", "--option", "rounds=50", "--option", "glass=True", typed="q\n")
    assert (run.returncode, "wins!" in run.stdout, "Empty your glass" in run.stdout) == (
        0,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "no game 'chess'"),
        (["play", "wykoppp", "--bots", "genius"], "no bot 'genius'"),
        (["play", "wykoppp", "--bots", ",".join(["normal"] * 10)], "2 to 10 players"),
        (["play", "wykoppp", "--option", "rounds"], "name=value"),
        (["cards", "list", "--lang", "de"], "no language 'de'"),
        (["serve", "--port", "0", "--db", "."], "cannot be opened"),
        (["serve", "--port", "0", "--db", "mysql://me:secret@localhost/db"], "mysql://me:***@"),
        (["serve", "--public-url", "example"], "starts with http"),
        (["serve", "--public-url", "http://example.org:port"], "starts with http"),
        (["serve", "--public-url", "http://example.org/" + "a" * 8000], "500 characters"),
        (["serve", "--port", "0", "--db", ":memory:"], "cannot use :memory:"),
        (["backup", "a" * 300], "too long"),
    ],
)
def test_bad_input_gets_one_line_on_standard_error(arguments, cause):
    run = remiza(*arguments)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (1, "", 1)
    assert cause in run.stderr


@pytest.mark.parametrize(
    ("redirection", "status", "cause"), [(">/dev/full", 1, "No space left"), (">&- <&-", 0, "")]
)
def test_a_full_or_closed_stream_ends_in_no_traceback(redirection, status, cause):
    command = ["sh", "-c", f'"$0" -m remiza cards list --lang en {redirection}', sys.executable]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, len(run.stderr.splitlines())) == (status, status)
    assert cause in run.stderr


def test_days_past_all_reason_are_refused():
    run = remiza("serve", "--keep-days", "9" * 400)
    assert (run.returncode, "--keep-days" in run.stderr) == (2, True)


def test_a_port_in_use_is_named_and_no_database_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        run = remiza("serve", REMIZA_PORT=port, REMIZA_DB=str(tmp_path / "db"))
    assert run.returncode == 1
    assert run.stderr.startswith(f"Port {port} is in use")
    assert list(tmp_path.iterdir()) == []


def test_a_second_server_on_one_sqlite_file_is_refused_under_any_name(tmp_path):
    with Server(tmp_path / "db"):
        (tmp_path / "link").symlink_to(tmp_path / "db")
        run = remiza("serve", "--port", "0", "--db", tmp_path / "link")
    assert (run.returncode, "Another Remiza server" in run.stderr) == (1, True)


def test_serve_serves_the_page_and_knows_its_public_address(tmp_path):
    with Server(tmp_path / "new" / "db", "--public-url", "https://example.org/gry") as server:
        client = httpx.Client(base_url=server.url, trust_env=False)
        assert '<base href="../"' in client.get("t/ABCDEF").text
        assert client.get("api/server").json()["public_url"] == "https://example.org/gry/"


def test_the_host_picks_the_address_that_phones_are_given(tmp_path):
    two_adapters = (
        "from remiza import cli; from remiza.server import listen;"
        "listen.lan_addresses = lambda: ['192.0.2.1', '127.0.0.1']; cli.main()"
    )
    flags, command = ("--lan", "--host", "127.0.0.1"), (sys.executable, "-c", two_adapters)
    with Server(tmp_path / "db", *flags, command=command) as server:
        info = httpx.get(f"{server.url}api/server", trust_env=False).json()
    assert info["public_url"] == server.url


def test_checking_a_whole_exported_sheet_shows_only_what_was_changed_in_it(tmp_path):
    remiza("cards", "export", pack := tmp_path / "cards.toml")
    text = pack.read_text("utf-8").replace("Winos", "Connoisseurs")
    pack.write_text(
        f'{text}\n[cards.geese]\ntype = "crowd"\nname = "Geese"\nicon = "gooose"', "utf-8"
    )
    run = remiza("cards", "check", pack)
    assert [name in run.stdout for name in ("Geese", "Connoisseurs", "Farmers")] == [
        True,
        True,
        False,
    ]
    assert "New cards: 1, changed: 1. New or changed decks: 0." in run.stdout
    assert "no icon gooose" in run.stderr
