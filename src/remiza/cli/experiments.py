"""What the commands that have bots play many games share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from remiza.cli.common import write_file
from remiza.core.errors import RemizaError

if TYPE_CHECKING:
    from remiza.lab.bot_game import Crash
    from remiza.lab.sections import Section

INTERRUPTED = 130

LabSeed = Annotated[int, typer.Option(help="One seed gives one result.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="By default, all cores.")]
Scheduler = Annotated[str | None, typer.Option(help="A Dask scheduler's address.")]


def check_folder(file: Path | None) -> None:
    """Refuses a file that has nowhere to go, which is better now than after an hour's run."""
    if file is not None and not file.parent.is_dir():
        raise RemizaError("no-folder", folder=str(file.parent))


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number played so far. Only a terminal shows the bar."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress:
        bar = progress.add_task("", total=games)
        yield lambda done: progress.update(bar, completed=done)


def save_crashes(crashes: Iterable["Crash"], seed: int) -> list[dict[str, object]]:
    """Writes each one's save, and gives its fields with the name of that file as `save`."""
    saved = []
    for crash in crashes:
        file = Path(f"remiza-crash-{seed}-{crash.game}.json")
        write_file(file, crash.save)
        saved.append(msgspec.structs.asdict(crash) | {"save": str(file)})
    return saved


def plain_console() -> Console:
    """One that takes no name from a pack for markup."""
    return Console(highlight=False, markup=False)


def print_section(console: Console, section: "Section") -> None:
    """Its title, and its table."""
    console.print(f"\n{section.title}", style="bold")
    table = Table(box=None, header_style="dim")
    for index, column in enumerate(section.columns):
        table.add_column(column, justify="right" if index else "left")
    for row in section.rows:
        table.add_row(*map(Text, row.cells))
    console.print(table)
