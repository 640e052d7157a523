"""`remiza simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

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
from remiza.cli.editions import EditionFlag, with_edition
from remiza.cli.experiments import (
    INTERRUPTED,
    Jobs,
    LabSeed,
    Scheduler,
    check_folder,
    plain_console,
    print_section,
    progress_bar,
    save_crashes,
)
from remiza.core.errors import RemizaError
from remiza.games import find_game
from remiza.lab.drama import PACIFIST
from remiza.lab.plan import Plan, Variant, new_variant

if TYPE_CHECKING:
    from remiza.lab.sections import Sections


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 200,
    bots: Annotated[
        str, typer.Option(help="A bot for each seat, with commas: a level, or level:character.")
    ] = "normal,normal",
    decks: Annotated[
        str | None, typer.Option(help="The deck ids or files to deal, with commas.")
    ] = None,
    pack: Packs = None,
    edition: EditionFlag = None,
    option: Options = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="K=V", help="Play the same seeds with this option, or pack=FILE, too."
        ),
    ] = None,
    pacifist: Annotated[
        bool,
        typer.Option(
            "--pacifist", help="Play half as many games again, with a bot that never raids."
        ),
    ] = False,
    seed: LabSeed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    report: Annotated[Path | None, typer.Option(help="Also write an HTML page here.")] = None,
    transcript: Annotated[
        bool, typer.Option("--transcript", help="Print the first game as a story instead.")
    ] = False,
    lang: Lang = None,
) -> None:
    """Have bots play many games, and report on the balance."""
    use_language(lang)
    from remiza.lab.batches import run_plan
    from remiza.lab.findings import findings
    from remiza.lab.page import render_page
    from remiza.lab.run import dispatching
    from remiza.lab.transcript import transcript as story

    levels = split_list(bots) or []
    options = parse_options(option)
    variants = _variants(
        game, levels, edition, options, split_list(decks), pack or [], against or []
    )
    if pacifist and PACIFIST not in find_game(game).bots.scripts:
        raise RemizaError("no-pacifist", game=game)
    plan = Plan(games, seed, tuple(levels), tuple(variants), pacifist)
    language = chosen_language()
    if transcript:
        lines = list(story(plan, language))
        print_json({"transcript": lines}) if as_json else print(*lines, sep="\n")
        return
    check_folder(report)

    with dispatching(jobs, scheduler) as dispatcher, progress_bar(games) as on_progress:
        batch = run_plan(plan, dispatcher, on_progress)
    sections = findings(plan, batch, save_crashes(batch.crashes, seed), language, against or ())
    figures = sections.report
    try:
        print_json(figures) if as_json else _print_tables(sections)
    finally:  # a pipe that closes early, as `head` does, must not cost the file
        if report is not None:
            write_file(report, render_page(sections))
    raise typer.Exit(INTERRUPTED if figures.interrupted else int(batch.crashed > 0))


def _variants(
    game: str,
    levels: list[str],
    edition: str | None,
    options: dict[str, object],
    decks: list[str] | None,
    packs: list[Path],
    against: list[str],
) -> list[Variant]:
    """Both sides of a comparison play one edition, unless that is what is compared."""
    pairs = [pair for pair in against if not pair.startswith("pack=")]
    more = [*packs, *(Path(pair.removeprefix("pack=")) for pair in against if pair not in pairs)]
    options = with_edition(game, edition, options, more, decks)
    usual = new_variant(game, levels, options, decks, packs)
    if not against:
        return [usual]
    changed = options | parse_options(pairs)
    if decks is None and usual.decks:
        shared = {deck.id for deck in new_variant(game, levels, changed, None, more).decks}
        decks = [deck.id for deck in usual.decks if deck.id in shared]
        usual = new_variant(game, levels, options, decks, packs)
    return [usual, new_variant(game, levels, changed, decks, more)]


def _print_tables(sections: "Sections") -> None:
    console = plain_console()
    console.print(sections.headline(), style="bold")
    for section in sections:
        print_section(console, section)
    console.print(f"\n{sections.say('outliers')}", style="bold")
    for sentence in sections.report.outliers or [sections.say("no-outliers")]:
        console.print(f"- {sentence}")
