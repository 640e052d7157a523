"""`remiza simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from remiza.cli.common import (
    AsJson,
    GameName,
    Lang,
    Options,
    Packs,
    chosen_language,
    parse_options,
    print_json,
    split_list,
    use_language,
    write_file,
)
from remiza.core.errors import RemizaError
from remiza.lab.plan import Plan, new_variant

if TYPE_CHECKING:
    from remiza.lab.batches import Batch
    from remiza.lab.sections import Sections

INTERRUPTED = 130


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 200,
    bots: Annotated[
        str, typer.Option(help="A level for each seat, with commas.")
    ] = "normal,normal",
    decks: Annotated[
        str | None, typer.Option(help="The deck ids or files to deal, with commas.")
    ] = None,
    pack: Packs = None,
    option: Options = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="K=V", help="Play the same seeds with this option, or pack=FILE, too."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="One seed gives one result.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="By default, all cores.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    as_json: AsJson = False,
    report: Annotated[Path | None, typer.Option(help="Also write an HTML page here.")] = None,
    transcript: Annotated[
        bool, typer.Option("--transcript", help="Print the first game as a story instead.")
    ] = False,
    lang: Lang = None,
) -> None:
    """Have bots play many games, and report on the balance."""
    use_language(lang)
    from remiza.lab.findings import findings
    from remiza.lab.page import render_page
    from remiza.lab.transcript import transcript as story

    levels, options, packs = split_list(bots) or [], parse_options(option), list(pack or ())
    variants = [new_variant(game, levels, options, split_list(decks), packs)]
    if against:
        changes = [pair for pair in against if not pair.startswith("pack=")]
        packs += [Path(pair.removeprefix("pack=")) for pair in against if pair not in changes]
        same_decks = split_list(decks) or [deck.id for deck in variants[0].decks] or None
        variants.append(
            new_variant(game, levels, options | parse_options(changes), same_decks, packs)
        )
    plan, language = Plan(games, seed, tuple(levels), tuple(variants)), chosen_language()
    if transcript:
        lines = list(story(plan, language))
        print_json({"transcript": lines}) if as_json else print(*lines, sep="\n")
        return
    if report is not None and not report.parent.is_dir():  # better now than after an hour's run
        raise RemizaError("no-folder", folder=str(report.parent))

    batch = _run(plan, jobs, scheduler)
    sections = findings(plan, batch, _save_crashes(batch, plan), language, against or ())
    figures = sections.report
    print_json(figures) if as_json else _print_tables(sections)
    if report is not None:
        write_file(report, render_page(sections))
    raise typer.Exit(INTERRUPTED if figures.interrupted else int(batch.crashed > 0))


def _run(plan: Plan, jobs: int | None, scheduler: str | None) -> "Batch":
    from remiza.core.workers import all_cores
    from remiza.lab.run import cluster_workers, local_workers, run_plan

    workers = cluster_workers(scheduler) if scheduler else local_workers(jobs or all_cores())
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with workers as (executor, count), progress:
        bar = progress.add_task("", total=plan.games)
        return run_plan(plan, executor, count, lambda done: progress.update(bar, completed=done))


def _save_crashes(batch: "Batch", plan: Plan) -> list[dict[str, object]]:
    saved = []
    for crash in batch.crashes:
        file = Path(f"remiza-crash-{plan.seed}-{crash.game}.json")
        write_file(file, crash.save)
        saved.append(msgspec.structs.asdict(crash) | {"save": str(file)})
    return saved


def _print_tables(sections: "Sections") -> None:
    console = Console(highlight=False, markup=False)
    console.print(sections.headline(), style="bold")
    for section in sections:
        console.print(f"\n{section.title}", style="bold")
        table = Table(box=None, header_style="dim")
        for index, column in enumerate(section.columns):
            table.add_column(column, justify="right" if index else "left")
        for row in section.rows:
            table.add_row(*map(Text, row.cells))
        console.print(table)
    console.print(f"\n{sections.say('outliers')}", style="bold")
    for sentence in sections.report.outliers or [sections.say("no-outliers")]:
        console.print(f"- {sentence}")
