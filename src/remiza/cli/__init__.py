"""The `remiza` command. Heavy imports wait inside the commands that need them."""

import sys

import typer

from remiza.cli import backup, cards, deck, play, serve, simulate
from remiza.cli.common import Lang, chosen_language, use_language
from remiza.cli.printing import print_game
from remiza.core.errors import RemizaError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(play.play)
app.command()(simulate.simulate)
app.command("print")(print_game)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")


@app.callback()
def remiza(lang: Lang = None) -> None:
    """Sim Wiocha and Wykoppp!, two Polish tabletop games."""
    use_language(lang)


def main() -> None:
    """Runs a command. Bad input ends in its message and status 1, with no traceback."""
    for stream in (sys.stdout, sys.stderr):  # a Windows pipe may not take Polish letters otherwise
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except RemizaError as error:
        print(error.message(chosen_language()), file=sys.stderr)
        sys.exit(1)
