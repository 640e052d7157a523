"""The `remiza` command. Heavy imports wait inside the commands that need them."""

import os
import sys
from pathlib import Path

import typer

from remiza.cli import backup, cards, deck, play, scenarios, serve, simulate
from remiza.cli.common import Lang, chosen_language, use_language
from remiza.cli.printing import print_game
from remiza.core.errors import RemizaError, quote

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(play.play)
app.command()(simulate.simulate)
app.command("print")(print_game)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")
app.add_typer(scenarios.app, name="scenarios")


@app.callback()
def remiza(lang: Lang = None) -> None:
    """Sim Wiocha and Wykoppp!, two Polish tabletop games."""
    use_language(lang)


def main() -> None:
    """Runs a command. Bad input ends in its message and status 1, with no traceback."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed
            _silence(name)
    for stream in (sys.stdout, sys.stderr):  # a Windows pipe may not take Polish letters otherwise
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except RemizaError as error:
        _fail(error)
    except BrokenPipeError:  # the reader has had enough, as `head` does
        _silence("stdout")
        sys.exit(1)
    except OSError as fault:
        _silence("stdout")
        file = f" ({quote(fault.filename)})" if fault.filename else ""
        _fail(RemizaError("system-refused", cause=f"{fault.strerror or fault}{file}"))


def _silence(stream: str) -> None:
    """Also keeps Python from trying a failed stream again as it exits."""
    setattr(sys, stream, Path(os.devnull).open("r+"))  # noqa: SIM115


def _fail(error: RemizaError) -> None:
    try:
        print(error.message(chosen_language()), file=sys.stderr)
    except OSError:
        _silence("stderr")
    sys.exit(1)
